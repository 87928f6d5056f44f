#pragma once

#include <cstdlib>
#include <new>
#include <vector>

namespace sightline {

/// Leaves new items as the system gives them, which is as zeros on pages that cost nothing until they are written.
template <class T>
struct LazyZeroAllocator {
    using value_type = T;

    // NOLINTBEGIN(*-no-malloc,*-owning-memory): only calloc knows that fresh pages need no clearing.
    static T* allocate(std::size_t count) {
        void* memory = std::calloc(count, sizeof(T));
        return memory ? static_cast<T*>(memory) : throw std::bad_alloc{};
    }
    static void deallocate(T* items, std::size_t /*count*/) { std::free(items); }
    // NOLINTEND(*-no-malloc,*-owning-memory)
    static void construct(T* /*item*/) {}
    bool operator==(const LazyZeroAllocator&) const = default;
};

/// Numbers for every cell of a map, of which a search may use only a few. It must never shrink.
template <class T>
using LazyZeroVector = std::vector<T, LazyZeroAllocator<T>>;

} // namespace sightline
