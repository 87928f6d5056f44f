#pragma once

#include "app/run/live_result.h"
#include "widgets/scene/scene_frame.h"

namespace sightline {

/// Keeps the blast map that a frame calls for: a coarse one at once, and finer ones for as long as nothing changes.
class BlastMapper {
public:
    BlastMapper(OpenDocument& document, std::function<void()> arrived)
        : m_map(document, &BlastMap::of, std::move(arrived)) {}

    /// The newest that there is, which may be an edit behind. Null if the frame calls for none.
    std::shared_ptr<const BlastMap> mapFor(const SceneFrame& frame);

private:
    LiveResult<BlastMap::Request, BlastMap> m_map;
    bool m_isRefining = false;
};

} // namespace sightline
