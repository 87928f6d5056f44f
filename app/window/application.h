#pragma once

#include <QApplication>

namespace sightline {

/// Tells the windows when their own thread runs out of memory. To abort would lose the document.
class Application final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace sightline
