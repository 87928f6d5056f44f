#pragma once

#include "app/commands/command_list.h"
#include "core/base/math.h"

#include <optional>

class QToolButton;

namespace sightline {

class NumberSlider;
class ScenePlayback;
struct SceneFrame;

/// The height above which a view cuts everything away, with its command and its slider.
class SectionControl : public QObject {
    Q_OBJECT
public:
    SectionControl(const ScenePlayback& player, CommandList& commands);

    /// Infinite while it is off.
    [[nodiscard]] double height() const { return m_toggle->isChecked() ? m_height : infinity; }
    /// Lets the slider reach over the frame's objects.
    void reflect(const SceneFrame& frame);
    /// Sets the height, or with an infinite one turns the section off, and emits nothing.
    void restore(double height);
    [[nodiscard]] QAction* toggle() const { return m_toggle; }
    /// To float over the view. While the section is off, it only offers to see into a selected room.
    [[nodiscard]] QWidget* bar() const { return m_bar; }

signals:
    void changed();

private:
    void setHeight(double height);

    double m_height = 0;
    std::optional<double> m_roomHeight; ///< Where to cut to see into what is selected.
    QWidget* m_bar;
    QToolButton* m_seeInside;
    NumberSlider* m_slider;
    QAction* m_toggle;
};

} // namespace sightline
