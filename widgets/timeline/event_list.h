#pragma once

#include "core/analysis/replay/scene_run.h"
#include "widgets/common/result_table.h"

namespace sightline {

/// A run's notable events, a row for each.
class EventList : public ResultTable {
    Q_OBJECT

public:
    EventList();

    /// May be null.
    void setRun(const std::shared_ptr<const SceneRun>& run);
};

} // namespace sightline
