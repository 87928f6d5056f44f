#include "core/formats/engines/export_record.h"

#include "core/formats/grids/optional_members.h"
#include "core/io/json.h"

namespace sightline {

std::optional<ExportRecord> ExportRecord::in(const std::filesystem::path& folder, const FileReader& read) {
    const auto text = read(folder / fileName);
    const auto json = text ? parseJson(*text) : text.error();
    if (!json)
        return std::nullopt;
    ExportRecord record{textIn(*json, "engine"), textIn(*json, "design"), {}, memberIn(*json, "data")};
    for (const Value& file : listIn(*json, "files"))
        if (file.text())
            record.files.push_back(*file.text());
    return record;
}

std::string ExportRecord::text() const {
    return toJsonLines(
        Value::Object{
            {"engine", engine}, {"design", design}, {"files", Value::List(files.begin(), files.end())}, {"data", data}},
        3);
}

} // namespace sightline
