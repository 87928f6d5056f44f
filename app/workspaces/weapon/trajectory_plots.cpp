#include "app/workspaces/weapon/trajectory_plots.h"

#include "app/workspaces/weapon/weapon_plots.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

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
