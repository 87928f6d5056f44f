#include "widgets/timeline/playhead.h"

#include "core/base/math.h"
#include "core/trace/recording.h"

namespace sightline {

Playhead::Playhead() {
    m_timer.setInterval(std::chrono::milliseconds{16});
    connect(&m_timer, &QTimer::timeout, this, &Playhead::advance);
}

std::size_t Playhead::tick() const {
    return RunInfo{.tickRate = m_extent.ticksPerUnit, .duration = end()}.tickAt(position());
}

void Playhead::setExtent(Extent extent) {
    if (std::exchange(m_extent, extent) != extent)
        emit changed();
}

void Playhead::seek(double position) {
    m_timer.stop();
    m_wanted = std::max(position, 0.0);
    emit changed();
}

void Playhead::scrubTo(double position) {
    seek(position >= end() ? infinity : std::round(position * m_extent.ticksPerUnit) / m_extent.ticksPerUnit);
}

void Playhead::step(int ticks) {
    constexpr double tickSlack = 1e-6;
    // From between two ticks, one step reaches the nearer of them in that direction.
    const double exact = position() * m_extent.ticksPerUnit;
    const double from = ticks > 0 ? std::floor(exact + tickSlack) : std::ceil(exact - tickSlack);
    scrubTo((from + ticks) / m_extent.ticksPerUnit);
}

void Playhead::togglePlaying() {
    if (isPlaying()) {
        pause();
        return;
    }
    m_unrounded = m_wanted = position() >= end() ? 0 : position();
    m_clock.start();
    m_timer.start();
    emit changed();
}

void Playhead::pause() {
    if (isPlaying())
        seek(m_wanted);
}

void Playhead::advance() {
    m_unrounded += static_cast<double>(m_clock.restart()) / 1000 * m_extent.unitsPerSecond * m_speed;
    if (m_unrounded >= end()) {
        seek(infinity);
        return;
    }
    const double reached = std::floor(m_unrounded * m_extent.ticksPerUnit) / m_extent.ticksPerUnit;
    if (reached > m_wanted) {
        m_wanted = reached;
        emit changed();
    }
}

} // namespace sightline
