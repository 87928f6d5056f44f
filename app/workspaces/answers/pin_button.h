#pragma once

#include "app/document/open_document.h"

#include <QToolButton>

namespace sightline {

/// Offers the results in view, and makes the one that is chosen a check which holds it as it is now.
class PinButton : public QToolButton {
    Q_OBJECT

public:
    /// To be kept, a result is held on both sides. To be solved for, it is held on the side that is worse.
    enum class Purpose : std::uint8_t { Keep, Solve };

    PinButton(OpenDocument& document, std::function<std::vector<Check>()> results, Purpose purpose = Purpose::Keep);

    void offer();

signals:
    void pinned(const sightline::Path& check);

private:
    void pin(Check question);

    OpenDocument& m_open;
    std::function<std::vector<Check>()> m_results;
    Purpose m_purpose;
    Worker m_worker;
};

} // namespace sightline
