#include "app/cli/commands.h"
#include "core/analysis/review.h"
#include "core/io/document_file.h"
#include "core/io/import/maps/grid_export.h"
#include "core/io/import/open_file.h"
#include "core/io/json.h"
#include "core/model/limits.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace sightline::cli {
namespace {

enum ExitCode { Answered, Mismatch, BadInput };

struct Arguments {
    std::string file;
    std::vector<std::string> overrides;
    bool json = false;
    PathRequest path;
    RunRequest run;
    SprayRequest spray;
    KillRequest kill;
    TrajectoryRequest trajectory;
    ImportRequest import;
    ExportRequest exporting;
    std::function<Result<Answer>(const Document&)> command;
};

CLI::App& addCommand(CLI::App& app, Arguments& arguments, const char* name, const char* help, const auto& request) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("FILE", arguments.file, "A .sightline document, or a file that can be imported")->required();
    command.add_option("--set", arguments.overrides, "Override a field, as in weapons.rifle.rpm=700")
        ->allow_extra_args(false)
        ->type_name("FIELD=VALUE");
    command.add_flag("--json", arguments.json, "Print one JSON object");
    command.callback([&] { arguments.command = [&](const Document& document) { return answer(document, request); }; });
    return command;
}

void declarePath(CLI::App& command, PathRequest& request) {
    command.add_option("--grid", request.grid, "The grid, if there are several");
    auto* from = command.add_option("--from", request.from, "The start")->type_name("X,Y");
    auto* to = command.add_option("--to", request.to, "The goal")->type_name("X,Y")->needs(from);
    from->needs(to);
    auto* route = command.add_option("--route", request.route, "One of the grid's named routes")->excludes(from);
    command.add_option("--size", request.size, "The walker's side, in cells")->check(CLI::Range(1, limits::gridSide));
    auto* steps = command.add_flag("--steps", request.steps, "List each closed cell with g, h and f");
    command.add_option("--scen", request.scenario, "Answer a Moving AI scenario, and compare the costs")
        ->type_name("FILE")
        ->excludes(from, route, steps);
}

void declareRun(CLI::App& command, RunRequest& request) {
    command.add_option("--scene", request.scene, "The scene, if there are several");
    command.add_option("--seed", request.seed, "In place of the scene's");
    command.add_option("--threads", request.threads, "The most threads to use; they change no result")
        ->check(CLI::Range(1, 4096));
    command.add_option("--trace", request.trace, "Write every event to this file, one a line")->type_name("FILE");
}

void declareSpray(CLI::App& command, SprayRequest& request) {
    command.add_option("--weapon", request.weapon, "The weapon, if there are several; rifle+grip fits an attachment");
    command.add_option("--shots", request.shots, "How many")->required()->check(CLI::Range(1, 1'000'000));
    command.add_option("--seed", request.seed, "For spread and jitter");
    command.add_option("--state", request.states, "The shooter's states")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember({"running", "airborne", "aiming"}, CLI::ignore_case));
}

void declareDistances(CLI::App& command, std::vector<std::string>& distances, const char* help) {
    command.add_option("--distance", distances, help)
        ->type_name("D,D…")
        ->required()
        ->delimiter(',')
        ->allow_extra_args(false);
}

void declareKill(CLI::App& command, KillRequest& request) {
    command.add_option("--weapon", request.weapons, "May repeat; with none, all are listed")->allow_extra_args(false);
    command.add_option("--target", request.target, "The character, if there are several");
    declareDistances(command, request.distances, "Metres flown");
    command.add_option("--part", request.part, "The body part that is hit");
}

void declareTrajectory(CLI::App& command, TrajectoryRequest& request) {
    command.add_option("--weapon", request.weapon, "The weapon, if there are several; rifle+grip fits an attachment");
    command.add_option("--scene", request.scene, "Take gravity, wind and ticks from this scene");
    declareDistances(command, request.distances, "Level metres from the muzzle");
    auto* pitch = command.add_option("--pitch", request.pitch, "Degrees above level")->check(CLI::Range(-90.0, 90.0));
    auto* zero =
        command.add_option("--zero", request.zero, "Find the pitch that crosses the line of sight at these metres")
            ->check(CLI::Range(0.01, limits::coordinate))
            ->excludes(pitch);
    command.add_option("--sight-height", request.sightHeight, "Metres from the muzzle up to the line of sight")
        ->check(CLI::Range(-10.0, 10.0))
        ->needs(zero);
}

void declareImport(CLI::App& command, ImportRequest& request) {
    command.add_option("SOURCE", request.source, "A " + alternatives(importableEndings()) + " file")->required();
    command.add_option("-o,--output", request.output, "The document, which is added to if it exists")
        ->required()
        ->type_name("DOC");
    command.add_option("--scale", request.scale, "Multiplies every length: 0.01 for a file in centimetres")
        ->check(CLI::Range(1e-6, 1e6));
    command.add_option("--up", request.up, "The file's upward axis")
        ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case));
    command.add_option("--material", request.materials, "Use one of the document's materials for one of the file's")
        ->allow_extra_args(false)
        ->type_name("THEIRS=OURS");
    command
        .add_option("--terrain", request.terrains,
                    "Make a map's LAYER, TILE, LAYER/TILE or empty cells floor, wall, none or a terrain of a new name")
        ->allow_extra_args(false)
        ->type_name("WHICH=TERRAIN");
    command.add_option("--as", request.as, "What a CSV holds, if its cells leave a doubt")
        ->transform(CLI::IsMember({"grid", "weapons"}, CLI::ignore_case));
}

void declareExport(CLI::App& command, ExportRequest& request) {
    std::vector<std::string> formats;
    for (const GridFormat& format : gridFormats())
        formats.emplace_back(format.key);
    command.add_option("--grid", request.grid, "The grid, if there are several");
    command.add_option("--format", request.format, "What to write")
        ->required()
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    command.add_option("-o,--output", request.output, "The file to write")->required()->type_name("OUT");
}

ExitCode refuse(const Error& error, const std::string& file) {
    fmt::print(stderr, "{}\n", (error.file.empty() ? error.in(file) : error).message());
    return BadInput;
}

ExitCode report(Result<Answer> result, const Arguments& arguments) {
    if (!result)
        return refuse(result.error(), arguments.file);
    fmt::print("{}", arguments.json ? toJson(std::move(result->json)) + '\n' : result->text);
    return result->mismatch ? Mismatch : Answered;
}

ExitCode execute(const Arguments& arguments) {
    MeshShelf shelf;
    auto document = openFile(arguments.file, shelf);
    if (!document)
        return refuse(document.error(), arguments.file);
    for (const std::string& assignment : arguments.overrides)
        if (document = withOverride(*document, assignment); !document)
            return refuse(document.error(), "--set " + assignment);

    document = shelf.stocked(*document, folderOf(arguments.file));

    const std::vector<Problem> problems = Review::of(*document).problems;
    for (const Problem& problem : problems)
        fmt::print(stderr, "{}{}\n",
                   problem.isError() ? "" : "warning: ", problem.toError().in(arguments.file).message());
    if (std::ranges::any_of(problems, &Problem::isError))
        return BadInput;
    return report(arguments.command(*document), arguments);
}

ExitCode runCommandLine(int argc, char** argv) {
    CLI::App app{"Sightline's simulations, without the editor.", "sightline-cli"};
    app.set_version_flag("--version", SIGHTLINE_VERSION);
    app.require_subcommand(1);
    Arguments arguments;
    declarePath(addCommand(app, arguments, "path", "Find a path on a grid", arguments.path), arguments.path);
    declareRun(addCommand(app, arguments, "run", "Run a scene", arguments.run), arguments.run);
    declareSpray(addCommand(app, arguments, "spray", "List where a weapon's shots go", arguments.spray),
                 arguments.spray);
    declareKill(addCommand(app, arguments, "ttk", "List shots and time to kill", arguments.kill), arguments.kill);
    declareTrajectory(addCommand(app, arguments, "trajectory", "List a projectile's height and speed by distance",
                                 arguments.trajectory),
                      arguments.trajectory);
    declareExport(addCommand(app, arguments, "export", "Write a grid in another format", arguments.exporting),
                  arguments.exporting);
    CLI::App& import = *app.add_subcommand("import", "Add a level, grids, routes or weapons to a document");
    declareImport(import, arguments.import);
    import.add_flag("--json", arguments.json, "Print one JSON object");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Answered : BadInput;
    }
    return import.parsed() ? report(answer(arguments.import), arguments) : execute(arguments);
}

} // namespace
} // namespace sightline::cli

int main(int argc, char** argv) {
    try {
        return sightline::cli::runCommandLine(argc, argv);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "sightline-cli: %s\n", failure.what());
        return sightline::cli::BadInput;
    }
}
