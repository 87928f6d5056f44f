#include "app/workspaces/grid/grid_workspace.h"
#include "core/base/random.h"
#include "tests/bench/frames.h"
#include "tests/bench/heap_count.h"
#include "widgets/grid/grid_view.h"

#include <QApplication>
#include <QWheelEvent>
#include <fmt/format.h>

namespace sightline::bench {
namespace {

/// A fifth of it is short walls. Its routes have their ends anywhere in the first 256 cells each way.
Grid builtUp(int side, int routes) {
    RandomStream dice{1, "bench", "town"};
    Grid grid = resized({}, Cell{side});
    for (int wall = 0; wall < side * side / 60; ++wall) {
        const Cell corner{dice.below(side), dice.below(side)};
        grid = withRectangle(std::move(grid), corner, corner + (wall % 2 == 0 ? Cell{6, 1} : Cell{1, 6}), {wallSymbol});
    }
    while (std::ssize(grid.routes) < routes)
        if (const Route route{.from = {dice.below(256), dice.below(256)}, .to = {dice.below(256), dice.below(256)}};
            grid.symbolAt(route.from) == floorSymbol && grid.symbolAt(route.to) == floorSymbol)
            grid.routes.push_back({fmt::format("route {}", grid.routes.size()), route});
    return grid;
}

/// The Grid workspace, at the size that it has in the smallest window.
class GridDesk {
public:
    explicit GridDesk(Grid grid) : m_workspace(document) {
        m_workspace.setActive(true);
        m_workspace.view()->resize(830, 480);
        m_workspace.view()->show();
        document.load({.grids = {{"town", std::move(grid)}}});
        finishWork();
    }

    [[nodiscard]] GridView& view() const { return *m_workspace.view()->findChild<GridView*>(); }

    void send(QEvent::Type type, QPointF at, Qt::MouseButton button) const {
        QMouseEvent event{type,
                          at,
                          at,
                          type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button,
                          Qt::NoModifier};
        QApplication::sendEvent(&view(), &event);
    }

    void finishWork() {
        while (document.workload().isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    }

    OpenDocument document;

private:
    GridWorkspace m_workspace;
};

/// A dab that turns a cell to wall, or to floor if it is one.
void dab(const GridDesk& desk, Cell cell) {
    const auto button = desk.view().picture().grid.symbolAt(cell) == wallSymbol ? Qt::RightButton : Qt::LeftButton;
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        desk.send(type, desk.view().toScreen(Vec2{cell} + 0.5), button);
}

TrialResult strokeTrial() {
    GridDesk desk{builtUp(256, 20)};
    const auto cellAt = [](double share) { return Cell{Vec2{share * 256, std::fmod(share * 65'536, 256)}}; };
    TrialResult finding{std::string{frameHeading}};
    finding.text += framesOf("until the new paths show", [&](double share) {
        dab(desk, cellAt(share));
        desk.finishWork();
        const GridPicture& shown = desk.view().picture();
        finding.isSound = finding.isSound && shown.analysis->setup.grid.value == shown.grid;
    });
    finding.text += framesOf("until the paint shows", [&](double share) { dab(desk, cellAt(share)); });
    desk.finishWork();
    return finding;
}

TrialResult largestGridTrial() {
    constexpr int side = 8192;
    GridDesk desk{builtUp(side, 1)};
    const auto turnWheel = [&](int notches) {
        const QPointF at = desk.view().rect().center();
        QWheelEvent turn{at, at, {}, {0, 120 * notches}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false};
        QApplication::sendEvent(&desk.view(), &turn);
    };
    std::string text{frameHeading};
    desk.send(QEvent::MouseButtonPress, {250, 200}, Qt::MiddleButton);
    text += framesOf("pan, with all in view", [&](double share) {
        desk.send(QEvent::MouseMove, {200 + share * 100, 200}, Qt::MiddleButton);
    });
    desk.send(QEvent::MouseButtonRelease, {250, 200}, Qt::MiddleButton);
    text += framesOf("zoom, from all to single cells",
                     [&](double share) { turnWheel(desk.view().zoom() < 0.05 * std::pow(1000, share) ? 3 : -3); });
    text += framesOf("paint", [&](double share) { dab(desk, Cell{desk.view().fromScreen({300 + share * 100, 200})}); });
    desk.finishWork();

    constexpr int rows = 100;
    OpenDocument bare;
    bare.load(desk.document.document());
    const std::size_t before = HeapCount::now().bytesHeld;
    Document edited = bare.document();
    edited.grids.edit("town") = withLine(edited.grids.at("town"), {0, 0}, {side - 1, rows - 1}, {wallSymbol});
    bare.apply("Paint", std::move(edited));
    return {text + fmt::format("\n  an undo step over {} rows holds {:.2f} times their bytes", rows,
                               static_cast<double>(HeapCount::now().bytesHeld - before) / (rows * side))};
}

} // namespace

void addGridTrials() {
    addTrial("grid/256 with 20 routes", [] { return withWidgets(strokeTrial); });
    addTrial("grid/8192", [] { return withWidgets(largestGridTrial); });
}

} // namespace sightline::bench
