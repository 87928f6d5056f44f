#pragma once

#include "core/analysis/replay/ring_buffers.h"

#include <QWidget>

namespace sightline {

class ResultTable;

/// An actor's two ring buffers at a moment: as rings of slots, and what each slot holds.
class BufferView : public QWidget {
    Q_OBJECT

public:
    BufferView();

    /// The run may be null, or have no network or no such actor.
    void setMoment(std::shared_ptr<const SceneRun> run, const std::string& actor, double time);

signals:
    void eventChosen(sightline::EventId event);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();

    std::shared_ptr<const SceneRun> m_run;
    std::string m_actor;
    double m_time = 0;
    std::array<RingBufferState, 2> m_rings;       ///< By RingBuffer.
    std::vector<RingBufferState::Write> m_writes; ///< Of both, newest first.
    ResultTable* m_table;
};

} // namespace sightline
