#pragma once

#include "app/commands/command_list.h"
#include "app/document/open_document.h"
#include "core/base/result.h"

#include <QThreadPool>

namespace sightline {

class ScenePlayback;
struct DesignFormat;
struct ExportJob;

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
    [[nodiscard]] bool mayReplace(std::span<const std::string> files) const;
    void writeDesign(const DesignFormat& format, const ExportJob& wanted, const QString& place);
    void remember(const DesignFormat& format, const QString& folder);
    /// Does nothing if `place` is empty, as it is after a dialog has been cancelled.
    void submit(const QString& place, Worker::Job job);
    /// `work` runs on a worker, and returns the number of files that it wrote. If it succeeds, what `afterwards`
    /// returns is added to the message.
    void write(const QString& place, std::function<Result<std::size_t>(const JobContext&)> work,
               std::function<QString()> afterwards = {});
    /// It is empty until the design has been saved.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string sceneName() const;

    OpenDocument& m_open;
    const ScenePlayback& m_player;
    QWidget& m_window;
    Worker m_worker;
    QAction* m_report;
    QAction* m_menu;
    int m_designsOpened = 0;  ///< By it, a slow export tells whether its design is still the open one.
    QThreadPool m_afterSaves; ///< Unlike a Worker, it finishes its work when the window closes.
};

} // namespace sightline
