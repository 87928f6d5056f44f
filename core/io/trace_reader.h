#pragma once

#include "core/base/job_context.h"
#include "core/trace/trace.h"

#include <filesystem>

namespace sightline {

/// Reads a trace, and again each time that a game has added to it. A bad line is a warning, and the rest is kept.
class TraceReader {
public:
    explicit TraceReader(std::filesystem::path file);
    TraceReader(TraceReader&&) noexcept;
    TraceReader& operator=(TraceReader&&) noexcept;
    ~TraceReader();

    /// Reads what is new, or all of a file that has been started afresh. True if that changed the trace.
    Result<bool> catchUp(const JobContext& job = {});
    /// Takes bytes as if the file had grown by them.
    Status feed(std::string_view bytes);

    /// All that has been read. It costs as little for a long trace as for a short one.
    [[nodiscard]] Trace trace() const;

private:
    class Progress;

    void startAfresh();

    std::filesystem::path m_file;
    std::unique_ptr<Progress> m_progress;
};

/// The whole of a file as it is now.
Result<Trace> readTrace(const std::filesystem::path& file);

} // namespace sightline
