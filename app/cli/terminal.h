#pragma once

#include "core/base/job_context.h"
#include "core/base/math.h"
#include "core/base/value.h"

#include <chrono>
#include <string>
#include <vector>

namespace sightline::cli {

using TableRows = std::vector<std::vector<std::string>>;

/// Rows in aligned columns. The first row is the heading.
std::string table(const TableRows& rows);

/// One row of a table whose columns, but for the last, have these widths.
std::string tableRow(const std::vector<std::string>& row, const std::vector<std::size_t>& widths);

/// Prints one JSON object, in which is a list that is too long to hold.
class JsonListPrinter {
public:
    /// `before` must not be empty.
    void begin(Value::Object before, std::string_view key);
    void add(const Value& item);
    static void end(Value::Object after);

private:
    bool m_hasItems = false;
};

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
