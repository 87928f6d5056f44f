#include "app/workspaces/scene/heat_control.h"

#include "app/document/exports.h"
#include "app/run/scene_playback.h"
#include "core/analysis/playtest/tally.h"
#include "core/formats/report/answer_sheets.h"
#include "core/model/limits.h"
#include "core/model/sides.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QLabel>
#include <QLayout>
#include <QToolButton>

#include <set>

namespace sightline {
namespace {

bool isHeatOfActors(HeatKind heat) {
    return heat != HeatKind::Cover && heat != HeatKind::Sightlines && heat != HeatKind::Arrival;
}

/// The first entry stands for all.
void offerCut(QComboBox& box, const QString& all, const auto& names) {
    QStringList wanted{all};
    for (const std::string& name : names)
        if (!name.empty())
            wanted << qt(name);
    offerChoices(box, wanted);
}

std::string cutIn(const QComboBox& box) {
    return box.isHidden() || box.currentIndex() <= 0 ? "" : box.currentText().toStdString();
}

} // namespace

HeatControl::HeatControl(OpenDocument& document, const ScenePlayback& player, CommandList& commands)
    : m_open(document), m_player(player), m_map(document, &HeatMap::of, [this] { emit changed(); }),
      m_bar(floatingBar()), m_caption(plainLabel()), m_runsBox(new NumberBox{tr("Seeds"), 1, tr("seeds")}),
      m_sideBox(new NoWheelComboBox{tr("Side")}), m_weaponBox(new NoWheelComboBox{tr("Weapon")}),
      m_crouchedBox(new QCheckBox{tr("crouched")}) {
    auto* choices = new QActionGroup{this};
    const auto add = [&](const QString& name, std::optional<HeatKind> heat) {
        QAction* choice = commands.addAlternative(*choices, {name}, [this, heat] {
            m_heat = heat;
            m_map.clear();
            emit changed();
        });
        return heat ? m_choices[*heat] = choice : choice;
    };
    m_menu = commands.addMenu({tr("Heat map"), "heat"}, [&] {
        m_off = add(tr("No heat map"), std::nullopt);
        add(tr("Exposure to the selected actors"), HeatKind::Exposure);
        add(tr("Cover"), HeatKind::Cover);
        add(tr("Longest sightlines"), HeatKind::Sightlines);
        add(tr("Damage through walls from the selected actor"), HeatKind::Wallbang);
        add(tr("Arrival from the spawns"), HeatKind::Arrival);
        add(tr("Traffic over many seeds"), HeatKind::Traffic);
        add(tr("Kills over many seeds"), HeatKind::Kills);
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
    offerCuts(*run);
    const Scene& scene = run->scene();
    const std::string character =
        scene.player.empty() && !scene.actors.empty() && !scene.match ? scene.actors[0].value.character : scene.player;
    m_map.request({.run = run,
                   .heat = *m_heat,
                   .time = timeFor(run->recording),
                   .actors = isOfSelected() ? m_actors : std::vector<std::string>{},
                   .character = character,
                   .weapon = weapon(),
                   .runs = m_runs,
                   .tally = isOfManyRuns(*m_heat) ? m_tally : nullptr,
                   .sides = side().empty() ? std::vector<std::string>{} : std::vector{side()},
                   .isCrouched = !m_crouchedBox->isHidden() && m_crouchedBox->isChecked()});
    m_caption->setText(caption());
    m_runsBox->setVisible(isOfManyRuns(*m_heat) && !m_tally);
    m_runsBox->setNumber(m_runs);
    return m_map.now();
}

void HeatControl::turnOff() {
    m_actors.clear();
    m_off->trigger();
}

void HeatControl::show(HeatKind heat, const std::string& weapon) {
    m_choices.at(heat)->trigger();
    m_weaponBox->setCurrentIndex(std::max(m_weaponBox->findText(qt(weapon)), 0));
    emit changed();
}

std::string HeatControl::side() const {
    return cutIn(*m_sideBox);
}

std::string HeatControl::weapon() const {
    return cutIn(*m_weaponBox);
}

bool HeatControl::isOfSelected() const {
    return isHeatOfActors(*m_heat) && !(m_tally && isOfManyRuns(*m_heat));
}

void HeatControl::offerCuts(const SceneRun& run) {
    const Scene& scene = run.scene();
    const bool isOfPlayers = isOfManyRuns(*m_heat) && (scene.match || m_tally);
    m_crouchedBox->setVisible(m_heat == HeatKind::Exposure || m_heat == HeatKind::Sightlines);
    m_sideBox->setVisible(isOfPlayers || m_heat == HeatKind::Arrival);
    m_weaponBox->setVisible(isOfPlayers);
    if (m_heat == HeatKind::Arrival) {
        std::vector<std::string> starts = spawnTeamsOf(scene);
        std::ranges::move(spawnsOf(scene).names(), std::back_inserter(starts));
        return offerCut(*m_sideBox, tr("all spawns"), starts);
    }
    if (!m_tally) {
        offerCut(*m_sideBox, tr("all sides"), sidesOf(scene.actors));
        return offerCut(*m_weaponBox, tr("all weapons"), run.document.weapons.names());
    }
    const auto sides = m_tally->sides | std::views::values;
    offerCut(*m_sideBox, tr("all sides"), std::set<std::string>{sides.begin(), sides.end()});
    const auto causes = m_tally->sums(Tally::Kind::Deaths, &Tally::Key::name);
    offerCut(*m_weaponBox, tr("all weapons"), causes | std::views::keys);
}

void HeatControl::fillBar() {
    QToolButton* save = iconButton("export", tr("Export the heat map as CSV"));
    QToolButton* close = iconButton("close", tr("Close the heat map"));
    m_caption->setAccessibleName(tr("Heat map"));
    m_caption->setContentsMargins(6, 0, 2, 0);
    m_runsBox->setFixedWidth(96);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_caption, m_sideBox, m_weaponBox, m_crouchedBox, m_runsBox, save, close})
        m_bar->layout()->addWidget(part);
    m_bar->hide();
    for (QComboBox* box : {m_sideBox, m_weaponBox}) {
        box->setFixedWidth(box == m_sideBox ? 110 : 150);
        connect(box, &QComboBox::activated, this, &HeatControl::changed);
    }
    connect(m_crouchedBox, &QCheckBox::toggled, this, &HeatControl::changed);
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
    return isOfManyRuns(*m_heat) || m_heat == HeatKind::Arrival || breaches.empty() ? 0
                                                                                    : recording[breaches.back()].time;
}

QString HeatControl::caption() const {
    const auto& shown = m_map.now();
    if (!shown || shown->fault)
        return shown ? tr("No heat map: %1").arg(qt(shown->fault->cause)) : tr("Mapping…");
    if (isOfManyRuns(*m_heat) &&
        std::ranges::all_of(shown->spots, [](const FloorSpot& spot) { return spot.value == 0; }))
        return qt(shown->title).left(60) + tr(": none");
    return qt(shown->title).left(60) +
           (isOfSelected() && m_sideBox->isHidden() ? tr("  ·  Select actors to change who") : QString{});
}

} // namespace sightline
