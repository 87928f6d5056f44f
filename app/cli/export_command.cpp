#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/edit/thing_edits.h"
#include "core/formats/export_formats.h"
#include "core/formats/grids/grid_export.h"
#include "core/formats/tables/arsenal_sheet.h"
#include "core/io/files.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

namespace sightline::cli {

namespace {

Result<CommandOutput> exportGrid(const Document& document, const ExportRequest& request) {
    const auto name = chosen(document.grids.names(), request.grid, "grid", "--grid");
    if (!name)
        return name.error();
    const GridFormat& format = *std::ranges::find(gridFormats(), request.format, &GridFormat::key);
    if (const auto written = format.write(document.grids.at(*name), utf8Path(request.output)); !written)
        return written.error();
    return CommandOutput{
        {{"grid", *name}, {"warnings", format.loses.empty() ? Value::List{} : Value::List{format.loses}}},
        fmt::format("Wrote the grid {} to {}.{}{}\n", quote(*name), request.output, format.loses.empty() ? "" : " ",
                    format.loses)};
}

Result<CommandOutput> exportArsenal(const Document& document, const ExportRequest& request) {
    const auto ranges = parseDistances(request.distances);
    if (!ranges)
        return ranges.error();
    if (document.weapons.empty())
        return Error{.cause = "there is no weapon in it"};
    const std::vector<std::string> targets = request.targets.empty() ? document.characters.names() : request.targets;
    for (const std::string& target : targets)
        if (const auto known = chosen(document.characters.names(), target, "character", "--target"); !known)
            return known.error();
    const Arsenal arsenal =
        Arsenal::of({.document = document,
                     .target = targets.empty() ? Character{} : document.characters.at(targets.front()),
                     .ranges = *ranges,
                     .farthest = std::max(100.0, std::ranges::max(*ranges)),
                     .others = {targets.begin() + (targets.empty() ? 0 : 1), targets.end()}});
    if (const Status written = replaceFile(utf8Path(request.output), markedSheetText(arsenalRows(arsenal))); !written)
        return written.error();
    return CommandOutput{
        {{"files", Value::List{request.output}}, {"weapons", arsenal.rows.size()}, {"warnings", Value::List{}}},
        fmt::format("Wrote {} to {}.\n", counted(arsenal.rows.size(), "weapon"), request.output)};
}

CommandOutput filesAnswer(std::span<const std::filesystem::path> paths, const std::string& place,
                          const std::vector<std::string>& warnings = {}) {
    Value::List files;
    std::ranges::transform(paths, std::back_inserter(files), displayName);
    std::string text = fmt::format("Wrote {} to {}.\n", counted(files.size(), "file"), place);
    for (const std::string& warning : warnings)
        text += "Warning: " + warning + ".\n";
    return {{{"files", files}, {"warnings", Value::List(warnings.begin(), warnings.end())}}, text};
}

/// A script cannot be asked, so what would be lost is copied aside. Returns a warning for each copy.
Result<std::vector<std::string>> backUpFilesAtRisk(const DesignFormat& format, const ExportJob& job,
                                                   const std::filesystem::path& folder) {
    std::vector<std::string> warnings;
    if (std::error_code absent; !format.folder || !std::filesystem::is_directory(folder, absent))
        return warnings;
    for (const std::string& name : filesAtRisk(format, job, folder)) {
        std::string copy = name + ".bak";
        for (int number = 2; readFile(located(copy, folder)); ++number)
            copy = fmt::format("{}.{}.bak", name, number);
        const auto bytes = readFile(located(name, folder));
        if (const Status kept = bytes ? replaceFile(located(copy, folder), *bytes) : bytes.error(); !kept)
            return kept.error();
        warnings.push_back(fmt::format("{} was not as this design had exported it, and is kept as {}", name, copy));
    }
    return warnings;
}

Result<CommandOutput> exportToOwnFolders(const ExportJob& job) {
    const std::vector<std::string> folders = job.document.exportPlaces.names();
    if (folders.empty())
        return Error{.cause = "the design remembers no folder to export to; give --format and --output"};
    const auto paths = exportAgain(job);
    if (!paths)
        return paths.error();
    return filesAnswer(*paths, fmt::to_string(fmt::join(folders, " and ")));
}

} // namespace

Result<CommandOutput> answer(const Document& document, const ExportRequest& request) {
    if (request.format.empty())
        return exportToOwnFolders({document, request.title});
    if (request.format == "arsenal" || (request.format == "csv" && document.grids.empty() && !document.weapons.empty()))
        return exportArsenal(document, request);
    const std::string key =
        request.format == "gltf" && endingOf(utf8Path(request.output)) == ".glb" ? "glb" : request.format;
    const auto format = std::ranges::find(designFormats(), key, &DesignFormat::key);
    if (format == designFormats().end())
        return exportGrid(document, request);

    const auto subject =
        format->isOfScene ? chosen(document.scenes.names(), request.scene, "scene", "--scene") : request.title;
    if (!subject)
        return subject.error();
    Progress progress;
    ExportJob job{document, *subject, progress.job()};
    if (!request.weapon.empty() && format->folder) {
        auto weapon = fittedWeapon(document, request.weapon);
        if (!weapon)
            return weapon.error();
        weapon->basedOn.clear();
        const Document alone{.weapons = {{request.weapon, *weapon}}};
        job.document = withNeedsOf(alone, alone, {"weapons", request.weapon}, document);
    }
    const auto warnings = backUpFilesAtRisk(*format, job, utf8Path(request.output));
    const auto paths = warnings ? exportDesign(*format, job, utf8Path(request.output)) : warnings.error();
    if (!paths)
        return paths.error();
    return filesAnswer(*paths, request.output, format->warnings ? format->warnings(job) : *warnings);
}

} // namespace sightline::cli
