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
        record.files.edit(textIn(file, "name")) = textIn(file, "checksum");
    return record;
}

std::string ExportRecord::text() const {
    Value::List listed;
    listed.reserve(files.size());
    for (const auto& [name, checksum] : files)
        listed.emplace_back(Value::Object{{"name", name}, {"checksum", checksum}});
    return toJsonLines(Value::Object{{"engine", engine}, {"design", design}, {"files", listed}, {"data", data}}, 3);
}

} // namespace sightline
