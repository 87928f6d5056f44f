#include "app/cli/terminal.h"

#include "core/base/text.h"
#include "core/io/json.h"
#include "core/io/platform.h"

#include <fmt/format.h>

#include <cstdio>

namespace sightline::cli {

std::string table(const TableRows& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], characterCount(row[column]));
    std::string text;
    for (const auto& row : rows)
        text += tableRow(row, widths);
    return text;
}

std::string tableRow(const std::vector<std::string>& row, const std::vector<std::size_t>& widths) {
    std::string text;
    for (std::size_t column = 0; column + 1 < row.size(); ++column)
        text.append(row[column])
            .append(widths[column] - std::min(widths[column], characterCount(row[column])) + 2, ' ');
    return text + row.back() + '\n';
}

void JsonListPrinter::begin(Value::Object before, std::string_view key) {
    before.push_back({std::string{key}, Value::List{}});
    const std::string text = toJson(std::move(before));
    fmt::print("{}", text.substr(0, text.rfind(']')));
    m_hasItems = false;
}

void JsonListPrinter::add(const Value& item) {
    fmt::print("{}{}", std::exchange(m_hasItems, true) ? ", " : "", toJson(item));
}

void JsonListPrinter::end(Value::Object after) {
    const std::string_view comma = after.empty() ? "" : ", ";
    fmt::print("]{}{}\n", comma, toJson(std::move(after)).substr(1));
}

std::string positionText(Vec3 point) {
    return fmt::format("{}, {}, {}", formatNumber(point.x), formatNumber(point.y), formatNumber(point.z));
}

Progress::~Progress() {
    if (m_shown)
        std::fputs("\r    \r", stderr);
}

void Progress::show(double share) {
    const auto now = std::chrono::steady_clock::now();
    if (now - m_last < std::chrono::milliseconds{250})
        return;
    m_last = now;
    m_shown = isTerminal(stderr);
    if (m_shown)
        fmt::print(stderr, "\r{:3.0f}%", 100 * share);
}

} // namespace sightline::cli
