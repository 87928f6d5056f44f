#pragma once

#include "widgets/timeline/lane_marks.h"
#include "widgets/timeline/lanes.h"
#include "widgets/timeline/script_edits.h"

#include <QAbstractScrollArea>

namespace sightline {

class Playhead;

/// A lane for each actor and charge. Dragging scrubs, a mark can be clicked, and Ctrl with the wheel zooms.
/// The script's actions, and the times of charges, can be added and dragged.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(EditSink& sink, Playhead& playhead);

    /// May be null.
    void setRun(std::shared_ptr<const SceneRun> run);
    /// Dots on the ruler, until there is another run. They are in order.
    void setBreaks(std::vector<double> times);
    /// Marks where the run parts from another.
    void setDivergence(std::optional<double> time);
    [[nodiscard]] std::optional<double> divergence() const { return m_divergence; }
    [[nodiscard]] const LaneMarks& laneMarksOf(std::size_t lane) const;
    [[nodiscard]] QPointF pointOf(std::size_t lane, double time) const;

    /// An action of the script, as the document has it now.
    struct Chip {
        Path action;
        double time = 0;
        QString label;
        QRectF box; ///< It starts at its time, or after the one before it.
    };
    [[nodiscard]] std::vector<Chip> chipsOf(std::size_t lane) const;

signals:
    void actionAdded(sightline::Verb verb);
    void eventChosen(sightline::EventId event);
    /// In a trace, whose actors the document need not have.
    void actorChosen(const std::string& name);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followPlayhead();
    void drawRuler(QPainter& painter) const;
    void drawDivergence(QPainter& painter) const;
    [[nodiscard]] bool isEditable() const { return m_run && !m_run->isTraced(); }
    /// A bot's lane is not, since the document has no such actor.
    [[nodiscard]] bool isEditable(const Lane& lane) const;
    void drawLane(QPainter& painter, std::size_t index) const;
    void drawChips(QPainter& painter, std::size_t lane) const;
    void offerActionsAt(std::size_t lane, double time, QPoint where);
    void pressMark(const Lane& lane, LaneMarks::Mark mark, const TimePointer& down);
    [[nodiscard]] TimePointer pointerOf(const QMouseEvent& event) const;
    [[nodiscard]] std::optional<Chip> chipAt(QPointF point) const;
    [[nodiscard]] double pixelsPerSecond() const;
    [[nodiscard]] double timeAt(double x) const;
    [[nodiscard]] std::optional<std::size_t> laneAt(double y) const;
    [[nodiscard]] const LaneMarks::Mark* markAt(QPointF point) const;

    EditSink& m_sink;
    Playhead& m_playhead;
    std::shared_ptr<const SceneRun> m_run;
    std::vector<Lane> m_lanes;
    mutable std::vector<LaneMarks> m_laneMarks; ///< By lane, as last drawn.
    std::vector<double> m_breaks;
    std::optional<double> m_divergence;
    double m_zoom = 1;
    double m_firstTime = 0; ///< At the left edge.
    DragTracker<TimePointer> m_drag;
    bool m_scrubbing = false;
};

} // namespace sightline
