#include "app/workspaces/weapon/weapon_plots.h"

#include "core/model/attachments.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

/// A height at which a line is not drawn.
constexpr double gapInLine = std::numeric_limits<double>::quiet_NaN();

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
std::vector<Vec2> practicalLine(const WeaponAnalysis& analysis, double PracticalKill::*time) {
    std::vector<Vec2> points;
    points.reserve(analysis.practical.size());
    for (const PracticalKill& kill : analysis.practical)
        points.emplace_back(kill.range, std::min(kill.*time, 3 * PracticalKill::patience));
    return points;
}

QString killReadout(const WeaponAnalysis& analysis, const WeaponAnalysis* ghost, double range) {
    const auto time = killAmong(analysis.fitted().steps, range).time;
    if (!time)
        return QObject::tr("no kill at %1 m").arg(numberText(range));
    const double before = ghost ? killAmong(ghost->fitted().steps, range).time.value_or(*time) : *time;
    const PracticalKill& kill = *std::ranges::min_element(
        analysis.practical, {}, [&](const PracticalKill& each) { return std::abs(each.range - range); });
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

std::vector<Vec2> heightsAlong(const Trajectory& trajectory, const Arc& arc) {
    std::vector<Vec2> points;
    for (const Arc::Point& point : arc.points()) {
        const double range = std::min(point.range, trajectory.setup.sighting.farthest);
        if (points.empty() || range > points.back().x)
            points.emplace_back(range, range < point.range
                                           ? *trajectory.heightOn(arc, range)
                                           : point.motion.position.y - trajectory.setup.sighting.lineHeight());
    }
    return points;
}

std::optional<double> engineError(const Trajectory& trajectory, std::size_t rate, double range) {
    const auto exact = trajectory.heightOn(trajectory.arcs.back(), range);
    const auto stepped = trajectory.heightOn(trajectory.engine[rate], range);
    return exact && stepped ? std::optional{*stepped - *exact} : std::nullopt;
}

QString rateName(std::size_t rate) {
    return QObject::tr("%1 Hz").arg(Trajectory::engineRates.at(rate));
}

QColor rateColor(std::size_t rate) {
    return std::array{theme().harm, theme().reduced, theme().good}.at(rate);
}

LinePlot::Content overTrajectory(const Trajectory& trajectory) {
    const double farthest = trajectory.setup.sighting.farthest;
    return {.across = {0, farthest}, .step = roundStep(farthest / 500), .acrossUnit = "m", .uprightUnit = "m"};
}

} // namespace

QColor fittingColor(const Document& document, const std::string& fitting) {
    const std::vector<std::string> names = fittingNames(document, fitting);
    return names.size() > 2 ? theme().text
                            : thingColor(document, {names.size() == 1 ? "weapons" : "attachments", names.back()});
}

LinePlot::Content hitChancePlot(const std::shared_ptr<const WeaponAnalysis>& analysis, const WeaponAnalysis* ghost) {
    const auto barsOf = [](const WeaponAnalysis& each) {
        std::vector<Vec2> corners;
        for (double shot = 1; const double chance : each.hitChance()) {
            corners.insert(corners.end(), {{shot - 0.5, chance * 100}, {shot + 0.499, chance * 100}});
            ++shot;
        }
        return corners;
    };
    const Vec2 across{0.5, static_cast<double>(analysis->shots.size()) + 0.499};
    const std::vector<Vec2> bars = barsOf(*analysis);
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
            [analysis](double x) {
                const auto shot =
                    std::clamp<std::size_t>(static_cast<std::size_t>(std::lround(x)), 1, analysis->shots.size());
                const double percent = analysis->hitChance()[shot - 1] * 100;
                return LinePlot::Readout{percent, QObject::tr("shot %1: %2%").arg(shot).arg(numberText(percent, 0))};
            },
        .uprightUnit = "%"};
}

LinePlot::Content killPlot(const std::shared_ptr<const WeaponAnalysis>& analysis,
                           const std::shared_ptr<const WeaponAnalysis>& ghost, std::span<const Arsenal::Row> others) {
    const Document& document = analysis->setup.document;
    const double span = analysis->setup.farthest;
    const QColor color = fittingColor(document, analysis->fitted().name);
    LinePlot::Content plot{.band = LinePlot::Band{color, practicalLine(*analysis, &PracticalKill::quick),
                                                  practicalLine(*analysis, &PracticalKill::slow)},
                           .across = {0, span},
                           .marker = analysis->setup.range,
                           .acrossUnit = "m",
                           .uprightUnit = "s"};
    for (const WeaponAnalysis::Fit& fit : analysis->fits | std::views::reverse)
        plot.traces.push_back({qt(fit.name), fittingColor(document, fit.name), staircaseOf(fit.steps, span),
                               plot.traces.empty() ? PlotTrace::Look::Main : PlotTrace::Look::Other});
    for (const Arsenal::Row& other : others)
        plot.traces.push_back({qt(other.weapon.name), thingColor(document, {"weapons", other.weapon.name}),
                               staircaseOf(other.steps, span)});

    // Other weapons' reloads, and a long miss, must not flatten the one being tuned.
    double slowest = std::min(analysis->practicalAtRange().median, 3.0);
    for (const PlotTrace& trace : plot.traces)
        for (const Vec2 corner : trace.points)
            slowest = std::fmax(slowest, corner.y > (trace.look == PlotTrace::Look::Main ? 5 : 1.2) ? 1.2 : corner.y);
    slowest = std::max({slowest, killAmong(analysis->fitted().steps, analysis->setup.range).time.value_or(0), 0.5});
    plot.upright = Vec2{-0.01, 1.25} * slowest;

    plot.traces.push_back(
        {QObject::tr("in practice"), color, practicalLine(*analysis, &PracticalKill::median), PlotTrace::Look::Dashed});
    if (ghost)
        plot.traces.push_back({.points = staircaseOf(ghost->fitted().steps, span), .look = PlotTrace::Look::Ghost});
    plot.read = [analysis, ghost](double range) {
        return LinePlot::Readout{killAmong(analysis->fitted().steps, range).time.value_or(0),
                                 killReadout(*analysis, ghost.get(), range)};
    };
    return plot;
}

LinePlot::Content killChancePlot(const std::shared_ptr<const WeaponAnalysis>& analysis, const WeaponAnalysis* ghost) {
    const PracticalKill& kill = analysis->practicalAtRange();
    const double span = roundStep(std::clamp(kill.slow * 1.2, 0.5, PracticalKill::patience));
    const auto stairsOf = [span](const PracticalKill& each) {
        std::vector<Vec2> corners{{0, 0}};
        for (const double time : each.times)
            if (time <= span && (corners.size() == 1 || time > corners.back().x))
                corners.insert(corners.end(), {{time - 1e-7, corners.back().y}, {time, each.chanceBy(time) * 100}});
        corners.emplace_back(span, corners.back().y);
        return corners;
    };
    return {.traces = {{.points = ghost ? stairsOf(ghost->practicalAtRange()) : std::vector<Vec2>{},
                        .look = PlotTrace::Look::Ghost},
                       {{},
                        fittingColor(analysis->setup.document, analysis->fitted().name),
                        stairsOf(kill),
                        PlotTrace::Look::Main}},
            .across = {0, span},
            .upright = Vec2{-2, 108},
            .step = 0.01,
            .read =
                [analysis](double time) {
                    const double percent = analysis->practicalAtRange().chanceBy(time) * 100;
                    return LinePlot::Readout{percent,
                                             QObject::tr("%1% by %2 s").arg(numberText(percent, 0), numberText(time))};
                },
            .acrossUnit = "s",
            .uprightUnit = "%"};
}

LinePlot::Content heightPlot(const Document& document, const std::shared_ptr<const Trajectory>& trajectory,
                             const Trajectory* ghost) {
    LinePlot::Content plot = overTrajectory(*trajectory);
    for (std::size_t index = trajectory->arcs.size(); index-- > 0;) {
        const std::string& name = trajectory->setup.weapons[index].name;
        plot.traces.push_back({qt(name), fittingColor(document, name),
                               heightsAlong(*trajectory, trajectory->arcs[index]),
                               plot.traces.empty() ? PlotTrace::Look::Main : PlotTrace::Look::Other});
    }
    for (std::size_t rate = 0; rate < trajectory->engine.size() && trajectory->weapon().projectile.speed; ++rate)
        plot.traces.push_back({{},
                               faded(rateColor(rate), 0.6),
                               heightsAlong(*trajectory, trajectory->engine[rate]),
                               PlotTrace::Look::Dashed});
    if (ghost)
        plot.traces.push_back({.points = heightsAlong(*ghost, ghost->arcs.back()), .look = PlotTrace::Look::Ghost});
    plot.read = [trajectory](double range) -> LinePlot::Readout {
        const auto point = trajectory->arcs.back().where(&Arc::Point::range, range);
        if (!point)
            return {0, QObject::tr("short of %1 m").arg(numberText(range))};
        const double height = *trajectory->heightOn(trajectory->arcs.back(), range);
        const QString flight = QObject::tr(" · %1 s · %2 m/s")
                                   .arg(numberText(point->time, 3), numberText(glm::length(point->motion.velocity), 0));
        return {height, QObject::tr("%1 m at %2 m").arg(qt(formatChange(height, 3)), numberText(range)) +
                            (trajectory->weapon().projectile.speed ? flight : "")};
    };
    return plot;
}

LinePlot::Content enginePlot(const std::shared_ptr<const Trajectory>& trajectory) {
    constexpr int samples = 400;
    LinePlot::Content plot = overTrajectory(*trajectory);
    for (std::size_t rate = 0; rate < trajectory->engine.size(); ++rate) {
        PlotTrace& trace =
            plot.traces.emplace_back(PlotTrace{rateName(rate), rateColor(rate), {}, PlotTrace::Look::Dashed});
        for (int sample = 0; sample <= samples; ++sample) {
            const double range = plot.across.y * sample / samples;
            trace.points.emplace_back(range, engineError(*trajectory, rate, range).value_or(gapInLine));
        }
    }
    plot.read = [trajectory](double range) {
        QStringList errors;
        for (std::size_t rate = 0; rate < trajectory->engine.size(); ++rate) {
            const auto error = engineError(*trajectory, rate, range);
            errors << rateName(rate) + ": " + (error ? qt(formatChange(*error, 3)) + " m" : QObject::tr("short"));
        }
        return LinePlot::Readout{engineError(*trajectory, 0, range).value_or(0), errors.join('\n')};
    };
    return plot;
}

} // namespace sightline
