#pragma once

#include "app/run/live_result.h"
#include "core/analysis/explain/explanation.h"
#include "core/analysis/playtest/lineups.h"
#include "widgets/viewport/draw_list.h"

class QAction;
class QComboBox;
class QLabel;

namespace sightline {

class ResultTable;
class ScenePane;
class ScenePlayback;

/// The tool with which a designer clicks where a grenade should burst, and then where to throw it from.
class LineupControl : public QObject {
    Q_OBJECT

public:
    LineupControl(OpenDocument& document, const ScenePlayback& player, ScenePane& pane);

    /// Asks for the throws that are wanted now, and draws those that there are.
    void draw(DrawList& list, const Document& document, std::shared_ptr<const World> world);

    [[nodiscard]] bool isInHand() const;
    [[nodiscard]] bool hasTarget() const { return m_target.has_value(); }
    /// It is of the chosen throw, and empty with none.
    [[nodiscard]] Explanation explanation() const;
    [[nodiscard]] QAction* tool() const { return m_tool; }
    /// It floats over the view.
    [[nodiscard]] QWidget* bar() const { return m_bar; }
    [[nodiscard]] QWidget* page() const;

signals:
    void changed();

private:
    void click(Vec3 point, bool isNewTarget);
    void choose(std::optional<std::size_t> index);
    void takeLineups();
    void offerWeapons(const Document& document);

    const ScenePlayback& m_player;
    std::optional<Vec3> m_target;
    std::optional<std::pair<Lineups::Throw, Lineups::Replay>> m_chosen;
    LiveResult<Lineups::Setup, Lineups> m_lineups;
    QAction* m_tool;
    QWidget* m_bar;
    QLabel* m_caption;
    QComboBox* m_weapon;
    ResultTable* m_table;
};

} // namespace sightline
