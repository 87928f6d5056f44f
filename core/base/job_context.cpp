#include "core/base/job_context.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <mutex>
#include <tuple>

namespace sightline {

void forEachInParallel(std::size_t count, const JobContext& job, const std::function<void(std::size_t)>& work) {
    std::mutex turn;
    std::size_t done = 0;
    const auto doOne = [&](std::size_t index) {
        if (job.stop_requested())
            return;
        work(index);
        if (job.onProgress) {
            const std::scoped_lock lock{turn};
            job.report(static_cast<double>(++done) / static_cast<double>(count));
        }
    };
    if (job.threads == 1 || count == 1) {
        for (std::size_t index = 0; index < count; ++index)
            doOne(index);
        return;
    }
    // oneTBB would otherwise stop its threads when the last thread that used it ends. With MinGW that can deadlock.
    // The handle is never deleted, so that they are not stopped as the program exits either.
    [[maybe_unused]] static const auto* const keepsThreads = new tbb::task_scheduler_handle{tbb::attach{}};
    // oneTBB already puts the work after what came before, and before what follows. These say so to the thread
    // sanitizer, which cannot see inside it.
    std::atomic<bool> hasBegun;
    std::atomic<std::size_t> endedCount;
    const auto doInOrder = [&](std::size_t index) {
        std::ignore = hasBegun.load(std::memory_order_acquire);
        doOne(index);
        endedCount.fetch_add(1, std::memory_order_release);
    };
    // A thread that waits must not take up other work, which may want a lock that it holds.
    const auto doAll = [&] {
        hasBegun.store(true, std::memory_order_release);
        tbb::this_task_arena::isolate(
            [&] { tbb::parallel_for(std::size_t{0}, count, std::size_t{1}, doInOrder, tbb::simple_partitioner{}); });
        std::ignore = endedCount.load(std::memory_order_acquire);
    };
    if (job.threads > 0 && job.threads < tbb::this_task_arena::max_concurrency())
        tbb::task_arena{job.threads}.execute(doAll);
    else
        doAll();
}

} // namespace sightline
