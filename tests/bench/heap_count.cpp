#include "tests/bench/heap_count.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace sightline::bench {
namespace {

struct HeapTally {
    std::atomic<std::size_t> allocations;
    std::atomic<std::size_t> bytesHeld;
    std::atomic<std::size_t> mostHeld;
};

HeapTally& heapTally() {
    static HeapTally tally;
    return tally;
}

} // namespace

HeapCount HeapCount::now() {
    return {heapTally().allocations, heapTally().bytesHeld, heapTally().mostHeld};
}

void HeapCount::resetPeak() {
    heapTally().mostHeld = heapTally().bytesHeld.load();
}

} // namespace sightline::bench

// NOLINTBEGIN(*-no-malloc, *-owning-memory, *-inconsistent-declaration-parameter-name)
void* operator new(std::size_t bytes) {
    auto& tally = sightline::bench::heapTally();
    ++tally.allocations;
    if (const std::size_t held = tally.bytesHeld += bytes; held > tally.mostHeld)
        tally.mostHeld = held;
    if (void* memory = std::malloc(bytes))
        return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t bytes) noexcept {
    sightline::bench::heapTally().bytesHeld -= bytes;
    std::free(memory);
}
// NOLINTEND(*-no-malloc, *-owning-memory, *-inconsistent-declaration-parameter-name)
