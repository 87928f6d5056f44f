#include "widgets/scene/layers/insets.h"

#include "core/analysis/levels/heat_map.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/flight_layer.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {
namespace {

constexpr double insetMargin = 10;
constexpr double legendHeight = 28;
constexpr double rampHeight = 56;

/// At the right of the view, above the blast map's legend.
QRectF insetBox(const QRectF& view, double height) {
    constexpr double width = 260;
    return {view.right() - insetMargin - width, view.bottom() - 2 * insetMargin - legendHeight - height, width, height};
}

void drawInsetFrame(QPainter& painter, const QRectF& box) {
    fillRounded(painter, box, 6, faded(theme().panel, 0.96), QPen{theme().line, 1});
}

void drawCaption(QPainter& painter, const QRectF& box, const QString& text, const QColor& color) {
    fillRounded(painter, box.adjusted(-2, 0, 2, 0), 3, faded(theme().panel, 0.9));
    drawText(painter, box, Qt::AlignVCenter, text, color, uiFont(11));
}

using ColorRamp = std::function<QColor(double share)>;

/// Several ramps lie one under another. Returns the part of the box that has its text.
QRectF drawRamps(QPainter& painter, const QRectF& box, const QString& title, const QString& low, const QString& high,
                 const std::vector<ColorRamp>& ramps) {
    const QRectF inside = box.adjusted(14, 8, -14, -6);
    QRectF bar{inside.left(), inside.center().y() + 0.5 - 2.5 * static_cast<double>(ramps.size()), inside.width(), 5};
    drawInsetFrame(painter, box);
    for (const ColorRamp& colorAt : ramps) {
        QLinearGradient gradient{bar.topLeft(), bar.topRight()};
        for (const double share : {0.0, 0.02, 0.25, 0.5, 1.0})
            gradient.setColorAt(share, colorAt(share));
        painter.fillRect(bar, gradient);
        bar.translate(0, bar.height());
    }
    drawText(painter, inside, Qt::AlignTop, title.toUpper(), theme().dim, uiFont(11, QFont::DemiBold));
    drawText(painter, inside, Qt::AlignBottom, low, theme().text, uiFont(11));
    drawText(painter, inside, Qt::AlignBottom | Qt::AlignRight, high, theme().text, uiFont(11));
    return inside;
}

} // namespace

void drawMapLegend(QPainter& painter, const QRectF& view, const BlastMap& map) {
    constexpr double compassWidth = 82;
    constexpr double swatch = 16;
    constexpr double gap = 12;
    const BlastMap::Setup& setup = map.request.setup;
    const QString title = setup.isReverse ? QObject::tr("A %1 here would be").arg(qt(setup.explosive).left(24))
                                          : QObject::tr("Blast map");
    const auto widthOf = [](const QString& text) { return QFontMetricsF{uiFont(12)}.horizontalAdvance(text) + gap; };
    const auto bands = damageBands(setup.lethal);
    QRectF box{compassWidth, view.bottom() - insetMargin - legendHeight, gap + widthOf(title), legendHeight};
    for (const DamageBand& band : bands)
        box.setWidth(box.width() + swatch + widthOf(band.name));
    drawInsetFrame(painter, box);
    QRectF rest = box.adjusted(gap, 0, 0, 0);
    drawText(painter, rest, Qt::AlignVCenter, title, theme().dim, uiFont(12));
    rest.setLeft(rest.left() + widthOf(title));
    for (const DamageBand& band : bands) {
        fillRounded(painter, centeredOn({rest.left() + 5, rest.center().y()}, {11, 11}), 2, band.color,
                    QPen{faded(theme().dim, 0.6), 1});
        drawText(painter, rest.adjusted(swatch, 0, 0, 0), Qt::AlignVCenter, band.name, theme().text, uiFont(12));
        rest.setLeft(rest.left() + swatch + widthOf(band.name));
    }
}

QRectF heatLegendBox(const QRectF& view) {
    return insetBox(view.adjusted(0, 0, 0, legendHeight + insetMargin), rampHeight);
}

void drawHeatLegend(QPainter& painter, const QRectF& view, const SceneFrame& frame) {
    const HeatMap& map = *frame.heat;
    if (map.fault)
        return;
    std::vector<ColorRamp> ramps;
    std::ranges::transform(heatTeamColors(frame), std::back_inserter(ramps), [&map](const QColor& team) {
        return [&map, team](double share) { return faded(team, heatMapColor(map, share).alphaF()); };
    });
    if (ramps.empty())
        ramps.emplace_back([&map](double share) { return heatMapColor(map, share); });
    const QRectF inside =
        drawRamps(painter, heatLegendBox(view), qt(map.title), qt(map.text(map.bottom)), qt(map.text(map.top)), ramps);
    if (map.contourStep > 0)
        drawText(painter, inside, Qt::AlignBottom | Qt::AlignHCenter,
                 QObject::tr("lines %1 apart").arg(qt(map.text(map.contourStep))), theme().dim, uiFont(11));
}

void drawFlightLegend(QPainter& painter, const QRectF& view, const SceneFrame& frame) {
    const FlightScale scale = FlightScale::of(frame);
    const QString unit = scale.isDamage ? "" : " m/s";
    drawRamps(painter, insetBox(frame.heat ? view.adjusted(0, 0, 0, -legendHeight) : view, rampHeight),
              scale.isDamage ? QObject::tr("Damage on the way") : QObject::tr("Speed on the way"),
              numberText(scale.low, 1) + unit, numberText(scale.high, 1) + unit,
              {[&](double share) { return FlightScale::colorAt(scale.high - scale.low > 1e-6 ? share : 1); }});
}

void drawBlastCurve(QPainter& painter, const QRectF& view, const SceneFrame& frame) {
    constexpr int samples = 96;
    constexpr std::size_t mostNamed = 5;
    const Explosive& explosive = frame.run->explosiveOf(*frame.blast);
    const bool hurts = explosive.harms();
    const Curve& curve = hurts ? explosive.damage : explosive.duration;
    const QRectF box = insetBox(view, 140);
    const QRectF plot = box.adjusted(14, 34, -14, -22);
    const double top = std::max(std::ranges::max(curve.keys, {}, &CurveKey::y).y, 1e-3);
    const auto pixelOf = [&](double distance, double value) {
        return plot.bottomLeft() +
               QPointF{distance / explosive.radius * plot.width(), -std::min(value / top, 1.1) * plot.height()};
    };
    drawInsetFrame(painter, box);
    drawText(painter, box.adjusted(14, 8, -14, 0), Qt::AlignTop,
             hurts ? QObject::tr("DAMAGE BY DISTANCE") : QObject::tr("SECONDS BY DISTANCE"), theme().dim,
             uiFont(11, QFont::DemiBold));
    drawText(painter, box.adjusted(14, 0, -14, -5), Qt::AlignBottom, "0", theme().dim, uiFont(11));
    drawText(painter, box.adjusted(14, 0, -14, -5), Qt::AlignBottom | Qt::AlignRight,
             numberText(explosive.radius) + " m", theme().dim, uiFont(11));
    drawText(painter, box.adjusted(14, 8, -14, 0), Qt::AlignTop | Qt::AlignRight,
             QObject::tr("up to %1").arg(numberText(top, 1)), theme().dim, uiFont(11));
    QPolygonF line;
    for (int sample = 0; sample <= samples; ++sample)
        line << pixelOf(explosive.radius * sample / samples, curve.at(explosive.radius * sample / samples));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().harm, 0.14));
    painter.drawPolygon(QPolygonF{line} << plot.bottomRight() << plot.bottomLeft());
    painter.setPen(roundPen(theme().harm, 1.6));
    painter.drawPolyline(line);

    std::vector<QRectF> captions;
    for (const Event* event : bestRays(*frame.run, *frame.blast)) {
        const RayEvent& ray = *event->as<RayEvent>();
        const QColor color = ray.outcome() == RayOutcome::Reduced ? theme().reduced : theme().good;
        const QPointF dot = pixelOf(ray.reach, ray.value);
        painter.setPen(roundPen(color, 1, Qt::DotLine));
        painter.drawLine(pixelOf(ray.reach, curve.at(ray.reach)), dot);
        drawDisc(painter, dot, 3.5, color);
        const QString text = qt(frame.run->recording.name(ray.target)).left(14) + " " + numberText(ray.value, 1);
        QRectF caption = keptInside({dot + QPointF{6, -15}, QFontMetricsF{uiFont(11)}.size(0, text) + QSizeF{1, 0}},
                                    box.adjusted(4, 22, -4, 0));
        while (std::ranges::any_of(captions, [&](const QRectF& other) { return other.intersects(caption); }))
            caption.translate(0, 4);
        if (captions.size() < mostNamed && box.contains(caption))
            drawCaption(painter, captions.emplace_back(caption), text, color);
    }
}

} // namespace sightline
