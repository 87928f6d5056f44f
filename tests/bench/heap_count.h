#pragma once

#include <cstddef>

namespace sightline::bench {

/// What has gone through operator new since the program began.
struct HeapCount {
    std::size_t allocations = 0;
    std::size_t bytesHeld = 0; ///< What is given back without its size still counts.

    std::size_t mostHeld = 0; ///< Since `resetPeak`.

    static HeapCount now();
    static void resetPeak();
};

} // namespace sightline::bench
