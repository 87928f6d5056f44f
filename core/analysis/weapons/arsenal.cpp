#include "core/analysis/weapons/arsenal.h"

#include "core/base/text.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Arsenal::Row rowOf(const Arsenal::Setup& setup, const NamedEntry<Weapon>& weapon) {
    const Document& document = setup.document;
    Arsenal::Row row{weapon, weapon.name, problemStopping(document, {"weapons", weapon.name})};
    if (const std::vector<std::string> names = fittingNames(document, setup.fitting); names.front() == weapon.name) {
        row.fitting = setup.fitting;
        for (const std::string& attachment : std::span{names}.subspan(1))
            row.stoppedBy = row.stoppedBy ? row.stoppedBy : problemStopping(document, {"attachments", attachment});
    }
    const auto fitted = fittedWeapon(document, row.fitting);
    if (!fitted && !row.stoppedBy)
        row.stoppedBy = Problem{{"weapons", weapon.name}, fitted.error().message()};
    if (row.stoppedBy)
        return row;
    row.weapon.value = *fitted;
    const auto killsOf = [&](const Character& target) {
        std::vector<Kill> kills;
        kills.reserve(setup.ranges.size());
        for (const NamedEntry<BodyPart> part = usualPart(target); const double range : setup.ranges)
            kills.push_back(killAt(*fitted, document.explosives, target, part, range));
        return kills;
    };
    row.kills = killsOf(setup.target);
    for (const std::string& other : setup.others)
        row.otherKills.push_back(killsOf(document.characters.at(other)));
    row.steps = killSteps(*fitted, document.explosives, setup.target, setup.farthest);
    row.damagePerSecond = damagePerSecond(*fitted, document.explosives, setup.target);
    return row;
}

std::vector<Arsenal::Band> bestBands(std::span<const Arsenal::Row> rows, const std::string& weaponClass,
                                     double farthest) {
    constexpr double narrowest = 0.005; // Wider than the error of a step's place.
    std::vector<double> edges{farthest};
    std::vector<std::size_t> rivals;
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (rows[row].isShown && isOfClass(rows[row].weapon.value, weaponClass))
            rivals.push_back(row);
    for (const std::size_t row : rivals)
        std::ranges::transform(rows[row].steps, std::back_inserter(edges), &KillStep::distance);
    std::ranges::sort(edges);

    std::vector<Arsenal::Band> bands;
    double from = 0;
    for (const double to : edges) {
        if (to - from < narrowest)
            continue;
        Arsenal::Band band{std::exchange(from, to), to, infinity, {}, weaponClass};
        const auto timeOf = [&](const Arsenal::Row& row) {
            return killAmong(row.steps, band.to - narrowest / 2).time.value_or(infinity);
        };
        for (const std::size_t row : rivals)
            band.time = std::min(band.time, timeOf(rows[row]));
        for (const std::size_t row : rivals)
            if (band.time < infinity && timeOf(rows[row]) <= band.time + tolerance)
                band.best.push_back(row);
        if (!bands.empty() && bands.back().to == band.from && bands.back().best == band.best &&
            bands.back().time == band.time)
            bands.back().to = to;
        else if (!band.best.empty())
            bands.push_back(std::move(band));
    }
    return bands;
}

} // namespace

std::vector<Vec2> Arsenal::stretchesWonBy(std::size_t row) const {
    std::vector<Vec2> stretches;
    for (const Band& band : bands) {
        if (std::ranges::count(band.best, row) == 0)
            continue;
        if (!stretches.empty() && stretches.back().y == band.from)
            stretches.back().y = band.to;
        else
            stretches.emplace_back(band.from, band.to);
    }
    return stretches;
}

std::string Arsenal::bestText(std::size_t row) const {
    std::vector<std::string> stretches;
    for (const Vec2 won : stretchesWonBy(row))
        stretches.push_back(fmt::format("{}–{} m", formatNumber(won.x, 1), formatNumber(won.y, 1)));
    return stretches.empty() ? "nowhere" : fmt::to_string(fmt::join(stretches, ", "));
}

bool Arsenal::areRivals(const Row& one, const Row& other) {
    return one.isShown && other.isShown && isOfClass(one.weapon.value, other.weapon.value.weaponClass);
}

std::string Arsenal::Row::breakpointsText() const {
    constexpr std::size_t mostListed = 16;
    std::vector<std::string> distances;
    for (std::size_t step = 1; step < steps.size(); ++step)
        distances.push_back(formatNumber(steps[step].distance, 1));
    distances.erase(std::ranges::unique(distances).begin(), distances.end());
    if (distances.size() > mostListed) {
        distances.resize(mostListed);
        distances.emplace_back("…");
    }
    return distances.empty() ? "" : fmt::format("{} m", fmt::join(distances, ", "));
}

Arsenal Arsenal::of(const Setup& setup, const Arsenal* earlier, const std::stop_token& stop) {
    const auto surroundings = [](const Setup& each) {
        return std::tie(each.target, each.ranges, each.farthest, each.others, each.document.explosives,
                        each.document.materials, each.document.characters);
    };
    const std::size_t reusable =
        earlier && surroundings(earlier->setup) == surroundings(setup) ? earlier->rows.size() : 0;
    Arsenal arsenal{setup};
    for (const auto& weapon : setup.document.weapons) {
        if (stop.stop_requested())
            break;
        const Row* old = arsenal.rows.size() < reusable ? &earlier->rows[arsenal.rows.size()] : nullptr;
        // A variant's errors may be its parent's.
        const bool isSame = old && !old->stoppedBy && old->weapon == weapon && weapon.value.basedOn.empty() &&
                            old->fitting == weapon.name && !setup.fitting.starts_with(weapon.name + '+');
        arsenal.rows.push_back(isSame ? *old : rowOf(setup, weapon));
        arsenal.rows.back().isShown = std::ranges::count(setup.hidden, weapon.name) == 0;
    }
    std::vector<std::string> classes = weaponClasses(setup.document);
    classes.emplace_back();
    for (const std::string& weaponClass : classes)
        std::ranges::move(bestBands(arsenal.rows, weaponClass, setup.farthest), std::back_inserter(arsenal.bands));
    return arsenal;
}

} // namespace sightline
