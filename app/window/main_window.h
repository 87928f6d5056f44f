#pragma once

#include "app/commands/command_list.h"
#include "app/document/document_files.h"
#include "app/document/open_document.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace sightline {

class EditCommands;
class FileBars;
class Notice;
class StartPage;
class TopBar;
class Workbench;

/// Call it before any widget is made, since a widget keeps the typeface that it was made with.
void applyChosenTheme();

/// The editor: menus and tabs over either the start page or the workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] OpenDocument& document() { return m_open; }
    [[nodiscard]] DocumentFiles& files() { return m_files; }
    [[nodiscard]] Workbench& workbench() const { return *m_workbench; }

    [[nodiscard]] FileBars& bars() const { return *m_bars; }

    /// Takes the size and the panels of last time, and keeps them again on closing.
    void rememberLayout();
    /// Does what choosing this name in the command palette does.
    Status runCommand(const QString& name);

protected:
    bool focusNextPrevChild(bool isForward) override;
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void addRunMenu();
    void addHelpMenu();
    void connectMessages();
    void connectImports();
    void showWorkbench();
    void showStartPage();
    void showTitle();
    void listRecentFiles();
    void find();

    OpenDocument m_open;
    DocumentFiles m_files;
    CommandList m_commands;
    std::unique_ptr<Workbench> m_workbench; ///< Owned here, so that it goes before the document that it reads.
    std::unique_ptr<EditCommands> m_editCommands;
    std::unique_ptr<FileBars> m_bars;
    TopBar* m_topBar;
    Notice* m_notice;
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    QLabel* m_hint;
    QMenu* m_editMenu = nullptr;
    QMenu* m_toolsMenu = nullptr;
    QMenu* m_recentMenu = nullptr;
    bool m_remembersLayout = false;
    bool m_hasLaidOut = false;
};

} // namespace sightline
