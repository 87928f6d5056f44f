#include "app/workspaces/scene/run_banner.h"

#include "app/run/scene_playback.h"
#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sightline {

RunBanner::RunBanner(OpenDocument& document, ScenePlayback& player)
    : m_player(player), m_text(plainLabel()), m_keep(textButton(tr("Make it the scene's seed"), "link")),
      m_goThere(textButton(tr("Go there"), "link")) {
    setObjectName("floating");
    m_text->setAccessibleName(tr("Run shown"));
    QToolButton* back = iconButton("close", tr("Back to the scene's own run"));
    QHBoxLayout* layout = row(this, {10, 3, 4, 3}, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_text, m_keep, m_goThere, back})
        layout->addWidget(part);
    hide();
    connect(m_keep, &QToolButton::clicked, this, [&document, &player] {
        Document edited = document.document();
        edited.scenes.edit(player.sceneName()).seed = *player.seed();
        document.apply(tr("Set the seed"), std::move(edited));
        player.setSeed({});
    });
    connect(m_goThere, &QToolButton::clicked, this,
            [&player] { player.playhead().seek(player.comparedAnalysis()->divergence->time); });
    connect(back, &QToolButton::clicked, this, [&player] {
        player.setCompared({});
        player.setSeed({});
    });
}

void RunBanner::reflect() {
    QStringList parts;
    if (m_player.seed())
        parts << tr("Seed %1, and not the scene's own").arg(*m_player.seed());
    if (m_player.compared())
        parts << comparedText();
    m_text->setText(parts.join("  ·  "));
    m_keep->setVisible(m_player.seed() && !m_player.compared());
    m_goThere->setVisible(m_player.comparedAnalysis() && m_player.comparedAnalysis()->divergence);
    setVisible(!parts.empty());
}

QString RunBanner::comparedText() const {
    const auto& analysis = m_player.comparedAnalysis();
    const QString name = m_player.compared()->name.left(40);
    if (!m_player.run())
        return tr("Once this scene runs, %1 shows over it").arg(name);
    if (!analysis || !analysis->run)
        return analysis ? tr("In %1 this scene is missing, or cannot run").arg(name) : tr("Running %1…").arg(name);
    return analysis->divergence
               ? tr("Pale and dashed is %1. The runs part at %2").arg(name, qt(clockText(analysis->divergence->time)))
               : tr("Every event is as in %1").arg(name);
}

} // namespace sightline
