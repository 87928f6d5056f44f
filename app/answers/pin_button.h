#pragma once

#include "app/document/open_document.h"

#include <QToolButton>

namespace sightline {

/// Offers the results in view, and makes the one that is chosen a check which holds it as it is now.
class PinButton : public QToolButton {
    Q_OBJECT

public:
    PinButton(OpenDocument& document, std::function<std::vector<Check>()> results);

    void offer();

signals:
    void pinned();

private:
    void pin(const Check& question);

    OpenDocument& m_open;
    std::function<std::vector<Check>()> m_results;
    Worker m_worker;
};

} // namespace sightline
