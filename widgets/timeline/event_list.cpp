#include "widgets/timeline/event_list.h"

#include "core/trace/event_text.h"
#include "widgets/common/text.h"
#include "widgets/timeline/lanes.h"

namespace sightline {

EventList::EventList() : ResultTable(tr("Events")) {
    setColumns({{tr("time"), 90}, {tr("event"), 110, Qt::AlignLeft}, {tr("what happened"), 0, Qt::AlignLeft}});
    setRun(nullptr);
}

void EventList::setRun(const std::shared_ptr<const SceneRun>& run) {
    setEmptyText(run && run->isTraced() ? tr("The trace has no events yet.")
                                        : tr("Nothing happens yet. Place a grenade or a guard, or script a shot."));
    setRows(run ? run->recording.notable().size() : 0, [run](std::size_t index, std::size_t part) {
        const Event& event = run->recording[run->recording.notable()[index]];
        if (part == 0)
            return ResultCell{qt(clockText(event.time)), Tone::Dim};
        return part == 1 ? ResultCell{qt(event.type()), toneOf(event)}
                         : ResultCell{qt(summaryOf(run->recording.names(), event))};
    });
}

} // namespace sightline
