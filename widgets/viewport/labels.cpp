#include "widgets/viewport/labels.h"

#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QFontMetricsF>

namespace sightline {
namespace {

/// In pixels, from a label's point up to its middle.
constexpr double labelLift = 23;

QRectF labelArea(QSizeF screen) {
    return QRectF{{}, screen}.adjusted(4, 4, -4, -4);
}

bool isClearOf(std::span<const QRectF> others, const QRectF& box) {
    return std::ranges::none_of(others,
                                [&](const QRectF& other) { return other.adjusted(-2, -1, 2, 1).intersects(box); });
}

/// Returns the places to try, best first. Any farther from its point, it would not be clear whose a label is.
std::array<QPointF, 7> labelOffsets(QSizeF size) {
    const double row = size.height() + 2;
    const double aside = size.width() / 2 + symbolRadius + 5;
    return {{{0, -labelLift},
             {0, -labelLift - row / 2},
             {0, -labelLift - row},
             {aside, 0},
             {-aside, 0},
             {0, -labelLift - 2 * row},
             {0, labelLift}}};
}

} // namespace

std::vector<PlacedLabel> placeLabels(std::span<const DrawList::Label> labels, std::span<const PlacedSymbol> symbols,
                                     const Camera& camera, std::span<const QRectF> covered) {
    constexpr std::size_t mostLabels = 40;
    constexpr double widestText = 260;
    const QFontMetricsF metrics{uiFont(12)};
    std::vector<QRectF> taken;
    std::vector<QRectF> symbolBoxes;
    for (const auto& [symbol, center] : symbols)
        if (symbol->opacity == 1)
            symbolBoxes.push_back(centeredOn(center, QSizeF{1, 1} * 1.4 * symbolRadius));
    std::vector<PlacedLabel> placed;
    for (const DrawList::Label& label : labels) {
        const auto point = camera.project(label.at);
        if (!point || !QRectF{{}, camera.screen}.contains(*point) || placed.size() == mostLabels)
            continue;
        const QString text = metrics.elidedText(label.text, Qt::ElideMiddle, widestText);
        const QSizeF size = pillSize(text);
        std::vector<QRectF> free;
        for (const QPointF offset : labelOffsets(size))
            if (const QRectF box = keptInside(centeredOn(*point + offset, size), labelArea(camera.screen));
                isClearOf(taken, box) && (label.isEssential || isClearOf(symbolBoxes, box)))
                free.push_back(box);
        // A label whose edge is covered is better than none.
        std::erase_if(free, [&](const QRectF& box) { return !isClearOf(covered, centeredOn(box.center(), {1, 1})); });
        std::ranges::stable_partition(free, std::bind_front(isClearOf, covered));
        std::ranges::stable_partition(free, std::bind_front(isClearOf, std::span{symbolBoxes}));
        if (!free.empty())
            placed.push_back({label, taken.emplace_back(free.front()), text});
    }
    return placed;
}

void drawLeader(QPainter& painter, const PlacedLabel& placed, const Camera& camera) {
    QLineF leader{placed.box.center(), camera.project(placed.label.at).value_or(placed.box.center())};
    if (leader.length() <= labelLift + 4)
        return;
    leader.setLength(leader.length() - 4);
    painter.setPen(roundPen(faded(theme().dim, 0.8), 1));
    painter.drawLine(leader);
}

void expandHoveredLabel(std::vector<PlacedLabel>& labels, QPointF pointer, const PlacedSymbol* symbol, QSizeF screen) {
    const auto found = std::ranges::find_if(labels, [&](const PlacedLabel& each) {
        return symbol ? !each.label.thing.empty() && each.label.thing == symbol->symbol->thing
                      : each.box.contains(pointer);
    });
    if (found == labels.end() && !symbol)
        return;
    PlacedLabel hovered;
    if (found != labels.end())
        hovered = *found;
    else
        hovered = {{symbol->symbol->at, symbol->symbol->text, theme().text, symbol->symbol->thing},
                   centeredOn(symbol->center - QPointF{0, labelLift}, {1, 1})};
    hovered.shownText = hovered.label.text;
    hovered.box = keptInside(centeredOn(hovered.box.center(), pillSize(hovered.shownText)), labelArea(screen));
    std::erase_if(labels, [&](const PlacedLabel& other) { return other.box.intersects(hovered.box); });
    labels.push_back(std::move(hovered));
}

} // namespace sightline
