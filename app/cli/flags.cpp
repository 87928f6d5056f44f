#include "app/cli/flags.h"

#include "core/analysis/levels/heat_map.h"
#include "core/base/text.h"
#include "core/formats/export_formats.h"
#include "core/formats/grids/grid_export.h"
#include "core/formats/open_file.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/model/schema/properties.h"

namespace sightline::cli {
namespace {

/// CLI::Range alone lets "nan" through.
CLI::Validator numberIn(double low, double high) {
    const auto fault = [](const std::string& text) {
        return parseNumber(text) ? "" : "expected a number, but found " + quote(text);
    };
    return CLI::Validator{fault, ""} & CLI::Range(low, high);
}

/// A flag whose value is forgotten takes the next word, which is often a design.
CLI::Option* declareOutput(CLI::App& command, const char* flag, std::string& output, const char* help) {
    const auto fault = [](const std::string& file) {
        const bool isDesign = endingOf(utf8Path(file)) == ".sightline";
        return isDesign ? file + ": that ending is a design's, which this must not replace" : "";
    };
    return command.add_option(flag, output, help)->type_name("OUT")->check(fault);
}

void declareThreads(CLI::App& command, int& threads) {
    command.add_option("--threads", threads, "The most threads to use; they change no result")
        ->check(CLI::Range(1, 4096));
}

void declareWeapon(CLI::App& command, std::string& weapon) {
    command.add_option("--weapon", weapon, "The weapon, if there are several; rifle+grip fits an attachment");
}

CLI::Option* declareDistances(CLI::App& command, std::vector<std::string>& distances, const char* help) {
    return command.add_option("--distance", distances, help)
        ->type_name("D,D…")
        ->required()
        ->delimiter(',')
        ->allow_extra_args(false);
}

CLI::Option* declarePoint(CLI::App& command, const char* flag, std::vector<double>& point, const char* help) {
    return command.add_option(flag, point, help)
        ->delimiter(',')
        ->expected(3)
        ->type_name("X,Y,Z")
        ->check(numberIn(-limits::coordinate, limits::coordinate));
}

/// Returns the flag for traces.
CLI::Option* declareMatches(CLI::App& command, MatchesRequest& request) {
    command.add_option("--scene", request.scene, "The scene, if there are several");
    auto* runs = command.add_option("--runs", request.runs, "How many seeds to play, from the scene's own up")
                     ->check(CLI::Range(1, limits::runs));
    auto* bots = command.add_option("--bots", request.bots, "How many stock bots play, in place of the match's")
                     ->check(CLI::Range(0, limits::bots));
    auto* duration = command.add_option("--duration", request.duration, "The seconds of a match")
                         ->check(numberIn(0.0, limits::duration));
    declareThreads(command, request.threads);
    return command.add_option("--trace", request.traces, "Take a game's traces, each as one match, and play none")
        ->type_name("FILE…")
        ->excludes(runs, bots, duration);
}

/// Each field of a check is a flag.
void declareQuestion(CLI::App& command, QuestionRequest& request, int mostVaried) {
    command
        .add_option("--vary", request.varied,
                    "The field, as in weapons.rifle.rpm=300:900 or scenes.room.charges.mine.position[0]; "
                    "or the question's own distance or at")
        ->required()
        ->allow_extra_args(false)
        ->expected(1, mostVaried)
        ->type_name("FIELD[=FROM:TO[:STEPS]]");
    command.add_option("--check", request.check, "Start from this check of the document");
    for (const Property& field : propertiesIn({.checks = {{"check", {}}}}, {"checks", "check"}))
        if (const std::string key = field.path.name(); key != "notes" && key != "extra")
            command.add_option_function<std::string>(
                "--" + key, [&request, key](const std::string& text) { request.fields.edit(key) = text; },
                field.choices.empty() ? std::string{field.field->help} : alternatives(field.choices));
    declareThreads(command, request.threads);
}

} // namespace

CLI::Option* declareOverrides(CLI::App& command, std::vector<std::string>& overrides) {
    return command.add_option("--set", overrides, "Override a field, as in weapons.rifle.rpm=700")
        ->allow_extra_args(false)
        ->type_name("FIELD=VALUE");
}

void declare(CLI::App& command, PathRequest& request) {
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

void declare(CLI::App& command, RouteRequest& request) {
    command.add_option("--scene", request.scene, "The scene, if there are several");
    auto* from = command.add_option("--from", request.from, "The start: X,Y,Z, or a marker, pickup or actor")
                     ->type_name("PLACE");
    auto* to = command.add_option("--to", request.to, "The goal")->type_name("PLACE")->needs(from);
    from->needs(to);
    command.add_option("--via", request.via, "A place to pass on the way. May repeat")
        ->type_name("PLACE")
        ->allow_extra_args(false)
        ->needs(from);
    command.add_option("--route", request.route, "One of the scene's named routes")->excludes(from);
    command.add_option("--character", request.character, "Who walks it, in place of the scene's player");
    command.add_flag("--steps", request.steps, "List each place that the search closed, with g, h and f in seconds");
}

void declare(CLI::App& command, RunRequest& request) {
    command.add_option("--scene", request.scene, "The scene, if there are several");
    command.add_option("--seed", request.seed, "In place of the scene's");
    declareThreads(command, request.threads);
    declareOutput(command, "--trace", request.trace, "Write every event to this file, one a line");
    command.add_flag("--misses", request.listsMisses,
                     "List each shot that hit nobody, with the enemy that it passed nearest");
}

void declare(CLI::App& command, SprayRequest& request) {
    declareWeapon(command, request.weapon);
    command.add_option("--shots", request.shots, "How many")->required()->check(CLI::Range(1, 1'000'000));
    command.add_option("--seed", request.seed, "For spread and jitter");
    command.add_option("--state", request.states, "The shooter's states")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember({"running", "airborne", "aiming", "crouched"}, CLI::ignore_case));
}

void declare(CLI::App& command, KillRequest& request) {
    command.add_option("--weapon", request.weapons, "May repeat; with none, all are listed")->allow_extra_args(false);
    command.add_option("--target", request.target, "The character, if there are several");
    declareDistances(command, request.distances, "Metres flown");
    command.add_option("--part", request.part, "The body part that is hit");
    command.add_option("--count", request.count, "Delays to add to the time")
        ->type_name("flight,sights,sprint")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--shooter", request.shooter, "A character, whose aim gives the times in practice too");
}

void declare(CLI::App& command, DuelRequest& request) {
    command.add_option("--weapon", request.weapons, "Give two or more; every pair fights")->allow_extra_args(false);
    command.add_option("--class", request.weaponClass, "All the weapons of this class fight too");
    command.add_option("--character", request.character, "Who both are, if there are several");
    declareDistances(command, request.distances, "Metres between the two");
    command.add_option("--runs", request.runs, "Duels for each pair and distance")->check(CLI::Range(1, limits::runs));
    declareThreads(command, request.threads);
}

void declare(CLI::App& command, TuneRequest& request) {
    command
        .add_option("--vary", request.varied, "A field that may change, as in weapons.rifle.rpm=300:900/10. May repeat")
        ->required()
        ->allow_extra_args(false)
        ->type_name("FIELD[=FROM:TO[/STEP]]");
    command.add_option("--check", request.checks, "A check to meet. May repeat; with none, all are")
        ->allow_extra_args(false);
    declareThreads(command, request.threads);
}

void declare(CLI::App& command, TrajectoryRequest& request) {
    declareWeapon(command, request.weapon);
    command.add_option("--scene", request.scene, "Take gravity, wind and ticks from this scene");
    declareDistances(command, request.distances, "Level metres from the muzzle");
    auto* pitch = command.add_option("--pitch", request.pitch, "Degrees above level")->check(numberIn(-90.0, 90.0));
    auto* zero =
        command.add_option("--zero", request.zero, "Find the pitch that crosses the line of sight at these metres")
            ->check(numberIn(0.01, limits::coordinate))
            ->excludes(pitch);
    command.add_option("--sight-height", request.sightHeight, "Metres from the muzzle up to the line of sight")
        ->check(numberIn(-10.0, 10.0))
        ->needs(zero);
}

void declare(CLI::App& command, ImportRequest& request) {
    command.add_option("SOURCE", request.source, "A " + alternatives(importableEndings()) + " file")->required();
    command.add_option("-o,--output", request.output, "The document, which is added to if it exists")
        ->required()
        ->type_name("DOC");
    command.add_option("--scale", request.scale, "Multiplies every length: 0.01 for a file in centimetres")
        ->check(numberIn(1e-6, 1e6));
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
    command
        .add_option("--column", request.columns,
                    "Say what a table's column holds: a weapon's field, another use such as seconds_between_shots, own "
                    "to keep it, or none")
        ->allow_extra_args(false)
        ->type_name("TITLE=FIELD");
    command.add_option("--as", request.as, "What a CSV holds, if its cells leave a doubt")
        ->transform(CLI::IsMember({"grid", "weapons"}, CLI::ignore_case));
}

void declare(CLI::App& command, ExportRequest& request) {
    if (command.get_name() == "report") {
        request.format = "report";
        declareOutput(command, "-o,--output", request.output, "The HTML file to write")->required();
        return;
    }
    std::vector<std::string> formats{"arsenal"};
    for (const GridFormat& format : gridFormats())
        formats.emplace_back(format.key);
    for (const DesignFormat& format : designFormats())
        formats.emplace_back(format.key);
    command.add_option("--grid", request.grid, "The grid, if there are several");
    command.add_option("--scene", request.scene, "For glTF, the scene, if there are several");
    command.add_option("--weapon", request.weapon, "For an engine, only this weapon; rifle+grip fits an attachment");
    command.add_option("--target", request.targets, "For the arsenal, a character. May repeat; with none, all are")
        ->allow_extra_args(false);
    declareDistances(command, request.distances, "For the arsenal, its ranges in metres")->required(false);
    CLI::Option* format = command
                              .add_option("--format", request.format,
                                          "What to write. With none, it exports to the design's own export folders")
                              ->transform(CLI::IsMember(formats, CLI::ignore_case));
    format->needs(
        declareOutput(command, "-o,--output", request.output, "The file to write, or for an engine the folder")
            ->needs(format));
}

void declare(CLI::App& command, CheckRequest& request) {
    command.add_option("FILE", request.files, "One or more .sightline documents")->required();
    declareOutput(command, "--junit", request.junit, "Write the results as JUnit XML");
    declareOverrides(command, request.overrides);
    declareThreads(command, request.threads);
}

void declare(CLI::App& command, SweepRequest& request) {
    declareQuestion(command, request, 2);
    command.add_option("--shard", request.shard, "Run only part I of N, counted from 1; merge joins the parts")
        ->type_name("I/N");
    declareOutput(command, "--csv", request.csv, "Write the points as CSV too");
}

void declare(CLI::App& command, SolveRequest& request) {
    declareQuestion(command, request, 1);
}

void declare(CLI::App& command, MergeRequest& request) {
    command.add_option("SHARD", request.files, "What each sweep or playtest with --shard I/N --json printed")
        ->required();
    declareOutput(command, "--csv", request.csv, "Write the points as CSV too");
}

void declare(CLI::App& command, DiffRequest& request) {
    command.add_option("FILE", request.files, "The earlier and the later document; or one, against its last commit")
        ->required()
        ->expected(1, 2);
    command.add_option("--against", request.revision, "A revision of the file's Git repository, such as HEAD~3")
        ->type_name("REVISION");
    command.add_option("--runs", request.runs, "The seeds of each match to play in each document; 0 plays none")
        ->check(CLI::Range(0, limits::runs));
    declareOverrides(command, request.overrides);
}

void declare(CLI::App& command, HeatRequest& request) {
    const std::vector<std::string> kinds{wordsOf<HeatKind>.begin(), wordsOf<HeatKind>.end()};
    command.add_option("--kind", request.kind, "What to map")
        ->required()
        ->transform(CLI::IsMember(kinds, CLI::ignore_case));
    declareMatches(command, request);
    command
        .add_option("--side,--spawn", request.sides, "Only this side, or for arrival this team or spawn. May repeat")
        ->allow_extra_args(false);
    command.add_flag("--crouched", request.isCrouched, "The one on each spot crouches");
    command.add_option("--actor", request.actors, "Who looks, shoots or dies. May repeat; with none, all do")
        ->allow_extra_args(false);
    command.add_option("--character", request.character, "Who stands on each spot");
    command.add_option("--weapon", request.weapon,
                       "Only this weapon, or for wallbang this in place of the actor's first");
    declarePoint(command, "--from", request.from, "For wallbang, the muzzle");
    command.add_option("--at", request.at, "The time at which the level and the actors are taken")
        ->check(numberIn(0.0, limits::duration));
    command.add_option("--cell", request.cell, "Metres between spots")->check(numberIn(0.01, 1e4));
    declareOutput(command, "-o,--output", request.output, "Write it as a .png or a .csv too");
}

void declare(CLI::App& command, TimingsRequest& request) {
    command.add_option("--scene", request.scene, "The scene, if there are several");
    command.add_option("--character", request.character, "Who walks, in place of the scene's player");
    declareThreads(command, request.threads);
}

void declare(CLI::App& command, LineupRequest& request) {
    command.add_option("--scene", request.scene, "The scene, if there are several");
    declareWeapon(command, request.weapon);
    declarePoint(command, "--at", request.at, "Where it should burst")->required();
    declarePoint(command, "--from", request.from, "Where to stand; with none, the whole floor is tried");
    command.add_option("--within", request.within, "The metres by which it may miss")->check(numberIn(0.01, 1000.0));
    declareThreads(command, request.threads);
}

void declare(CLI::App& command, PlaytestRequest& request) {
    auto* traces = declareMatches(command, request);
    command.add_option("--shard", request.shard, "Play only every Nth seed, for merge to join")
        ->type_name("I/N")
        ->excludes(traces);
}

void declare(CLI::App& command, TraceRequest& request) {
    command.add_option("TRACE", request.file, "A .jsonl file")->required();
    auto* over = command.add_option("--over", request.over.file, "The document that has its level")->type_name("DOC");
    command.add_option("--scene", request.scene, "The scene, if the trace names none of the document's")->needs(over);
    command.add_option("--again", request.again, "Run the shot or explosion behind this event here, and compare")
        ->type_name("NUMBER")
        ->needs(over);
    command.add_flag("--follow", request.follows, "Keep printing events as a game adds them")->excludes(over);
    declareOverrides(command, request.over.overrides)->needs(over);
}

} // namespace sightline::cli
