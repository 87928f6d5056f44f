#include "app/workspaces/weapon/weapon_plots.h"

#include "core/model/attachments.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

std::vector<Vec2> staircaseOf(std::span<const KillStep> steps, double span) {
    std::vector<Vec2> corners;
    for (std::size_t index = 0; index < steps.size() && steps[index].distance < span; ++index) {
        const double time = steps[index].kill.time.value_or(gapInLine);
        corners.emplace_back(steps[index].distance, time);
        corners.emplace_back(index + 1 < steps.size() ? std::min(steps[index + 1].distance - 1e-6, span) : span, time);
    }
    return corners;
}

/// No kill lies far above the plot, so that the band runs off its top.
std::vector<Vec2> practicalLine(const WeaponStudy& study, double PracticalKill::*time) {
    std::vector<Vec2> points;
    points.reserve(study.practical.size());
    for (const PracticalKill& kill : study.practical)
        points.emplace_back(kill.range, std::min(kill.*time, 3 * PracticalKill::patience));
    return points;
}

QString killReading(const WeaponStudy& study, const WeaponStudy* ghost, double range) {
    const auto time = killAmong(study.fitted().steps, range).time;
    if (!time)
        return QObject::tr("no kill at %1 m").arg(numberText(range));
    const double before = ghost ? killAmong(ghost->fitted().steps, range).time.value_or(*time) : *time;
    const PracticalKill& kill = *std::ranges::min_element(
        study.practical, {}, [&](const PracticalKill& each) { return std::abs(each.range - range); });
    const auto seconds = [](double value) {
        return value < infinity ? numberText(value) + " s" : QObject::tr("no kill");
    };
    return QObject::tr("%1 s%2 at %3 m")
               .arg(numberText(*time, 3), differenceText(*time, before, 3), numberText(range)) +
           '\n' +
           (kill.range == range ? QObject::tr("in practice ")
                                : QObject::tr("in practice at %1 m: ").arg(numberText(kill.range))) +
           seconds(kill.median) +
           (kill.median < infinity ? QObject::tr(" (%1 to %2)").arg(numberText(kill.quick), seconds(kill.slow)) : "");
}

} // namespace

QColor fittingColor(const Document& document, const std::string& fitting) {
    const std::vector<std::string> names = fittingNames(document, fitting);
    return names.size() > 2 ? theme().text
                            : thingColor(document, {names.size() == 1 ? "weapons" : "attachments", names.back()});
}

LinePlot::Content hitChancePlot(const std::shared_ptr<const WeaponStudy>& study, const WeaponStudy* ghost) {
    const auto barsOf = [](const WeaponStudy& each) {
        std::vector<Vec2> corners;
        for (double shot = 1; const double chance : each.hitChance()) {
            corners.insert(corners.end(), {{shot - 0.5, chance * 100}, {shot + 0.499, chance * 100}});
            ++shot;
        }
        return corners;
    };
    const Vec2 across{0.5, static_cast<double>(study->shots.size()) + 0.499};
    const std::vector<Vec2> bars = barsOf(*study);
    std::vector<Vec2> floor = bars;
    for (Vec2& corner : floor)
        corner.y = 0;
    return {
        .traces = {{.points = ghost ? barsOf(*ghost) : std::vector<Vec2>{}, .look = PlotTrace::Look::Ghost},
                   {{}, theme().good, bars, PlotTrace::Look::Main}},
        .band = LinePlot::Band{theme().good, floor, bars},
        .across = across,
        .upright = Vec2{-2, 108},
        .read =
            [study](double x) {
                const auto shot =
                    std::clamp<std::size_t>(static_cast<std::size_t>(std::lround(x)), 1, study->shots.size());
                const double percent = study->hitChance()[shot - 1] * 100;
                return LinePlot::Reading{percent, QObject::tr("shot %1: %2%").arg(shot).arg(numberText(percent, 0))};
            },
        .uprightUnit = "%"};
}

LinePlot::Content killPlot(const std::shared_ptr<const WeaponStudy>& study,
                           const std::shared_ptr<const WeaponStudy>& ghost, std::span<const Arsenal::Row> others) {
    const Document& document = study->setup.document;
    const double span = study->setup.farthest;
    const QColor color = fittingColor(document, study->fitted().name);
    LinePlot::Content plot{.band = LinePlot::Band{color, practicalLine(*study, &PracticalKill::quick),
                                                  practicalLine(*study, &PracticalKill::slow)},
                           .across = {0, span},
                           .marker = study->setup.range,
                           .acrossUnit = "m",
                           .uprightUnit = "s"};
    for (const WeaponStudy::Fit& fit : study->fits | std::views::reverse)
        plot.traces.push_back({qt(fit.name), fittingColor(document, fit.name), staircaseOf(fit.steps, span),
                               plot.traces.empty() ? PlotTrace::Look::Main : PlotTrace::Look::Other});
    for (const Arsenal::Row& other : others)
        plot.traces.push_back({qt(other.weapon.name), thingColor(document, {"weapons", other.weapon.name}),
                               staircaseOf(other.steps, span)});

    // Other weapons' reloads, and a long miss, must not flatten the one being tuned.
    double slowest = std::min(study->practicalAtRange().median, 3.0);
    for (const PlotTrace& trace : plot.traces)
        for (const Vec2 corner : trace.points)
            slowest = std::fmax(slowest, corner.y > (trace.look == PlotTrace::Look::Main ? 5 : 1.2) ? 1.2 : corner.y);
    slowest = std::max({slowest, killAmong(study->fitted().steps, study->setup.range).time.value_or(0), 0.5});
    plot.upright = Vec2{-0.01, 1.25} * slowest;

    plot.traces.push_back(
        {QObject::tr("in practice"), color, practicalLine(*study, &PracticalKill::median), PlotTrace::Look::Dashed});
    if (ghost)
        plot.traces.push_back({.points = staircaseOf(ghost->fitted().steps, span), .look = PlotTrace::Look::Ghost});
    plot.read = [study, ghost](double range) {
        return LinePlot::Reading{killAmong(study->fitted().steps, range).time.value_or(0),
                                 killReading(*study, ghost.get(), range)};
    };
    return plot;
}

} // namespace sightline
