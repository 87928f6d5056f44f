#pragma once

#include "app/commands/command_list.h"
#include "app/document/open_document.h"
#include "core/base/result.h"

#include <QThreadPool>

namespace sightline {

class ScenePlayback;
struct DesignFormat;

/// The commands that write the design for an engine or a review, and the scene's run as a trace.
class DesignExports : public CommandList {
    Q_OBJECT

public:
    /// Its questions are put over `window`.
    DesignExports(OpenDocument& document, const ScenePlayback& player, QWidget& window);

    [[nodiscard]] QAction* report() const { return m_report; }
    [[nodiscard]] QAction* menu() const { return m_menu; }
    /// Exports to the folders that the design remembers.
    void exportAfterSave();

private:
    void exportAs(std::string_view format);
    void exportTrace();
    void remember(const DesignFormat& format, const QString& folder);
    /// Returns what keeps the design from being exported, or an empty text.
    [[nodiscard]] QString obstacle() const;
    /// On a worker. `work` gives the number of files that it wrote.
    void write(const QString& place, std::function<Result<std::size_t>(const JobContext&)> work,
               const QString& warnings = {});
    /// It is empty until the design has been saved.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string sceneName() const;

    OpenDocument& m_open;
    const ScenePlayback& m_player;
    QWidget& m_window;
    Worker m_worker;
    QAction* m_report;
    QAction* m_menu;
    QThreadPool m_afterSaves; ///< Unlike a Worker, it finishes its work when the window closes.
};

} // namespace sightline
