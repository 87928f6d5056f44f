#include "app/workspaces/scene/route_control.h"

#include "app/workspaces/scene/scene_pane.h"
#include "core/analysis/explain/explain_route.h"
#include "core/analysis/levels/route_runner.h"
#include "widgets/common/controls.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/route_layer.h"
#include "widgets/scene/tools/tools.h"

#include <QLabel>
#include <QLayout>
#include <QTimer>
#include <QToolButton>

namespace sightline {

RouteControl::RouteControl(OpenDocument& document, ScenePlayback& player, ScenePane& pane, CommandList& commands)
    : m_open(document), m_player(player), m_bar(floatingBar()), m_caption(plainLabel({}, "strong")),
      m_openList(new ResultTable{tr("Open list")}) {
    commands.addMenu({tr("Routes"), "timed-route"}, [&] {
        m_tool = pane.addTool(
            {tr("Route"),
             "timed-route",
             {Qt::Key_Q},
             tr("Click where it starts, and then where it ends: a marker, a pickup, an actor or the floor")},
            routeTool());
        m_send = commands.add({tr("Send an actor along the route"),
                               "play",
                               {Qt::SHIFT | Qt::Key_Q},
                               tr("Script an actor to take the selected route, and watch it arrive.")},
                              [this] { sendActor(); });
        m_step = commands.addToggle({tr("Step the route's search"),
                                     "search",
                                     {},
                                     tr("See how the search found the route, one place at a time, with g, h and f.")},
                                    false, [this](bool isOn) { stepSearch(isOn); });
    });
    m_send->setIconText(tr("Send an actor"));
    m_step->setIconText(tr("Step the search"));
    fillBar();
    m_openList->setColumns({{tr("place"), 170, Qt::AlignLeft},
                            {tr("reached by"), 0, Qt::AlignLeft},
                            {tr("g: seconds so far"), 140},
                            {tr("h: the rest, at least"), 150},
                            {tr("f = g + h"), 100}});
    m_openList->setEmptyText(tr("The search has ended. Step back, or go to the start."));
    connect(&document, &OpenDocument::wentBack, this, [this] { m_sceneToPlay.reset(); });
}

void RouteControl::reflect(const SceneFrame& frame) {
    const RouteAnalysis::Entry* asked = m_player.routes().asked();
    m_bar->setVisible(asked && !m_tool->isChecked());
    if (asked)
        m_caption->setText(m_caption->fontMetrics().elidedText(qt(asked->name), Qt::ElideMiddle, 90) + "   " +
                           routeFigures(*asked, frame.routeGhost.get()));
    m_send->setEnabled(savedRoute() && frame.routeAnalysis->findWay(asked->name));
    m_step->setEnabled(asked && asked->measured);
    const bool isStepping = frame.searchStep.has_value();
    if (std::exchange(m_wasStepping, isStepping) != isStepping) {
        m_step->setChecked(isStepping);
        emit steppingChanged();
    }
    showOpenList(frame);
    if (frame.run && m_sceneToPlay == frame.run->scene()) {
        m_sceneToPlay.reset();
        QTimer::singleShot(0, this, [this] {
            m_player.playhead().seek(0);
            m_player.playhead().togglePlaying();
        });
    }
}

void RouteControl::listRoutes(OutlineRows& rows) const {
    const auto& analysis = m_player.routes().analysis();
    rows.addHeading(tr("Routes"), m_tool);
    for (const auto& route : m_open.document().scenes.at(m_player.sceneName()).routes) {
        OutlineRow& row = rows.addThing(m_player.scenePath() / "routes" / route.name);
        if (const RouteAnalysis::Entry* entry = analysis ? analysis->find(route.name) : nullptr;
            entry && entry->measured)
            row.note = entry->measured->isFound() ? numberText(entry->measured->seconds(), 1) + " s" : tr("no path");
    }
}

void RouteControl::amend(PanelContents& contents) const {
    RouteTracker& routes = m_player.routes();
    if (routes.isStepping()) {
        contents.clock = tr("step %1 of %2").arg(routes.playhead().tick()).arg(routes.playhead().end());
        contents.hint =
            tr("Comma and full stop: step  ·  Space: play it  ·  Green places are open, and blue ones closed  "
               "·  Esc: back to the run");
    }
    const RouteAnalysis::Entry* route = savedRoute();
    if (!route || m_open.selection() != Selection{m_player.scenePath() / "routes" / route->name})
        return;
    if (!routes.isStepping() && !m_tool->isChecked())
        contents.hint = tr("Drag an end to move it  ·  Drag the line to add a via point, and click its cross to remove "
                           "it  ·  Ctrl+P: pin as a check");
    const MeasuredRoute* way = routes.analysis()->findWay(route->name);
    const auto run = m_player.run();
    if (!way || !run)
        return;
    contents.facts = {{tr("takes"), numberText(way->seconds()) + " s"}};
    if (const auto arrival = arrivalTime(*run, runnerOf(run->scene(), {route->name, route->route}), *way))
        contents.facts.push_back({tr("its runner arrives at"), numberText(*arrival) + " s"});
}

std::vector<Check> RouteControl::results() const {
    const RouteAnalysis::Entry* route = savedRoute();
    if (!route)
        return {};
    return {{.measure = Measure::RouteTime, .scene = m_player.sceneName(), .of = route->name},
            {.measure = Measure::RouteLength, .scene = m_player.sceneName(), .of = route->name}};
}

Page RouteControl::openListPage() const {
    return {tr("Open list"), m_openList};
}

void RouteControl::fillBar() {
    m_bar->setAccessibleName(tr("Route"));
    m_caption->setAccessibleName(tr("Route figures"));
    m_caption->setContentsMargins(6, 0, 6, 0);
    m_bar->layout()->addWidget(m_caption);
    for (QAction* command : {m_send, m_step}) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        m_bar->layout()->addWidget(button);
    }
    m_bar->hide();
}

void RouteControl::sendActor() {
    const auto analysis = m_player.routes().analysis();
    const RouteAnalysis::Entry* route = savedRoute();
    if (!route || !analysis->findWay(route->name))
        return m_open.refuse(tr("First select a route that has a path."));
    m_player.routes().setStepping(false);
    Document document =
        withRouteRun(m_open.document(), m_player.sceneName(), {route->name, route->route}, *route->measured);
    m_sceneToPlay = document.scenes.at(m_player.sceneName());
    m_open.apply(tr("Send an actor"), std::move(document));
    reflect(m_player.frame()); // The scene may have had this very runner already.
}

void RouteControl::stepSearch(bool isOn) {
    const RouteAnalysis::Entry* asked = m_player.routes().asked();
    const Scene& scene = m_open.document().scenes.findOrDefault(m_player.sceneName());
    if (!isOn || scene.grids.empty())
        return m_player.routes().setStepping(isOn);
    m_step->setChecked(false);
    if (!asked || !asked->measured)
        return;
    const std::vector<Vec3>& stops = asked->measured->stops;
    std::vector<Vec3> points = asked->measured->points();
    points.erase(std::ranges::find(points, stops[1]), points.end());
    points.insert(points.begin(), stops[0]);
    points.push_back(stops[1]);
    if (const auto search = WalkerSearch::along(m_open.document(), scene, points))
        emit m_player.searchWanted(*search, asked->name);
    else
        m_open.refuse(tr("There is no search to step, because no grid lies under its start."));
}

void RouteControl::showOpenList(const SceneFrame& frame) {
    const RouteAnalysis::Entry* asked = m_player.routes().asked();
    if (!frame.searchStep || !asked || !asked->measured)
        return;
    const std::vector<std::size_t> open = openListAfter(asked->measured->search, *frame.searchStep);
    m_openList->setRows(open.size(), [open, route = asked->measured](std::size_t index, std::size_t part) {
        const RouteSearch::Arrival& arrival = route->search.arrivals[open[index]];
        const bool isStart = arrival.parent == RouteSearch::never;
        return std::array<ResultCell, 5>{{{qt(pointText(arrival.position))},
                                          {isStart ? tr("the start") : qt(travelText(arrival.travel)), Tone::Dim},
                                          {numberText(arrival.g), Tone::Dim},
                                          {numberText(arrival.h), Tone::Dim},
                                          {numberText(arrival.f())}}}
            .at(part);
    });
    m_openList->setMarkedRow(open.empty() ? std::nullopt : std::optional<std::size_t>{0});
}

const RouteAnalysis::Entry* RouteControl::savedRoute() const {
    const RouteAnalysis::Entry* asked = m_player.routes().asked();
    return asked && m_open.document().scenes.findOrDefault(m_player.sceneName()).routes.find(asked->name) ? asked
                                                                                                          : nullptr;
}

} // namespace sightline
