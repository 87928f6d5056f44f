#include "app/workspaces/weapon/weapon_figures.h"

#include "core/edit/recoil_edits.h"
#include "core/formats/tables/arsenal_sheet.h"
#include "widgets/common/text.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

SheetCells plainNumbers(std::initializer_list<std::optional<double>> numbers) {
    SheetCells cells(numbers.size());
    std::ranges::transform(numbers, cells.begin(), plainNumber);
    return cells;
}

void extend(SheetCells& row, const SheetCells& more) {
    row.insert(row.end(), more.begin(), more.end());
}

} // namespace

ChartData holeFigures(const WeaponAnalysis& analysis) {
    ChartData rows{{"shot", "yaw_deg", "pitch_deg", "cone_deg", "went_yaw_deg", "went_pitch_deg"}};
    const std::vector<Vec2> holes = holesOf(analysis.fitted().weapon.recoil);
    for (std::size_t index = 0; index < analysis.shots.size(); ++index) {
        const Vec2 hole = holes[std::min(index, holes.size() - 1)];
        const SprayShot& shot = analysis.shots[index];
        rows.push_back(plainNumbers({index + 1, hole.x, hole.y, shot.spread, shot.offsets[0].x, shot.offsets[0].y}));
    }
    return rows;
}

ChartData hitChanceFigures(const WeaponAnalysis& analysis) {
    ChartData rows{{"shot", "time_s", "hit_chance"}};
    for (std::size_t index = 0; index < analysis.shots.size(); ++index)
        rows.push_back(plainNumbers({index + 1, analysis.shots[index].time, analysis.hitChance()[index]}));
    return rows;
}

ChartData damageFigures(const WeaponAnalysis& analysis) {
    ChartData rows{{"range_m"}};
    for (const WeaponAnalysis::Fit& fit : analysis.fits)
        extend(rows[0], {fit.name + " damage", fit.name + " shots"});
    for (const double range : roundRanges(analysis.setup.farthest, 100)) {
        SheetCells& row = rows.emplace_back(plainNumbers({range}));
        for (const WeaponAnalysis::Fit& fit : analysis.fits)
            extend(row, plainNumbers({fit.weapon.damage.at(range), killAmong(fit.steps, range).shots}));
    }
    return rows;
}

ChartData killFigures(const WeaponAnalysis& analysis, std::span<const Arsenal::Row> others) {
    std::vector<WeaponAnalysis::Fit> lines = analysis.fits;
    for (const Arsenal::Row& other : others)
        lines.push_back({other.weapon.name, other.weapon.value, other.steps});
    const std::vector<double> round = roundRanges(analysis.setup.farthest, 100);
    std::set<double> ranges{round.begin(), round.end()};
    for (const PracticalKill& kill : analysis.practical)
        ranges.insert(snapped(kill.range, 1e-6));

    ChartData rows{{"range_m"}};
    for (const WeaponAnalysis::Fit& line : lines)
        rows[0].push_back(line.name);
    extend(rows[0], {"practical_10", "practical_median", "practical_90", "no_kill_share"});
    for (const double range : ranges) {
        SheetCells& row = rows.emplace_back(plainNumbers({range}));
        for (const WeaponAnalysis::Fit& line : lines)
            row.push_back(plainNumber(killAmong(line.steps, range).time));
        const auto kill = std::ranges::find(analysis.practical, range,
                                            [](const PracticalKill& each) { return snapped(each.range, 1e-6); });
        extend(row, kill == analysis.practical.end()
                        ? SheetCells(4)
                        : plainNumbers({kill->quick, kill->median, kill->slow, kill->noKillShare}));
    }
    return rows;
}

ChartData shotsToKillFigures(const Arsenal& arsenal) {
    ChartData rows{{"weapon", "from_m", "shots_to_kill", "time_to_kill_s"}};
    for (const Arsenal::Row& row : arsenal.rows)
        for (const KillStep& step : row.isShown ? row.steps : std::vector<KillStep>{})
            extend(rows.emplace_back(SheetCells{row.fitting}),
                   plainNumbers({snapped(step.distance, 0.01), step.kill.shots, step.kill.time}));
    return rows;
}

ChartData killChanceFigures(const WeaponAnalysis& analysis) {
    ChartData rows{{"time_s", "chance_of_kill"}};
    const PracticalKill& kill = analysis.practicalAtRange();
    for (const double time : std::set<double>{kill.times.begin(), std::ranges::find(kill.times, infinity)})
        rows.push_back(plainNumbers({time, kill.chanceBy(time)}));
    return rows;
}

ChartData trajectoryFigures(const Trajectory& trajectory) {
    ChartData rows{{"range_m", "time_s", "speed_m_s", "drift_m"}};
    for (const auto& weapon : trajectory.setup.weapons)
        rows[0].push_back(weapon.name + " height_m");
    for (const double rate : Trajectory::engineRates)
        rows[0].push_back(fmt::format("euler_{}hz height_m", rate));
    for (const double range : roundRanges(trajectory.setup.sighting.farthest, 100)) {
        const auto point = trajectory.arcs.back().where(&Arc::Point::range, range);
        if (!point)
            break;
        const double speed = trajectory.weapon().projectile.speed ? glm::length(point->motion.velocity) : infinity;
        SheetCells& row = rows.emplace_back(plainNumbers({range, point->time, speed, point->motion.position.x}));
        for (const auto* arcs : {&trajectory.arcs, &trajectory.engine})
            for (const Arc& arc : *arcs)
                row.push_back(plainNumber(trajectory.heightOn(arc, range)));
    }
    return rows;
}

std::vector<double> roundRanges(double farthest, int count) {
    const double step = roundStep(farthest / count);
    std::vector<double> ranges;
    for (int index = 0; index * step <= farthest + tolerance; ++index)
        ranges.push_back(snapped(index * step, 1e-6));
    return ranges;
}

} // namespace sightline
