#include "app/cli/answer_commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/playtest/matches.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/base/text.h"
#include "core/formats/report/answer_sheets.h"
#include "core/io/files.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Status writeHeat(const HeatMap& map, const std::string& file) {
    const std::string ending = endingOf(utf8Path(file));
    if (ending != ".png" && ending != ".csv")
        return Error{.file = file, .cause = "a heat map is written as .png or .csv"};
    return replaceFile(utf8Path(file), ending == ".png" ? heatPicture(map) : sheetText(heatRows(map)));
}

Result<HeatMap::Setup> heatSetupOf(const Document& document, const HeatRequest& request) {
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    if (!scene)
        return scene.error();
    if (!request.character.empty())
        if (const auto known = chosen(document.characters.names(), request.character, "character", "--character");
            !known)
            return known.error();
    const auto heat =
        static_cast<HeatKind>(std::ranges::find(wordsOf<HeatKind>, request.kind) - wordsOf<HeatKind>.begin());
    const Document played = withMatchOf(document, *scene, request);
    const SceneAnalysis analysis = SceneAnalysis::of({played, *scene});
    if (analysis.stoppedBy)
        return analysis.stoppedBy->toError();
    if (!request.traces.empty() && !isOfManyRuns(heat))
        return Error{.place = "--trace", .cause = "traces give maps of deaths, kills and traffic only"};
    auto traced = tallyTraces(played, *scene, tracesOf(request), {.threads = request.threads});
    if (!traced)
        return traced.error();
    const std::vector<double>& from = request.from;
    return HeatMap::Setup{.run = analysis.run,
                          .heat = heat,
                          .time = request.at,
                          .actors = request.actors,
                          .character = request.character,
                          .weapon = request.weapon,
                          .from = from.empty() ? std::nullopt : std::optional{Vec3{from[0], from[1], from[2]}},
                          .cellSize = request.cell,
                          .runs = request.runs,
                          .tally = request.traces.empty() ? nullptr : std::make_shared<const Tally>(*std::move(traced)),
                          .sides = request.sides,
                          .isCrouched = request.isCrouched};
}

} // namespace

Result<CommandOutput> answer(const Document& document, const HeatRequest& request) {
    const auto setup = heatSetupOf(document, request);
    if (!setup)
        return setup.error();
    Progress progress;
    const HeatMap map = HeatMap::of(*setup, nullptr, progress.job(request.threads));
    if (map.fault)
        return *map.fault;
    if (const Status written = request.output.empty() ? success : writeHeat(map, request.output); !written)
        return written.error();

    Value::List spots;
    double total = 0;
    for (const FloorSpot& spot : map.spots) {
        Value::Object fields{{"position", spot.position}, {"value", spot.value}};
        if (!map.teams.empty())
            fields.push_back({"first", map.teams[map.firstTeams[spots.size()]]});
        spots.emplace_back(std::move(fields));
        total += spot.value;
    }
    const auto [lowest, highest] = std::ranges::minmax(map.spots, {}, &FloorSpot::value);
    const auto bare = std::ranges::count(map.spots, 0.0, &FloorSpot::value);
    const auto count = static_cast<double>(map.spots.size());
    TableRows rows{{"spots", fmt::format("{}, {} m apart", map.spots.size(), map.cellSize)},
                   {"lowest", map.text(lowest.value) + ", at " + positionText(lowest.position)},
                   {"highest", map.text(highest.value) + ", at " + positionText(highest.position)},
                   {"mean", map.text(total / count)},
                   {"above 0", formatNumber(100 - 100 * static_cast<double>(bare) / count, 1) + "% of the floor"}};
    Value::List lines;
    for (const Ray& line : map.lines) {
        lines.emplace_back(Value::Object{{"from", line.origin}, {"to", line.at(line.length)}, {"length", line.length}});
        rows.push_back({"sightline", fmt::format("{}, from {} to {}", map.text(line.length), positionText(line.origin),
                                                 positionText(line.at(line.length)))});
    }
    const auto segmentsOf = [](std::span<const std::array<Vec3, 2>> segments) {
        Value::List list;
        for (const auto& [from, to] : segments)
            list.emplace_back(Value::List{from, to});
        return list;
    };
    return CommandOutput{{{"kind", request.kind},
                          {"title", map.title},
                          {"cell", map.cellSize},
                          {"spots", std::move(spots)},
                          {"lines", std::move(lines)},
                          {"contours", segmentsOf(map.contours)},
                          {"meeting", segmentsOf(map.meeting)}},
                         map.title + '\n' + table(rows)};
}

} // namespace sightline::cli
