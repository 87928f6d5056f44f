#pragma once

#include "core/base/job_context.h"
#include "core/base/math.h"

#include <chrono>
#include <string>
#include <vector>

namespace sightline::cli {

using TableRows = std::vector<std::vector<std::string>>;

/// Rows in aligned columns. The first row is the heading.
std::string table(const TableRows& rows);

/// "1, 0, -2.5".
std::string positionText(Vec3 point);

/// A percentage on standard error, if that is a terminal and the work turns out long.
class Progress {
public:
    Progress() = default;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(double share);
    /// For work that tells this of its progress.
    JobContext job(int threads = 0) {
        return {{}, [this](double share) { show(share); }, threads};
    }

private:
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
    bool m_shown = false;
};

} // namespace sightline::cli
