#include "core/formats/tables/csv_scan.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <csv.h>

#include <utility>

namespace sightline {
namespace {

bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && std::string_view{"=+-@"}.find(text[first]) != std::string_view::npos &&
           !parseNumber(text);
}

} // namespace

void CsvSink::scan(std::string_view text, char separator) {
    const auto takeCell = [](void* bytes, std::size_t size, void* self) {
        auto& sink = *static_cast<CsvSink*>(self);
        const std::string_view cell = trimmed({static_cast<const char*>(bytes), size});
        sink.m_lastEnding = 0;
        sink.addCell(cell.substr(cell.starts_with('\'') && looksLikeFormula(cell) ? 1 : 0));
    };
    const auto takeRow = [](int ending, void* self) {
        auto& sink = *static_cast<CsvSink*>(self);
        if (std::exchange(sink.m_lastEnding, ending) != '\r' || ending != '\n')
            sink.endRow();
    };
    text = withoutByteOrderMark(text);
    constexpr std::size_t stretch = 1U << 16U;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    for (std::size_t done = 0; done < text.size() && !hasRefused(); done += stretch)
        csv_parse(&parser, text.data() + done, std::min(stretch, text.size() - done), takeCell, takeRow, this);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, takeCell, takeRow, this) != 0)
        refuse("a quotation mark opens a cell, and none closes it");
    csv_free(&parser);
}

std::string csvCell(std::string_view text) {
    std::string cell = (looksLikeFormula(text) ? "'" : "") + std::string{text};
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos)
        return cell;
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

} // namespace sightline
