#include "widgets/grid/overlay_look.h"

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QObject>

namespace sightline {
namespace {

using OverlayKind = GridOverlay::Kind;

} // namespace

OverlayLook::OverlayLook(const GridOverlay& overlay)
    : m_overlay(overlay), m_contourStep(roundStep(std::max(overlay.most, tolerance) / 9)) {}

QRgb OverlayLook::tinted(QRgb terrain, Cell cell) const {
    const auto value = m_overlay.valueAt(cell);
    if (!value)
        return terrain;
    const double share = std::min(std::abs(*value) / std::max(m_overlay.most, tolerance), 1.0);
    const auto over = [&](const QColor& color, double strength) {
        return blended(QColor{terrain}, color, strength).rgb();
    };
    switch (m_overlay.setup.kind) {
    case OverlayKind::FirstThere:
        return std::abs(*value) <= tolerance ? terrain
                                             : over(*value > 0 ? theme().good : theme().harm, 0.16 + 0.26 * share);
    case OverlayKind::Unreachable:
        return over(theme().harm, 0.5 * *value);
    case OverlayKind::Clearance:
        return over(heatColor(1 - (*value - 1) / std::max(m_overlay.most - 1, 1.0)), 0.35);
    case OverlayKind::Traffic:
        return over(heatColor(share), 0.3 + 0.4 * share);
    default:
        return over(heatColor(share), 0.35);
    }
}

bool OverlayLook::isParted(Cell one, Cell other) const {
    const auto first = m_overlay.valueAt(one);
    const auto second = m_overlay.valueAt(other);
    if (!first || !second)
        return false;
    if (m_overlay.setup.kind == OverlayKind::FirstThere)
        return (*first > tolerance) != (*second > tolerance);
    const auto bandOf = [&](double value) { return std::floor((value + tolerance) / m_contourStep); };
    return (m_overlay.setup.kind == OverlayKind::CostFromStart || m_overlay.setup.kind == OverlayKind::FlowToGoal) &&
           bandOf(*first) != bandOf(*second);
}

QString OverlayLook::figureAt(Cell cell, int decimals) const {
    const auto value = m_overlay.valueAt(cell);
    if (!value || m_overlay.setup.kind == OverlayKind::FlowToGoal || std::isinf(*value))
        return {};
    if (m_overlay.setup.kind == OverlayKind::Unreachable)
        return *value > 0 ? "×" : "";
    return numberText(std::abs(*value), std::abs(*value) < 100 ? decimals : 0);
}

QString OverlayLook::sentenceAt(Cell cell) const {
    const auto value = m_overlay.valueAt(cell);
    if (!value)
        return {};
    const QString number = numberText(std::abs(*value));
    switch (m_overlay.setup.kind) {
    case OverlayKind::CostFromStart:
        return QObject::tr("%1 from A").arg(number);
    case OverlayKind::FirstThere:
        if (std::abs(*value) <= tolerance)
            return QObject::tr("a tie");
        return (std::isinf(*value) ? QObject::tr("only %1 gets here") : QObject::tr("%2 first, by %1").arg(number))
            .arg(*value > 0 ? "A" : "B");
    case OverlayKind::FlowToGoal:
        return QObject::tr("%1 to B").arg(number);
    case OverlayKind::Unreachable:
        return *value > 0 ? QObject::tr("out of A's reach") : QObject::tr("within A's reach");
    case OverlayKind::Clearance:
        return QObject::tr("%1 from the nearest wall").arg(number);
    case OverlayKind::Traffic:
        return qt(counted(static_cast<std::size_t>(*value), "route"));
    }
    return {};
}

QString OverlayLook::legend() const {
    const QString most = numberText(m_overlay.most, 1);
    const std::array legends{
        QObject::tr("Cost from A: green at 0, red at %1, a line every %2").arg(most, numberText(m_contourStep, 4)),
        QObject::tr("Green: A is there first. Red: B is. Close up, figures are the lead"),
        QObject::tr("Cost to B: green at 0, red at %1. Close up, arrows are the best step").arg(most),
        QObject::tr("Red, with ×: cannot be reached from A"),
        QObject::tr("Cells to the nearest wall: red where it is tight, green at %1").arg(most),
        QObject::tr("Routes through each cell: red at %1, where the chokepoints are").arg(most)};
    return legends.at(static_cast<std::size_t>(m_overlay.setup.kind));
}

} // namespace sightline
