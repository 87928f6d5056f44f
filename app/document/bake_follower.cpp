#include "app/document/bake_follower.h"

#include "core/world/bake.h"

namespace sightline {

BakeFollower::BakeFollower(OpenDocument& document) : m_open(document), m_worker(document.workload()) {
    connect(&document.history(), &QUndoStack::indexChanged, this, &BakeFollower::follow);
    connect(&document, &OpenDocument::loaded, this, &BakeFollower::follow);
}

void BakeFollower::follow() {
    // A change after an undo would throw away what can be redone.
    const auto isBaked = [](const NamedEntry<Grid>& grid) { return grid.value.baked.has_value(); };
    if (m_open.history().canRedo() || std::ranges::none_of(m_open.document().grids, isBaked))
        return m_worker.cancel();
    m_worker.submit([this, before = m_followed, stale = m_open.document()](const std::stop_token& stop) {
        return [this, stale, fresh = withGridsBakedAgain(before, stale, stop)] {
            if (m_open.isDragging() || m_open.document() != stale)
                return;
            m_followed = fresh;
            if (fresh != stale)
                m_open.amend(tr("Bake"), fresh);
        };
    });
}

} // namespace sightline
