#include "core/analysis/checks/check_text.h"
#include "core/analysis/playtest/matches.h"
#include "core/analysis/playtest/playtest.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/analysis/weapons/spray.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/formats/export_formats.h"
#include "core/formats/report/svg_figures.h"
#include "core/model/schema/enum_words.h"
#include "core/model/state_chart.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

constexpr std::string_view reportStyle = R"(
body { font: 14px/1.5 Inter, system-ui, sans-serif; color: #1a2029; background: #f7f8fa; max-width: 1040px; margin: 32px auto; padding: 0 20px }
h1 { margin-bottom: 4px } h2 { margin-top: 36px; border-bottom: 1px solid #c6cdd7 } h1, h3, p, td { overflow-wrap: anywhere }
p { white-space: pre-line; color: #566274 }
table { border-collapse: collapse; width: 100%; margin: 8px 0 16px }
th { color: #566274; font-weight: 500 } th, td { text-align: left; padding: 4px 12px 4px 0; border-bottom: 1px solid #dde2e9 }
.passes td:first-child { color: #0b8259 } .fails td:first-child { color: #cc3526; font-weight: 600 } .passes td:first-child, .fails td:first-child { white-space: nowrap }
figure { display: inline-block; vertical-align: top; width: 480px; max-width: 95%; margin: 0 12px 12px 0; padding: 12px; background: #fff; border: 1px solid #dde2e9; border-radius: 6px; break-inside: avoid }
figcaption { font-weight: 600; margin-bottom: 6px } svg { display: block; overflow: visible }
text { font-size: 11px; fill: #566274; stroke: #fff; stroke-width: 3; paint-order: stroke }
.line { fill: none; stroke-width: 2; stroke-linejoin: round } .rule { fill: none } .object { fill-opacity: .45; stroke: #566274; stroke-width: .5 }
.key { display: inline-block; border-left: 12px solid; padding: 0 12px 0 5px; line-height: 12px; font-size: 12px }
)";

using TableRow = std::vector<std::string>;

pugi::xml_node addRow(pugi::xml_node table, const TableRow& cells, const char* tag = "td") {
    const pugi::xml_node row = addElement(table, "tr");
    for (const std::string& cell : cells)
        addElement(row, tag, cell);
    return row;
}

PlotLine curveLine(const std::string& name, const Curve& curve, double farthest) {
    constexpr int samples = 240;
    PlotLine line{name};
    for (int sample = 0; sample <= samples; ++sample)
        line.points.emplace_back(farthest * sample / samples, curve.at(farthest * sample / samples));
    return line;
}

class ReportWriter {
public:
    explicit ReportWriter(const ExportJob& job)
        : m_job(job), m_document(job.document), m_body(addElement(m_page.root(), "body")) {}

    std::string page() && {
        addElement(m_body, "h1", m_job.subject);
        addChecks();
        addWeapons();
        addExplosives();
        addEach("Grids", m_document.grids, &ReportWriter::addGrid);
        addEach("Scenes", m_document.scenes, &ReportWriter::addScene);
        addEach("State machines", m_document.machines, &ReportWriter::addMachine);
        constexpr unsigned asHtml = pugi::format_raw | pugi::format_no_empty_element_tags;
        return fmt::format(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
            "<meta name=\"viewport\" content=\"width=device-width\"/>\n{}\n<style>{}</style>\n</head>\n{}\n</html>\n",
            markupOf(addElement(m_page.root(), "title", m_job.subject), asHtml), reportStyle, markupOf(m_body, asHtml));
    }

private:
    pugi::xml_node addTable(const TableRow& titles) {
        return addRow(addElement(m_body, "table"), titles, "th").parent();
    }

    template <class T>
    void addEach(const std::string& title, const Named<T>& things, void (ReportWriter::*add)(const NamedEntry<T>&)) {
        if (!things.empty())
            addElement(m_body, "h2", title);
        for (const NamedEntry<T>& thing : things) {
            addElement(m_body, "h3", thing.name);
            (this->*add)(thing);
        }
    }

    void addChecks() {
        const CheckResults checkResults = CheckResults::of(m_document, nullptr, m_job.job.part(0, 0.7));
        if (checkResults.all.empty())
            return;
        addElement(m_body, "h2",
                   fmt::format("Checks: {} of {} pass", checkResults.all.size() - checkResults.failures(),
                               checkResults.all.size()));
        const pugi::xml_node table = addTable({"", "check", "measure", "result", "wanted"});
        for (const CheckResult& checkResult : checkResults.all)
            addRow(table, {checkResult.passed() ? "✓ passes" : "✗ fails", checkResult.name,
                           questionText(checkResult.check), resultText(checkResult), boundsText(checkResult.check)})
                .append_attribute("class") = checkResult.passed() ? "passes" : "fails";
    }

    void addWeapons() {
        constexpr double farthest = 100;
        if (m_document.weapons.empty())
            return;
        addElement(m_body, "h2", "Weapons");
        const pugi::xml_node table =
            addTable({"weapon", "mode", "damage", "rpm", "magazine", "reload", "speed", "damage a second"});
        std::vector<PlotLine> damages;
        std::vector<PlotLine> patterns;
        for (const auto& [name, weapon] : m_document.weapons) {
            addRow(
                table,
                {name, std::string{wordFor(weapon.mode)},
                 formatNumber(weapon.damage.at(0)) + (weapon.pellets > 1 ? fmt::format(" × {}", weapon.pellets) : ""),
                 formatNumber(weapon.rpm), fmt::to_string(weapon.magazine), formatNumber(weapon.reloadTime) + " s",
                 weapon.projectile.speed ? formatNumber(*weapon.projectile.speed) + " m/s" : "hitscan",
                 formatNumber(damagePerSecond(weapon, m_document.explosives, {}), 0)});
            damages.push_back(curveLine(name, weapon.damage, farthest));
            PlotLine& pattern = patterns.emplace_back(PlotLine{name});
            for (const SprayShot& shot : spray(weapon, {.shots = std::min(weapon.magazine, 60)}))
                pattern.points.push_back(shot.recoil);
        }
        addPlot(m_body, "Damage of one projectile, by distance", damages, " m", "");
        if (std::ranges::any_of(patterns, [](const PlotLine& line) { return line.points.back() != Vec2{0}; }))
            addPlot(m_body, "Recoil over a magazine: pitch against yaw", patterns, "°", "°");
        for (const auto& character : m_document.characters)
            addKillTimes(character, farthest);
    }

    void addKillTimes(const NamedEntry<Character>& target, double farthest) {
        constexpr double patience = 3;
        std::vector<PlotLine> lines;
        for (const auto& [name, weapon] : m_document.weapons) {
            std::vector<Vec2>& points = lines.emplace_back(PlotLine{name}).points;
            for (const auto& [distance, kill] : killSteps(weapon, m_document.explosives, target.value, farthest)) {
                if (!points.empty())
                    points.emplace_back(distance, points.back().y);
                points.emplace_back(distance, kill.time.value_or(infinity) <= patience ? *kill.time : NAN);
            }
            points.emplace_back(farthest, points.back().y);
        }
        addPlot(m_body, fmt::format("Time to kill {}, where it is within {} s", target.name, patience), lines, " m",
                " s");
    }

    void addExplosives() {
        if (m_document.explosives.empty())
            return;
        addElement(m_body, "h2", "Explosives");
        const pugi::xml_node table = addTable({"explosive", "effect", "shape", "radius", "breaches to"});
        std::vector<PlotLine> lines;
        for (const auto& [name, explosive] : m_document.explosives) {
            addRow(table, {name, std::string{wordFor(explosive.effect)}, std::string{wordFor(explosive.shape)},
                           formatNumber(explosive.radius) + " m", formatNumber(explosive.destructionRadius) + " m"});
            if (explosive.harms())
                lines.push_back(curveLine(name, explosive.damage, explosive.radius));
        }
        if (!lines.empty())
            addPlot(m_body, "Damage by distance", lines, " m", "");
    }

    void addGrid(const NamedEntry<Grid>& grid) {
        const GridAnalysis analysis = GridAnalysis::of({grid}, nullptr, m_job.job);
        addGridPicture(m_body, analysis);
        const pugi::xml_node table =
            analysis.paths.empty() ? pugi::xml_node{} : addTable({"route", "cost", "length", "turns"});
        for (std::size_t index = 0; const PathResult& path : analysis.paths | std::views::take(mostRows)) {
            const std::string& name = grid.value.routes[index++].name;
            addRow(table, path.found() ? TableRow{name, formatNumber(path.cost),
                                                  formatNumber(path.metres(grid.value.cellSize), 1) + " m",
                                                  fmt::to_string(path.turns())}
                                       : TableRow{name, "no path", "", ""});
        }
        addRestCount(analysis.paths.size());
    }

    void addScene(const NamedEntry<Scene>& scene) {
        const SceneAnalysis analysis = SceneAnalysis::of({m_document, scene.name}, nullptr, m_job.job);
        const Recording& recording = analysis.run->recording;
        const RouteAnalysis routes =
            RouteAnalysis::of({m_document, scene.name, analysis.run->world}, nullptr, m_job.job);
        addScenePlan(m_body, *analysis.run, routes);
        if (scene.value.match) {
            addPlaytest(analysis.run);
            return addRoutes(routes);
        }

        const pugi::xml_node table =
            scene.value.actors.empty()
                ? pugi::xml_node{}
                : addTable({"actor", "team", "damage taken", "health at the end", "dies at", "last state"});
        for (const ActorStatus& start : recording.info().actors | std::views::take(mostRows)) {
            const ActorStatus end = recording.statusAt(start, infinity);
            const auto deaths = recording.history<DeathEvent>(start.name);
            addRow(table, {recording.name(start.name), analysis.run->actor(start.name).team,
                           formatNumber(damageTaken(recording, start.name, infinity), 1), formatNumber(end.health, 1),
                           deaths.empty() ? "" : formatNumber(recording[deaths.front()].time) + " s",
                           recording.name(end.state)});
        }
        addRestCount(scene.value.actors.size());
        addRoutes(routes);
    }

    void addPlaytest(const std::shared_ptr<const SceneRun>& run) {
        const RunInfo& info = run->recording.info();
        const Playtest playtest =
            Playtest::of({m_document, info.scene, seedsFrom(info.seed, HeatMap::Setup{}.runs), {}, run->world}, nullptr,
                         m_job.job.part(0.7, 1));
        std::vector<Vec3> places;
        places.reserve(playtest.findings.size());
        for (const Finding& finding : playtest.findings)
            places.push_back(finding.place);
        const Vec3 size = run->world->bounds().half() * 2.0;
        for (const HeatKind heat : {HeatKind::Arrival, HeatKind::Traffic, HeatKind::Kills, HeatKind::Deaths})
            addHeatPicture(m_body,
                           HeatMap::of({.run = run,
                                        .heat = heat,
                                        .cellSize = roundStep(std::max({size.x, size.z, 1.0}) / 100),
                                        .tally = playtest.tally},
                                       nullptr, m_job.job.part(1, 1)),
                           heat == HeatKind::Deaths ? places : std::vector<Vec3>{});

        const pugi::xml_node findings = addTable({"", "finding", "see"});
        for (std::size_t number = 0; const Finding& finding : playtest.findings)
            addRow(findings, {fmt::to_string(++number), finding.text,
                              fmt::format("seed {} at {} s", finding.seed, formatNumber(finding.time, 1))});
        if (playtest.findings.empty())
            addRow(findings, {"", playtest.fault ? playtest.fault->message() : "Nothing was found.", ""});
        const pugi::xml_node sides = addTable({"side", fmt::format("wins of {} matches", playtest.scores.runs),
                                               "19 times in 20", "kills a match", "deaths a match"});
        for (const auto& [name, side] : playtest.scores.sides | std::views::take(mostRows))
            addRow(sides, {name, shareText(side.wins), shareText(side.band.x) + " to " + shareText(side.band.y),
                           formatNumber(side.kills, 1), formatNumber(side.deaths, 1)});
        const pugi::xml_node weapons = addTable({"weapon", "kills a match"});
        for (const auto& [name, kills] : playtest.scores.weapons | std::views::take(mostRows))
            addRow(weapons, {name, formatNumber(kills, 1)});
    }

    void addRoutes(const RouteAnalysis& analysis) {
        const pugi::xml_node table =
            analysis.routes.empty() ? pugi::xml_node{} : addTable({"route", "time", "length", "by way of"});
        for (const auto& [name, route, measured, refusal] : analysis.routes | std::views::take(mostRows)) {
            if (!measured || measured->obstacle) {
                addRow(table, {name, "no path: " + (measured ? measured->obstacle->cause : refusal), "", ""});
                continue;
            }
            std::vector<std::string> ways;
            for (const MeasuredRoute::Leg& leg : measured->legs)
                if (leg.travel != TravelMode::Walk)
                    ways.push_back(leg.name.empty() ? std::string{nameOf(leg.travel)} : leg.name);
            addRow(table, {name, formatNumber(measured->seconds()) + " s", formatNumber(measured->metres(), 1) + " m",
                           fmt::to_string(fmt::join(ways, ", "))});
        }
        addRestCount(analysis.routes.size());
    }

    void addMachine(const NamedEntry<Machine>& machine) {
        const pugi::xml_node table = addTable({"state", "behaviour", "goes to", "when"});
        const auto addState = [&](TableRow heading, const std::vector<Transition>& transitions) {
            for (const Transition& transition : transitions.empty() ? std::vector<Transition>(1) : transitions)
                addRow(table,
                       {std::exchange(heading[0], {}), std::exchange(heading[1], {}), transition.to, transition.when});
        };
        if (!machine.value.any.empty())
            addState({"any state", ""}, machine.value.any);
        for (const StateChart chart{machine.value}; const StateChart::Node& node : chart.states())
            addState({chart.chainText(node), textOf(node.state.behavior)}, node.state.transitions);
    }

    void addRestCount(std::size_t count) {
        if (count > mostRows)
            addElement(m_body, "p", fmt::format("And {} more.", count - mostRows));
    }

    static constexpr int mostRows = 100;

    const ExportJob& m_job;
    const Document& m_document;
    pugi::xml_document m_page;
    pugi::xml_node m_body;
};

} // namespace

std::vector<ExportedFile> reportFiles(const ExportJob& job) {
    return {{{}, ReportWriter{job}.page()}};
}

} // namespace sightline
