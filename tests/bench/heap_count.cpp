#include "tests/bench/heap_count.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace sightline::bench {
namespace {

struct HeapCounts {
    std::atomic<std::size_t> allocations;
    std::atomic<std::size_t> bytesHeld;
    std::atomic<std::size_t> mostHeld;
};

HeapCounts& heapCounts() {
    static HeapCounts counts;
    return counts;
}

} // namespace

HeapCount HeapCount::now() {
    return {heapCounts().allocations, heapCounts().bytesHeld, heapCounts().mostHeld};
}

void HeapCount::resetPeak() {
    heapCounts().mostHeld = heapCounts().bytesHeld.load();
}

} // namespace sightline::bench

// NOLINTBEGIN(*-no-malloc, *-owning-memory, *-inconsistent-declaration-parameter-name)
void* operator new(std::size_t bytes) {
    auto& counts = sightline::bench::heapCounts();
    ++counts.allocations;
    if (const std::size_t held = counts.bytesHeld += bytes; held > counts.mostHeld)
        counts.mostHeld = held;
    if (void* memory = std::malloc(bytes))
        return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t bytes) noexcept {
    sightline::bench::heapCounts().bytesHeld -= bytes;
    std::free(memory);
}
// NOLINTEND(*-no-malloc, *-owning-memory, *-inconsistent-declaration-parameter-name)
