#pragma once

#include <functional>
#include <stop_token>

namespace sightline {

/// What long work is given: a way to be stopped, and a way to say how far it has got.
struct JobContext : std::stop_token {
    std::function<void(double share)> onProgress; ///< May be empty. It is called from one thread at a time.
    int threads = 0;                              ///< The most to use; 0 is one for each core. They change no result.

    void report(double share) const {
        if (onProgress)
            onProgress(share);
    }
    /// For the piece of the work between two shares of it.
    [[nodiscard]] JobContext part(double from, double to) const { // NOLINTNEXTLINE(cppcoreguidelines-slicing)
        return {*this, [whole = *this, from, to](double share) { whole.report(from + (to - from) * share); }, threads};
    }
};

/// Calls `work` for each index below `count`, on many threads, until it is stopped. An exception is thrown on.
void forEachInParallel(std::size_t count, const JobContext& job, const std::function<void(std::size_t)>& work);

} // namespace sightline
