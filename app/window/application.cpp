#include "app/window/application.h"

#include "app/window/main_window.h"

namespace sightline {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        for (QWidget* widget : topLevelWidgets())
            if (auto* window = qobject_cast<MainWindow*>(widget))
                window->document().workload().runOutOfMemory();
        return true;
    }
}

} // namespace sightline
