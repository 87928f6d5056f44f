#pragma once

#include "app/run/live.h"
#include "widgets/scene/stage.h"

namespace sightline {

/// Keeps the blast map that a stage calls for: a coarse one at once, and finer ones for as long as nothing changes.
class BlastMapper {
public:
    BlastMapper(OpenDocument& document, std::function<void()> arrived)
        : m_map(document, &BlastMap::of, std::move(arrived)) {}

    /// The newest that there is, which may be an edit behind. Null if the stage calls for none.
    std::shared_ptr<const BlastMap> mapFor(const Stage& stage);

private:
    Live<BlastMap::Request, BlastMap> m_map;
    bool m_isRefining = false;
};

} // namespace sightline
