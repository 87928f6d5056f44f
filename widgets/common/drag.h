#pragma once

#include "widgets/common/edit_sink.h"

#include <functional>

namespace sightline {

/// A gesture, as the document that it would leave for each place of the pointer.
template <class Pointer>
struct Drag {
    QString label;
    std::function<Edit(const Pointer&)> at;
    /// A brush paints where it lands. A handle waits to be moved, so that a click on it changes nothing.
    bool actsOnPress = false;
};

/// Carries a view's drag from press to release.
template <class Pointer>
class DragTracker {
public:
    explicit DragTracker(EditSink& sink) : m_sink(sink) {}

    [[nodiscard]] bool isActive() const { return m_drag && m_sink.isDragging(); }

    void press(std::optional<Drag<Pointer>> drag, const Pointer& down) {
        m_drag = std::move(drag);
        if (!m_drag)
            return;
        m_sink.beginDrag(m_drag->label);
        m_pressedAt = down.screen;
        m_underWay = m_drag->actsOnPress;
        move(down);
    }

    void move(const Pointer& now) {
        constexpr double shakyHand = 3;
        m_underWay = m_underWay || (now.screen - m_pressedAt).manhattanLength() > shakyHand;
        if (m_drag && m_sink.isDragging() && m_underWay)
            m_sink.dragTo(m_drag->at(now));
    }

    void release() {
        if (std::exchange(m_drag, std::nullopt))
            m_sink.endDrag();
    }

private:
    EditSink& m_sink;
    std::optional<Drag<Pointer>> m_drag;
    decltype(Pointer::screen) m_pressedAt;
    bool m_underWay = false;
};

} // namespace sightline
