#pragma once

#include "app/commands/command_list.h"
#include "app/run/live_result.h"
#include "core/analysis/levels/heat_map.h"

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;

namespace sightline {

class NumberBox;
class ScenePlayback;

/// Which heat map lies on the level, with its menu and its bar. The actors that it is about are those last selected.
class HeatControl : public QObject {
    Q_OBJECT

public:
    HeatControl(OpenDocument& document, const ScenePlayback& player, CommandList& commands);

    /// The newest that there is for the player's moment, which may be an edit behind. Null while it is off.
    std::shared_ptr<const HeatMap> map();
    void turnOff();
    /// With a weapon, the map is cut down to that.
    void show(HeatKind heat, const std::string& weapon = {});
    /// From now on its maps of many runs are of this, and it plays none itself.
    void setTally(std::shared_ptr<const Tally> tally) { m_tally = std::move(tally); }
    [[nodiscard]] const std::optional<HeatKind>& kind() const { return m_heat; }
    /// Each returns what the map is cut down to, or an empty name.
    [[nodiscard]] std::string side() const;
    [[nodiscard]] std::string weapon() const;

    [[nodiscard]] QAction* menu() const { return m_menu; }
    /// To float over the view.
    [[nodiscard]] QWidget* bar() const { return m_bar; }

signals:
    void changed();

private:
    void fillBar();
    /// Returns whether the map is about the selected actors.
    [[nodiscard]] bool isOfSelected() const;
    void offerCuts(const SceneRun& run);
    void followActors(const Scene& scene);
    [[nodiscard]] double timeFor(const Recording& recording) const;
    [[nodiscard]] QString caption() const;

    OpenDocument& m_open;
    const ScenePlayback& m_player;
    std::optional<HeatKind> m_heat;
    std::vector<std::string> m_actors;
    int m_runs = HeatMap::Setup{}.runs;
    LiveResult<HeatMap::Setup, HeatMap> m_map;
    QWidget* m_bar;
    QLabel* m_caption;
    NumberBox* m_runsBox;
    QComboBox* m_sideBox;
    QComboBox* m_weaponBox;
    QCheckBox* m_crouchedBox;
    std::shared_ptr<const Tally> m_tally;
    std::map<HeatKind, QAction*> m_choices;
    QAction* m_menu = nullptr;
    QAction* m_off = nullptr;
};

} // namespace sightline
