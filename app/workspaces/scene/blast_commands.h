#pragma once

#include "app/commands/command_list.h"

namespace sightline {

class OpenDocument;
class ScenePlayback;
struct SceneFrame;

/// The commands that step through a blast's stages, and that choose and compare its rules.
class BlastCommands : public QObject {
    Q_OBJECT
public:
    BlastCommands(OpenDocument& document, ScenePlayback& player, CommandList& commands);

    /// Makes the buttons say what the stage shows. While `isBuilding`, they keep out of the way unless they are in use.
    void reflect(const SceneFrame& stage, bool isBuilding);
    /// A button for each stage, to float over the view. It hides while there is no blast.
    [[nodiscard]] QWidget* stageBar() const { return m_stageBar; }
    /// They hide while the scene has no charge and no explosion.
    [[nodiscard]] QList<QAction*> ruleCommands() const { return m_rules + QList{m_compare}; }

private:
    void addStages(CommandList& commands);
    void addRules(OpenDocument& document, CommandList& commands);
    void step(int direction);

    ScenePlayback& m_player;
    QWidget* m_stageBar;
    QList<QAction*> m_stages; ///< The first shows them all at once.
    QList<QAction*> m_rules;
    QAction* m_compare = nullptr;
};

} // namespace sightline
