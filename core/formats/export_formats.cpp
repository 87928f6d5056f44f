#include "core/formats/export_formats.h"

#include "core/io/files.h"

#include <fmt/format.h>

namespace sightline {

std::span<const DesignFormat> designFormats() {
    static constexpr auto formats = std::to_array<DesignFormat>({
        {"godot", "Godot", ".tres", true, false, godotFiles},
        {"unreal", "Unreal", ".csv", true, false, unrealFiles},
        {"unity", "Unity", ".json", true, false, unityFiles},
        {"gltf", "glTF", ".gltf", false, true, gltfFiles},
        {"glb", "GLB", ".glb", false, true, glbFiles},
        {"map", "Quake map", ".map", false, true, mapFiles, mapWarnings},
        {"report", "report", ".html", false, false, reportFiles},
        {"schema", "JSON Schema", ".json", false, false, schemaFiles},
        {"reference", "field reference", ".md", false, false, referenceFiles},
    });
    return formats;
}

Result<std::vector<std::filesystem::path>> exportDesign(const DesignFormat& format, const ExportJob& job,
                                                        const std::filesystem::path& place) {
    const auto refusal = [&](std::string cause) {
        return Error{.file = displayName(place), .cause = std::move(cause)};
    };
    std::vector<ExportedFile> files = format.files(job);
    if (job.job.stop_requested())
        return refusal("it was cancelled");
    const bool intoFolder = format.isFolder && endingOf(place) != format.ending;
    if (intoFolder && std::ranges::count(designFormats(), endingOf(place), &DesignFormat::ending) > 0)
        return refusal(fmt::format("that ending is another format's; give a folder, or a {} file", format.ending));
    const auto resources = static_cast<std::size_t>(
        std::ranges::count_if(files, [](const ExportedFile& file) { return file.name.ends_with(".tres"); }));
    if (!intoFolder && format.ending == ".tres" && resources != 1)
        return refusal(
            fmt::format("it holds one curve, and there are {}; give a folder, or choose with --weapon", resources));
    if (std::error_code failure; intoFolder && (std::filesystem::create_directories(place, failure), failure))
        return refusal("cannot be made a folder: " + failure.message());
    files.resize(intoFolder ? files.size() : 1);
    std::vector<std::filesystem::path> paths;
    for (const auto& [name, bytes] : files)
        if (const Status written = replaceFile(paths.emplace_back(intoFolder ? located(name, place) : place), bytes);
            !written)
            return written.error();
    return paths;
}

} // namespace sightline
