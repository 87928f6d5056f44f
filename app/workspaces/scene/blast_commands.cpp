#include "app/workspaces/scene/blast_commands.h"

#include "app/run/scene_playback.h"
#include "widgets/common/controls.h"

namespace sightline {
namespace {

qsizetype placeOfStage(std::optional<BlastStage> stage) {
    return stage ? static_cast<qsizetype>(*stage) + 1 : 0;
}

} // namespace

BlastCommands::BlastCommands(OpenDocument& document, ScenePlayback& player, CommandList& commands)
    : m_player(player), m_stageBar(floatingBar()) {
    m_stageBar->setAccessibleName(tr("Blast stages"));
    commands.addMenu({tr("Blast"), "place-grenade"}, [&] {
        addStages(commands);
        commands.addSeparator();
        addRules(document, commands);
    });
}

void BlastCommands::reflect(const SceneFrame& stage, bool isBuilding) {
    m_stageBar->setVisible(stage.blast && (stage.blastStage || !isBuilding));
    for (QAction* command : ruleCommands())
        command->setVisible(!stage.scene().charges.empty() || stage.blast || m_compare->isChecked());
    for (qsizetype place = 0; place < m_stages.size(); ++place)
        m_stages[place]->setChecked(place == placeOfStage(stage.blastStage));
    for (qsizetype place = 0; place < m_rules.size(); ++place)
        m_rules[place]->setChecked(place == static_cast<qsizetype>(stage.scene().blastRule));
}

void BlastCommands::addStages(CommandList& commands) {
    const auto add = [&](const QString& name, std::optional<BlastStage> stage, const QString& help) {
        QAction* command = m_stages.emplace_back(commands.add({name, {}, {}, help + tr("\nN: the next stage.")},
                                                              [this, stage] { m_player.chooseStage(stage); }));
        command->setCheckable(true);
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setFocusPolicy(Qt::TabFocus);
        m_stageBar->layout()->addWidget(button);
    };
    add(tr("Whole blast"), std::nullopt, tr("Its rays, damage and destruction together."));
    add(tr("1 Overlap"), BlastStage::Overlap, tr("Its shape, and what touches that."));
    add(tr("2 Points"), BlastStage::Points, tr("The points that it casts rays at."));
    add(tr("3 Rays"), BlastStage::Rays, tr("Which rays are stopped, reduced or arrive."));
    add(tr("4 Damage"), BlastStage::Damage, tr("Each actor's best ray, on the curve."));
    add(tr("5 Destruction"), BlastStage::Destruction, tr("What it breaches, last of all."));
    commands.add({tr("Next stage"), {}, {Qt::Key_N}}, [this] { step(1); });
    commands.add({tr("Previous stage"), {}, {Qt::SHIFT | Qt::Key_N}}, [this] { step(-1); });
}

void BlastCommands::addRules(OpenDocument& document, CommandList& commands) {
    const auto add = [&](const QString& name, BlastRule rule, const QString& help) {
        m_rules
            .emplace_back(commands.add({name, {}, {}, help},
                                       [this, &document, rule] {
                                           Document edited = document.document();
                                           if (!m_player.sceneName().empty())
                                               edited.scenes.edit(m_player.sceneName()).blastRule = rule;
                                           document.apply(tr("Set blast rule"), edited);
                                       }))
            ->setCheckable(true);
    };
    add(tr("Shrapnel"), BlastRule::Shrapnel, tr("Each destructible that a ray crosses takes a share of its damage."));
    add(tr("Legacy"), BlastRule::Legacy, tr("Past a destructible, a blast reaches only as far as it breaches."));
    m_compare = commands.addToggle({tr("Compare"), {}, {}, tr("Show both blast rules side by side.")}, false,
                                   [this](bool comparing) { m_player.setComparing(comparing); });
}

void BlastCommands::step(int direction) {
    m_stages[(placeOfStage(m_player.blastStage()) + direction + m_stages.size()) % m_stages.size()]->trigger();
}

} // namespace sightline
