#include "app/workspaces/playtest/lineup_control.h"

#include "app/run/scene_playback.h"
#include "app/workspaces/scene/scene_pane.h"
#include "core/analysis/playtest/level_survey.h"
#include "core/edit/thing_edits.h"
#include "core/model/library.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/playtest_layer.h"
#include "widgets/scene/picking.h"

#include <QFrame>
#include <QGuiApplication>
#include <QLabel>
#include <QLayout>

namespace sightline {
namespace {

constexpr const char* spareGrenade = "frag grenade";

/// Returns the design with the library's grenade, if it has nothing of its own to throw.
Document withSomethingToThrow(const Document& document) {
    const auto hasFuse = [](const auto& weapon) {
        return weapon.value.projectile.fuse && weapon.value.projectile.speed;
    };
    return std::ranges::any_of(document.weapons, hasFuse)
               ? document
               : borrowed(document, library(), {"weapons", spareGrenade}, {"weapons"}).document;
}

} // namespace

LineupControl::LineupControl(OpenDocument& document, const ScenePlayback& player, ScenePane& pane)
    : m_player(player), m_lineups(document, &Lineups::of, [this] { takeLineups(); }),
      m_tool(pane.addTool({tr("Line-up"),
                           "throw",
                           {Qt::SHIFT | Qt::Key_J},
                           tr("Click where the grenade should burst, and then a coloured square to throw from  ·  "
                              "Shift+click: another target")},
                          {.staysInHand = true,
                           .sketch =
                               [this](const SceneFrame& frame, const ScenePointer& down) {
                                   if (const auto surface = pickSurface(frame, down.ray))
                                       click(snapped(surface->point, 0.01),
                                             QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
                                   return PreviewDrag{};
                               }})),
      m_bar(floatingBar()), m_caption(plainLabel()), m_weapon(new NoWheelComboBox{tr("Grenade")}),
      m_table(new ResultTable{tr("Line-ups")}) {
    m_caption->setAccessibleName(tr("Line-up"));
    m_caption->setContentsMargins(6, 0, 2, 0);
    m_weapon->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_weapon->setMaximumWidth(260);
    m_bar->layout()->addWidget(m_caption);
    m_bar->layout()->addWidget(m_weapon);
    m_bar->hide();
    m_table->setColumns({{tr("stand at"), 0, Qt::AlignLeft},
                         {tr("heading"), 90},
                         {tr("pitch"), 90},
                         {tr("bursts after"), 110},
                         {tr("misses by"), 100},
                         {tr("forgives"), 100}});
    connect(m_weapon, &QComboBox::activated, this, &LineupControl::changed);
    connect(m_table, &ResultTable::chosen, this, [this](std::size_t index) { choose(index); });
}

void LineupControl::draw(DrawList& list, const Document& document, std::shared_ptr<const World> world) {
    m_bar->setVisible(isInHand());
    if (!isInHand() && std::exchange(m_target, std::nullopt)) {
        m_lineups.clear();
        m_chosen.reset();
        m_table->setRows(0, {});
    }
    m_table->setEmptyText(!m_target         ? tr("Take the Line-up tool, and click where a grenade should burst.")
                          : m_lineups.now() ? tr("No throw bursts there.")
                                            : tr("Trying throws…"));
    if (!isInHand())
        return;
    const Document armed = withSomethingToThrow(document);
    offerWeapons(armed);
    const auto& found = m_lineups.now();
    m_caption->setText(!m_target      ? tr("Click where it should burst")
                       : !found       ? tr("Trying throws…")
                       : found->fault ? qt(found->fault->cause).left(70)
                       : found->throws.empty()
                           ? tr("No throw bursts there")
                           : tr("%1, green where aim matters least").arg(qt(counted(found->throws.size(), "place"))));
    if (m_target)
        m_lineups.request({.document = armed,
                           .scene = m_player.sceneName(),
                           .weapon = m_weapon->currentText().toStdString(),
                           .at = *m_target,
                           .world = std::move(world)});
    if (m_target)
        addLineups(list, found ? *found : Lineups{.setup = {.at = *m_target}});
    if (m_chosen)
        addThrow(list, m_chosen->first, m_chosen->second);
}

bool LineupControl::isInHand() const {
    return m_tool->isChecked();
}

Explanation LineupControl::explanation() const {
    if (!m_chosen)
        return {};
    const auto& [chosen, replay] = *m_chosen;
    const Lineups::Setup& setup = m_lineups.now()->setup;
    const Path projectile{"weapons", setup.weapon, "projectile"};
    const Vec3 feet = chosen.spot.position;
    return {"A line-up for " + setup.weapon,
            {{"stand at", fmt::format("{}, {}, {}", formatNumber(feet.x), formatNumber(feet.y), formatNumber(feet.z))},
             {"heading and pitch", fmt::format("{}°, {}°", formatNumber(chosen.look.x), formatNumber(chosen.look.y)),
              Tone::Plain, projectile / "speed"},
             {"the crosshair is on",
              replay.aimedAt.empty() ? "the sky" : replay.aimedAt,
              Tone::Sight,
              {"scenes", setup.scene, "objects", replay.aimedAt}},
             {"it bursts after", formatNumber(chosen.time) + " s", Tone::Plain, projectile / "fuse"},
             {"it misses by", formatNumber(chosen.miss) + " m", Tone::Good},
             {"the aim may be off by", formatNumber(chosen.tolerance) + "°",
              chosen.tolerance < 0.5 ? Tone::Reduced : Tone::Good}}};
}

QWidget* LineupControl::page() const {
    return m_table;
}

void LineupControl::click(Vec3 point, bool isNewTarget) {
    if (m_target && !m_lineups.now() && !isNewTarget)
        return;
    if (const auto& found = m_lineups.now(); found && !isNewTarget) {
        const auto distanceTo = [&](const Lineups::Throw& each) { return glm::distance(each.spot.position, point); };
        if (const auto nearest = std::ranges::min_element(found->throws, {}, distanceTo);
            nearest != found->throws.end() && distanceTo(*nearest) <= found->spacing * 1.5)
            return choose(static_cast<std::size_t>(nearest - found->throws.begin()));
    }
    m_target = point;
    m_lineups.clear();
    takeLineups();
}

void LineupControl::choose(std::optional<std::size_t> index) {
    m_chosen.reset();
    if (index)
        m_chosen.emplace(m_lineups.now()->throws[*index], m_lineups.now()->replay(m_lineups.now()->throws[*index]));
    m_table->setMarkedRow(index);
    emit changed();
}

void LineupControl::takeLineups() {
    const auto found = m_lineups.now();
    m_table->setRows(found ? found->throws.size() : 0, [found](std::size_t index, std::size_t part) -> ResultCell {
        const Lineups::Throw& each = found->throws[index];
        const std::array cells{qt(placeText(each.spot.position)), numberText(each.look.x, 3) + "°",
                               numberText(each.look.y, 3) + "°",  numberText(each.time) + " s",
                               numberText(each.miss) + " m",      numberText(each.tolerance) + "°"};
        return {cells.at(part)};
    });
    choose({});
}

/// Those with a fuse come first.
void LineupControl::offerWeapons(const Document& document) {
    QStringList names;
    for (const bool hasFuse : {true, false})
        for (const auto& [name, weapon] : document.weapons)
            if (weapon.projectile.speed && weapon.projectile.fuse.has_value() == hasFuse)
                names << qt(name);
    offerChoices(*m_weapon, names);
}

} // namespace sightline
