#include "core/formats/export_formats.h"

#include "core/base/text.h"
#include "core/formats/engines/export_record.h"
#include "core/formats/engines/game_data.h"
#include "core/formats/engines/game_import.h"
#include "core/io/files.h"

#include <fmt/format.h>

namespace sightline {

std::span<const DesignFormat> designFormats() {
    static constexpr auto formats = std::to_array<DesignFormat>({
        {"godot", "Godot", ".tres", &ExportFolders::godot, false, godotFiles},
        {"unreal", "Unreal", ".csv", &ExportFolders::unreal, false, unrealFiles},
        {"unity", "Unity", ".json", &ExportFolders::unity, false, unityFiles},
        {"gltf", "glTF", ".gltf", nullptr, true, gltfFiles},
        {"glb", "GLB", ".glb", nullptr, true, glbFiles},
        {"map", "Quake map", ".map", nullptr, true, mapFiles, mapWarnings},
        {"report", "report", ".html", nullptr, false, reportFiles},
        {"schema", "JSON Schema", ".json", nullptr, false, schemaFiles},
        {"reference", "field reference", ".md", nullptr, false, referenceFiles},
    });
    return formats;
}

namespace {

using Paths = std::vector<std::filesystem::path>;

bool isOfDesign(const ExportRecord& record, const ExportJob& job) {
    return record.design.empty() || record.design == job.subject;
}

/// `isSpare` says whether the bytes of a file may be written over.
std::vector<std::string> strangersAmong(std::span<const ExportedFile> files, const std::filesystem::path& folder,
                                        const std::function<bool(const ExportedFile&)>& isSpare) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files)
        if (const auto old = readFile(located(name, folder)); old && *old != bytes && !isSpare({name, *old}))
            names.push_back(name);
    return names;
}

std::optional<std::string> editsIn(const std::filesystem::path& folder, const DesignFormat& format,
                                   const ExportJob& job) {
    const auto tables = readGameFolder(folder, format.key);
    return tables ? editsAtRisk(job.document, *tables) : tables.error().message();
}

/// The record comes last, and is not among the paths.
Result<Paths> writeFolder(const DesignFormat& format, const ExportJob& job, std::vector<ExportedFile> files,
                          const std::filesystem::path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure)
        return Error{.file = displayName(folder), .cause = "cannot be made a folder: " + failure.message()};
    ExportRecord record{std::string{format.key}, job.subject, {}, GameData::of(job.document).toMembers()};
    for (const auto& [name, bytes] : files)
        record.files.push_back({name, checksumOf(bytes)});
    files.push_back({ExportRecord::fileName, record.text()});
    Paths paths;
    for (const auto& [name, bytes] : files) {
        const std::filesystem::path& path = paths.emplace_back(located(name, folder));
        // An engine imports every file again that has been touched.
        if (const auto old = readFile(path); old && *old == bytes)
            continue;
        if (const Status written = replaceFile(path, bytes); !written)
            return written.error();
    }
    paths.pop_back();
    return paths;
}

Result<Paths> exportAgainTo(const DesignFormat& format, const ExportJob& job, const std::filesystem::path& folder) {
    const auto refusal = [&](const std::string& cause, const char* purpose) {
        return Error{.file = displayName(folder),
                     .cause =
                         fmt::format("{}. To {}, choose File › Export › Export for {}", cause, purpose, format.name)};
    };
    const auto record = ExportRecord::in(folder);
    if (!record || record->engine != format.key)
        return refusal(fmt::format("there is no earlier export for {} here", format.name), "make one");
    if (!isOfDesign(*record, job))
        return refusal("this holds the export of the design " + quote(record->design), "replace it");
    if (const auto edits = editsIn(folder, format, job))
        return refusal(*edits, "write over them");
    std::vector<ExportedFile> files = format.files(job);
    const auto isOwn = [&](const ExportedFile& file) { return record->files.find(file.name) != nullptr; };
    if (const auto strangers = strangersAmong(files, folder, isOwn); !strangers.empty())
        return refusal(quote(strangers.front()) + " is in the way, and Sightline did not write it", "replace it");
    auto paths = writeFolder(format, job, std::move(files), folder);
    for (const std::string& name : paths ? record->files.names() : std::vector<std::string>{}) {
        const std::filesystem::path old = folder / located(name, {}).filename();
        const bool isOfDeletedThing =
            std::ranges::count(*paths, old.filename(), &std::filesystem::path::filename) == 0 &&
            (name.starts_with("level_") || name.ends_with(".tres"));
        if (std::error_code harmless; isOfDeletedThing)
            std::filesystem::remove(old, harmless);
    }
    return paths;
}

} // namespace

Result<Paths> exportDesign(const DesignFormat& format, const ExportJob& job, const std::filesystem::path& place) {
    const auto refusal = [&](std::string cause) {
        return Error{.file = displayName(place), .cause = std::move(cause)};
    };
    std::vector<ExportedFile> files = format.files(job);
    if (job.job.stop_requested())
        return refusal("it was cancelled");
    const bool intoFolder = format.folder && endingOf(place) != format.ending;
    if (intoFolder && std::ranges::count(designFormats(), endingOf(place), &DesignFormat::ending) > 0)
        return refusal(fmt::format("that ending is another format's; give a folder, or a {} file", format.ending));
    if (intoFolder)
        return writeFolder(format, job, std::move(files), place);
    const auto resources =
        std::ranges::count_if(files, [](const ExportedFile& file) { return file.name.ends_with(".tres"); });
    if (format.ending == ".tres" && resources != 1)
        return refusal(
            fmt::format("it holds one curve, and there are {}; give a folder, or choose with --weapon", resources));
    const Status written = replaceFile(place, files.front().bytes);
    return written ? Result<Paths>{Paths{place}} : written.error();
}

std::vector<std::string> filesAtRisk(const DesignFormat& format, const ExportJob& job,
                                     const std::filesystem::path& folder) {
    const ExportRecord record = ExportRecord::in(folder).value_or(ExportRecord{});
    const bool isOwn = record.engine == format.key && isOfDesign(record, job);
    const bool hasEdits = isOwn && editsIn(folder, format, job);
    return strangersAmong(format.files(job), folder, [&](const ExportedFile& old) {
        const std::string* checksum = isOwn ? record.files.find(old.name) : nullptr;
        return checksum && (!hasEdits || *checksum == checksumOf(old.bytes));
    });
}

Result<Paths> exportAgain(const ExportJob& job) {
    Paths paths;
    std::optional<Error> failure;
    for (const DesignFormat& format : designFormats()) {
        const auto* folder =
            format.folder ? job.document.exportPlaces.find(job.document.exports.*format.folder) : nullptr;
        if (const auto written = folder ? exportAgainTo(format, job, *folder) : Paths{})
            paths.insert(paths.end(), written->begin(), written->end());
        else if (!failure)
            failure = written.error();
    }
    return failure ? *failure : Result<Paths>{std::move(paths)};
}

} // namespace sightline
