#pragma once

#include "app/commands/command_list.h"
#include "app/run/live_result.h"
#include "core/analysis/levels/cutaway/visibility.h"

class QToolButton;
class QVBoxLayout;

namespace sightline {

struct SceneFrame;

/// Keeps a scene's cutaway up to date, with the commands and the bar that choose a storey or show the level whole.
class CutawayControl : public QObject {
    Q_OBJECT
public:
    explicit CutawayControl(OpenDocument& document);

    void addCommands(CommandList& commands);
    /// Asks for the frame's cutaway, and gives the frame the one that there is and the chosen storey.
    void applyTo(SceneFrame& frame);
    /// Drops the cutaway, because another scene is to be shown. `floor` is the height of the storey to show.
    void restart(bool isWhole, std::optional<double> floor);

    [[nodiscard]] bool isWhole() const { return m_isWhole; }
    /// Returns the height of the chosen storey's floor. There is none while all are shown.
    [[nodiscard]] std::optional<double> floor() const { return m_floor; }
    /// It floats over the view, and hides while there is nothing to choose.
    [[nodiscard]] QWidget* bar() const { return m_bar; }

signals:
    void changed();

private:
    [[nodiscard]] std::span<const Storey> storeys() const;
    /// Returns the chosen storey's place, or the number of storeys while all are shown.
    [[nodiscard]] std::size_t chosenPlace() const;
    void choose(std::size_t place);
    void step(int direction);
    void reflect(const SceneFrame& frame);
    [[nodiscard]] QToolButton* storeyButton(std::size_t place);

    OpenDocument& m_open;
    LiveResult<Cutaway::Setup, Cutaway> m_cutaway;
    std::shared_ptr<const Visibility> m_visibility;
    bool m_isWhole = false;
    std::optional<double> m_floor;
    QWidget* m_bar;
    QVBoxLayout* m_buttons;
    QToolButton* m_wholeButton;
    QToolButton* m_allButton;
    std::vector<QToolButton*> m_storeyButtons;
    QAction* m_whole = nullptr;
};

} // namespace sightline
