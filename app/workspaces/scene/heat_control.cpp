#include "app/workspaces/scene/heat_control.h"

#include "app/document/exports.h"
#include "app/run/scene_playback.h"
#include "core/formats/report/answer_sheets.h"
#include "core/model/limits.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QActionGroup>
#include <QLabel>
#include <QLayout>
#include <QToolButton>

namespace sightline {
namespace {

bool isHeatOfActors(HeatKind heat) {
    return heat != HeatKind::Cover && heat != HeatKind::Sightlines;
}

} // namespace

HeatControl::HeatControl(OpenDocument& document, const ScenePlayback& player, CommandList& commands)
    : m_open(document), m_player(player), m_map(document, &HeatMap::of, [this] { emit changed(); }),
      m_bar(floatingBar()), m_caption(plainLabel()), m_runsBox(new NumberBox{tr("Seeds"), 1, tr("seeds")}) {
    auto* choices = new QActionGroup{this};
    const auto add = [&](const QString& name, std::optional<HeatKind> heat) {
        return commands.addAlternative(*choices, {name}, [this, heat] {
            m_heat = heat;
            m_map.clear();
            emit changed();
        });
    };
    m_menu = commands.addMenu({tr("Heat map"), "heat"}, [&] {
        m_off = add(tr("No heat map"), std::nullopt);
        add(tr("Exposure to the selected actors"), HeatKind::Exposure);
        add(tr("Cover"), HeatKind::Cover);
        add(tr("Longest sightlines"), HeatKind::Sightlines);
        add(tr("Damage through walls from the selected actor"), HeatKind::Wallbang);
        add(tr("Deaths over many seeds"), HeatKind::Deaths);
    });
    fillBar();
}

std::shared_ptr<const HeatMap> HeatControl::map() {
    const auto run = m_player.run();
    m_bar->setVisible(m_heat.has_value());
    if (!m_heat || !run) {
        m_map.clear();
        return nullptr;
    }
    followActors(run->scene());
    const Scene& scene = run->scene();
    const std::string character =
        scene.player.empty() && !scene.actors.empty() ? scene.actors[0].value.character : scene.player;
    m_map.request({.run = run,
                   .heat = *m_heat,
                   .time = timeFor(run->recording),
                   .actors = isHeatOfActors(*m_heat) ? m_actors : std::vector<std::string>{},
                   .character = character,
                   .runs = m_runs});
    m_caption->setText(caption());
    m_runsBox->setVisible(m_heat == HeatKind::Deaths);
    m_runsBox->setNumber(m_runs);
    return m_map.now();
}

void HeatControl::turnOff() {
    m_actors.clear();
    m_off->trigger();
}

void HeatControl::fillBar() {
    QToolButton* save = iconButton("export", tr("Export the heat map as CSV"));
    QToolButton* close = iconButton("close", tr("Close the heat map"));
    m_caption->setAccessibleName(tr("Heat map"));
    m_caption->setContentsMargins(6, 0, 2, 0);
    m_runsBox->setFixedWidth(96);
    for (QWidget* part : std::initializer_list<QWidget*>{m_caption, m_runsBox, save, close})
        m_bar->layout()->addWidget(part);
    m_bar->hide();
    connect(close, &QToolButton::clicked, this, &HeatControl::turnOff);
    connect(save, &QToolButton::clicked, this, [this] {
        if (const auto shown = m_map.now())
            exportFigures(m_open, *m_bar, qt(wordFor(shown->setup.heat)), heatRows(*shown));
    });
    connect(m_runsBox, &NumberBox::misread, &m_open, &OpenDocument::refuse);
    connect(m_runsBox, &NumberBox::entered, this, [this](int /*part*/, double number) {
        m_runs = static_cast<int>(std::clamp<double>(number, 1, limits::runs));
        emit changed();
    });
}

void HeatControl::followActors(const Scene& scene) {
    std::vector<std::string> selected;
    for (const Path& thing : m_open.selection())
        if (isIn(thing, ThingKind::Actor))
            selected.push_back(thing.name());
    if (!selected.empty())
        m_actors = std::move(selected);
    std::erase_if(m_actors, [&](const std::string& name) { return !scene.actors.find(name); });
}

/// No later than it must be, so that playing does not compute the same map again.
double HeatControl::timeFor(const Recording& recording) const {
    if (m_heat == HeatKind::Exposure || m_heat == HeatKind::Wallbang)
        return m_player.time();
    const auto breaches = recording.all<BreachEvent>(m_player.time());
    return m_heat == HeatKind::Deaths || breaches.empty() ? 0 : recording[breaches.back()].time;
}

QString HeatControl::caption() const {
    const auto& shown = m_map.now();
    if (!shown || shown->fault)
        return shown ? tr("No heat map: %1").arg(qt(shown->fault->cause)) : tr("Mapping…");
    if (m_heat == HeatKind::Deaths &&
        std::ranges::all_of(shown->spots, [](const FloorSpot& spot) { return spot.value == 0; }))
        return qt(shown->title).left(60) + tr(": none");
    return qt(shown->title).left(60) + (isHeatOfActors(*m_heat) ? tr("  ·  Select actors to change who") : QString{});
}

} // namespace sightline
