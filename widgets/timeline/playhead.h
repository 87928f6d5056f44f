#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace sightline {

/// A place in a run, in seconds or in a search's steps. An edit that shortens the run does not lose it.
class Playhead : public QObject {
    Q_OBJECT

public:
    struct Extent {
        double end = 0;
        double ticksPerUnit = 1;
        double unitsPerSecond = 1; ///< Of playback at normal speed.

        bool operator==(const Extent&) const = default;
    };

    Playhead();

    [[nodiscard]] double position() const { return std::min(m_wanted, m_extent.end); }
    [[nodiscard]] double end() const { return m_extent.end; }
    /// The last whole tick at or before the position.
    [[nodiscard]] std::size_t tick() const;
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }

    void setExtent(Extent extent);
    void setSpeed(double speed) { m_speed = speed; }
    /// Each of these three stops playback. Infinity stays at the end, however the run changes.
    void seek(double position);
    /// To the nearest tick.
    void scrubTo(double position);
    void step(int ticks);
    /// From the start, if it is at the end.
    void togglePlaying();
    void pause();

signals:
    void changed();

private:
    void advance();

    Extent m_extent;
    double m_wanted = 0;
    double m_unrounded = 0;
    double m_speed = 1;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace sightline
