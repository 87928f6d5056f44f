#include "core/base/job_context.h"

#include <omp.h>

#include <exception>
#include <mutex>

namespace sightline {

void forEachInParallel(std::size_t count, const JobContext& job, const std::function<void(std::size_t)>& work) {
    std::mutex turn;
    std::exception_ptr failure;
    std::size_t done = 0;
#pragma omp parallel for schedule(dynamic)                                                                             \
    num_threads(job.threads > 0 ? job.threads : omp_get_max_threads()) if (count > 1)
    for (std::ptrdiff_t index = 0; index < static_cast<std::ptrdiff_t>(count); ++index) {
        if (job.stop_requested())
            continue;
        try {
            work(static_cast<std::size_t>(index));
            const std::scoped_lock lock{turn};
            job.report(static_cast<double>(++done) / static_cast<double>(count));
        } catch (...) {
            const std::scoped_lock lock{turn};
            failure = std::current_exception();
        }
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace sightline
