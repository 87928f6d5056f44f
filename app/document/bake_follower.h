#pragma once

#include "app/document/open_document.h"
#include "app/run/worker.h"

namespace sightline {

/// Bakes the baked grids again after each edit that changes their scenes, as part of that edit's undo step.
class BakeFollower : public QObject {
public:
    explicit BakeFollower(OpenDocument& document);

private:
    void follow();

    OpenDocument& m_open;
    Document m_followed; ///< The last one whose grids were up to date.
    Worker m_worker;
};

} // namespace sightline
