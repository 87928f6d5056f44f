#pragma once

#include <string>
#include <string_view>

namespace sightline {

/// Takes the cells of CSV text as libcsv finds them.
class CsvSink {
public:
    virtual ~CsvSink() = default;

protected:
    static constexpr const char* notUtf8Cause = "this is not UTF-8 text; save the file as \"CSV UTF-8\"";

    /// After an optional BOM. It stops soon after `hasRefused` turns true.
    void scan(std::string_view text, char separator);

    /// Trimmed, and without the apostrophe that keeps a spreadsheet from running it.
    virtual void addCell(std::string_view cell) = 0;
    /// For every line, even an empty one.
    virtual void endRow() = 0;
    /// The cause is about the next cell.
    virtual void refuse(std::string cause) = 0;
    [[nodiscard]] virtual bool hasRefused() const = 0;

private:
    int m_lastEnding = 0;
};

/// A cell as CSV holds it. Text that a spreadsheet would run as a formula gets an apostrophe first.
std::string csvCell(std::string_view text);

} // namespace sightline
