#pragma once

#include "app/commands/command_list.h"
#include "app/document/open_document.h"
#include "core/base/result.h"

namespace sightline {

class ScenePlayback;

/// The commands that write the design for an engine or a review, and the scene's run as a trace.
class DesignExports : public CommandList {
    Q_OBJECT

public:
    /// Its questions are put over `window`.
    DesignExports(OpenDocument& document, const ScenePlayback& player, QWidget& window);

    [[nodiscard]] QAction* report() const { return m_report; }
    [[nodiscard]] QAction* menu() const { return m_menu; }

private:
    void exportAs(std::string_view format);
    void exportTrace();
    /// On a worker. `work` gives the number of files that it wrote.
    void write(const QString& place, std::function<Result<std::size_t>(const JobContext&)> work,
               const QString& warnings = {});
    [[nodiscard]] std::string sceneName() const;

    OpenDocument& m_open;
    const ScenePlayback& m_player;
    QWidget& m_window;
    Worker m_worker;
    QAction* m_report;
    QAction* m_menu;
};

} // namespace sightline
