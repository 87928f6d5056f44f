#include "widgets/timeline/buffer_view.h"

#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

constexpr int ringWidth = 112;

ResultCell figureOf(RingBufferState::Fate fate) {
    const std::array figures{ResultCell{QObject::tr("waiting"), Tone::Accent},
                             ResultCell{QObject::tr("sent"), Tone::Good}, ResultCell{QObject::tr("lost"), Tone::Harm}};
    return figures.at(static_cast<std::size_t>(fate));
}

void drawRing(QPainter& painter, const QRectF& area, const RingBufferState& ring, const QString& caption) {
    constexpr std::size_t mostSlots = 360;
    const double side = std::clamp(area.height() - 40, 30.0, area.width() - 24);
    const QRectF circle = centeredOn(area.center() - QPointF{0, 9}, {side, side});
    const double span = 360.0 * 16 / static_cast<double>(ring.room);
    const auto drawSlot = [&](std::size_t slot, const QColor& color, double inset, double width) {
        painter.setPen(QPen{color, width, Qt::SolidLine, Qt::FlatCap});
        painter.drawArc(circle.adjusted(inset, inset, -inset, -inset),
                        qRound(90 * 16 - span * static_cast<double>(slot)), -qRound(span * 0.82));
    };
    for (std::size_t slot = 0; slot < std::min(ring.room, mostSlots); ++slot)
        drawSlot(slot, theme().line, 0, 9);
    for (const RingBufferState::Write& write : ring.writes) {
        const bool isLost = write.fate == RingBufferState::Fate::Lost;
        drawSlot(write.slot, theme().of(figureOf(write.fate).tone), isLost ? 8 : 0, isLost ? 3 : 9);
    }
    const auto lost = std::ranges::count(ring.writes, RingBufferState::Fate::Lost, &RingBufferState::Write::fate);
    drawText(painter, circle, Qt::AlignCenter,
             lost > 0 ? QObject::tr("%1 lost").arg(lost)
                      : QObject::tr("%1 / %2").arg(ring.writes.size()).arg(ring.room),
             lost > 0 ? theme().harm : theme().text, uiFont(12, QFont::DemiBold));
    drawText(painter, {area.left(), circle.bottom() + 7, area.width(), 16}, Qt::AlignCenter, caption, theme().dim,
             uiFont(11));
}

} // namespace

BufferView::BufferView() : m_table(new ResultTable{tr("Buffers")}) {
    m_table->setColumns({{tr("time"), 76},
                         {tr("slot"), 96, Qt::AlignLeft},
                         {tr("state"), 66, Qt::AlignLeft},
                         {tr("holds"), 0, Qt::AlignLeft}});
    row(this)->addWidget(m_table);
    connect(m_table, &ResultTable::chosen, this,
            [this](std::size_t index) { emit eventChosen(m_writes[index].event); });
}

void BufferView::setMoment(std::shared_ptr<const SceneRun> run, const std::string& actor, double time) {
    m_run = std::move(run);
    m_actor = actor;
    m_time = time;
    if (isVisible())
        fill();
}

void BufferView::showEvent(QShowEvent* /*event*/) {
    fill();
}

void BufferView::paintEvent(QPaintEvent* /*event*/) {
    if (m_rings.front().room == 0)
        return;
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    const NameId weapon = m_rings.front().weapon;
    const QRectF area{8, 0, ringWidth, 1.0 * height()};
    drawRing(painter, area, m_rings.front(),
             weapon == NameId::None ? tr("projectiles") : qt(m_run->recording.name(weapon)));
    drawRing(painter, area.translated(ringWidth, 0), m_rings.back(), tr("hits on %1").arg(qt(m_actor)));
}

void BufferView::fill() {
    const bool hasRings = m_run && m_run->scene().network && m_run->scene().actors.find(m_actor);
    m_writes.clear();
    for (const RingBuffer buffer : {RingBuffer::Projectile, RingBuffer::Hit}) {
        RingBufferState& ring = m_rings.at(static_cast<std::size_t>(buffer));
        ring =
            hasRings ? RingBufferState::of(*m_run, m_run->recording.idOf(m_actor), buffer, m_time) : RingBufferState{};
        m_writes.insert(m_writes.end(), ring.writes.begin(), ring.writes.end());
    }
    std::ranges::sort(m_writes, std::greater{}, &RingBufferState::Write::event);
    layout()->setContentsMargins(hasRings ? 2 * ringWidth + 16 : 0, 0, 0, 0);
    m_table->setEmptyText(hasRings ? tr("By now the server has no hitscan by %1, and no hit on it.").arg(qt(m_actor))
                                   : tr("Select an actor to see its buffers."));
    m_table->setRows(m_writes.size(), [run = m_run, writes = m_writes](std::size_t index, std::size_t part) {
        const Event& event = run->recording[writes[index].event];
        if (part == 0)
            return ResultCell{qt(clockText(event.time)), Tone::Dim};
        if (part == 1)
            return ResultCell{(event.as<ShotEvent>() ? tr("projectile %1") : tr("hit %1")).arg(writes[index].slot)};
        return part == 2 ? figureOf(writes[index].fate) : ResultCell{qt(writeText(*run, event))};
    });
    update();
}

} // namespace sightline
