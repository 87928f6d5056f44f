#include "app/window/main_window.h"

#include "app/import/import_panel.h"
#include "app/import/sheet_preview.h"
#include "app/import/tile_preview.h"
#include "app/window/edit_commands.h"
#include "app/window/file_bars.h"
#include "app/window/keyboard.h"
#include "app/window/manual.h"
#include "app/window/palette_entries.h"
#include "app/window/start_page.h"
#include "app/window/status_line.h"
#include "app/window/top_bar.h"
#include "app/window/workbench.h"
#include "app/workspaces/answers/design_exports.h"
#include "core/formats/open_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/outline/outline.h"
#include "widgets/theme/theme.h"

#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace sightline {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* panelsKey = "window/panels";
constexpr const char* lightThemeKey = "window/lightTheme";

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

void applyChosenTheme() {
    applyTheme(QSettings{}.value(lightThemeKey).toBool() ? ThemeName::Light : ThemeName::Dark);
}

MainWindow::MainWindow()
    : m_files(m_open, *this), m_workbench(std::make_unique<Workbench>(m_open)),
      m_editCommands(std::make_unique<EditCommands>(m_open, *m_workbench)),
      m_bars(std::make_unique<FileBars>(m_open, m_files)), m_topBar(new TopBar{*m_workbench}),
      m_notice(new Notice{Notice::Look::ClosableBar}), m_pages(new QStackedWidget), m_startPage(new StartPage{m_files}),
      m_hint(yieldingLabel({}, "dim")) {
    setWindowIcon(QIcon{":/icons/sightline.svg"});
    setAcceptDrops(true);
    resize(QSize{1600, 900}.boundedTo(screen()->availableSize()));
    m_notice->setAccessibleName(tr("Message"));
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_workbench.get());
    setCentralWidget(new QWidget);
    auto* layout = new QGridLayout{centralWidget()};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar, 0, 0);
    layout->addWidget(m_bars.get(), 1, 0);
    layout->addWidget(m_pages, 2, 0);
    QVBoxLayout* messages = column(nullptr, {}, 0, {flexibleSpace, m_notice});
    layout->addLayout(messages, 2, 0); // Over the page, so that nothing shifts under the mouse.

    connect(m_workbench.get(), &Workbench::hintChanged, this,
            [this, messages] { messages->setContentsMargins(0, 0, 0, m_workbench->foldedHeight()); });
    layout->setRowStretch(2, 1);
    setStatusBar(statusLine(m_hint, m_open.workload()));

    QMenuBar& menus = m_topBar->menus();
    addFileMenu();
    m_editMenu = menus.addMenu(tr("&Edit"));
    addViewMenu();
    m_toolsMenu = menus.addMenu(tr("&Tools"));
    addRunMenu();
    addHelpMenu();
    m_workbench->outline().setContextActions(m_editCommands->thingCommands());

    connectMessages();
    connectImports();
    connect(&m_files, &DocumentFiles::opened, m_workbench.get(), &Workbench::activateLikeliest);
    connect(&m_files, &DocumentFiles::opened, this, &MainWindow::showTitle);
    connect(&m_files, &DocumentFiles::saved, this, &MainWindow::showTitle);
    connect(&m_files, &DocumentFiles::saved, &m_workbench->exports(), &DesignExports::exportAfterSave);
    connect(&m_open.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(m_workbench.get(), &Workbench::activeChanged, this, &MainWindow::showWorkbench);
    connect(m_workbench.get(), &Workbench::hintChanged, m_hint, &QLabel::setText);
    connect(m_topBar, &TopBar::paletteAsked, this, &MainWindow::find);

    m_open.load(starterDocument());
    showTitle();
    showStartPage();
}

MainWindow::~MainWindow() {
    // A field that loses the focus, or the history as it is emptied, would otherwise call into a window half gone.
    if (QWidget* field = focusWidget())
        field->clearFocus();
    m_open.blockSignals(true);
    m_open.history().blockSignals(true);
}

void MainWindow::rememberLayout() {
    m_remembersLayout = true;
    restoreGeometry(QSettings{}.value(geometryKey).toByteArray());
}

Status MainWindow::runCommand(const QString& name) {
    std::vector<std::string> known;
    for (const CommandPalette::Entry& entry : paletteEntries(m_topBar->menus(), *m_workbench, m_open)) {
        if (entry.name.compare(name, Qt::CaseInsensitive) == 0) {
            entry.run();
            return success;
        }
        known.push_back(entry.name.toStdString());
    }
    return Error{.cause = "no command is named " + quote(name.toStdString()) + didYouMean(name.toStdString(), known)};
}

bool MainWindow::focusNextPrevChild(bool isForward) {
    QWidget* stop = nextTabStop(*this, isForward);
    if (stop)
        stop->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return stop != nullptr;
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!m_hasLaidOut && m_pages->currentWidget() != m_startPage)
        showWorkbench();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDiscard());
    if (!event->isAccepted() || !m_remembersLayout)
        return;
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    if (m_hasLaidOut)
        settings.setValue(panelsKey, m_workbench->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question about unsaved changes does not hold up the program that was dragged from.
    QMetaObject::invokeMethod(
        this,
        [this, path = droppedFile(*event)] {
            if (m_pages->currentWidget() != m_startPage && isImportable(path.toStdU16String()))
                m_files.importFrom(path);
            else
                m_files.open(path);
        },
        Qt::QueuedConnection);
}

void MainWindow::addFileMenu() {
    QMenu* menu = m_topBar->menus().addMenu(tr("&File"));
    menu->addAction(m_commands.add({tr("New"), "new", {QKeySequence::New}}, [this] { m_files.startNew(); }));
    menu->addAction(m_commands.add({tr("Open…"), "open", {QKeySequence::Open}}, [this] { m_files.askToOpen(); }));
    m_recentMenu = menu->addMenu(tr("Open recent"));
    connect(menu, &QMenu::aboutToShow, this, &MainWindow::listRecentFiles);
    menu->addAction(m_commands.add({tr("Open a game's trace…")}, [this] { m_files.askToOpenTrace(); }));
    QMenu* sampleMenu = menu->addMenu(tr("Open a sample"));
    for (const Sample& sample : samples())
        sampleMenu->addAction(m_commands.add({sample.title}, [this, sample] { m_files.openSample(sample); }));
    menu->addAction(m_commands.add({tr("Import a level, a map or a table…"), "import", {Qt::CTRL | Qt::Key_I}},
                                   [this] { m_files.askToImport(); }));
    menu->addSeparator();
    menu->addAction(m_commands.add({tr("Save"), "save", {QKeySequence::Save}}, [this] { m_files.save(); }));
    menu->addAction(
        m_commands.add({tr("Save as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { m_files.askToSave(); }));
    menu->addActions(m_workbench->exports().actions());
    menu->addSeparator();
    menu->addAction(m_commands.add({tr("Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));
}

void MainWindow::addViewMenu() {
    QMenu* menu = m_topBar->menus().addMenu(tr("&View"));
    for (std::size_t index = 0; index < m_workbench->workspaces().size(); ++index) {
        const CommandSpec command{tr("%1 workspace").arg(m_workbench->workspaces()[index]->title()),
                                  {},
                                  {QKeySequence{QString{"Ctrl+%1"}.arg(index + 1)}}};
        menu->addAction(m_commands.add(command, [this, index] { m_workbench->activate(index); }));
    }
    menu->addAction(m_commands.add({tr("Read why"), {}, {Qt::Key_F7}}, [this] { m_workbench->showWhy(); }));
    menu->addAction(m_commands.add({tr("List the problems")}, [this] { m_workbench->showProblems(); }));
    menu->addAction(m_commands.add({tr("List the checks")}, [this] { m_workbench->showChecks(); }));
    menu->addAction(m_commands.add({tr("Open the first failing check"), {}, {Qt::Key_F8}},
                                   [this] { m_workbench->showFirstFailure(); }));
    menu->addAction(m_commands.add({tr("Hide the design's note")}, [this] { m_bars->hideNotes(); }));
    menu->addAction(m_commands.add({tr("Start page")}, [this] { showStartPage(); }));
    menu->addSeparator();
    menu->addActions(m_workbench->panelToggles());
    menu->addAction(m_commands.add({tr("Reset the panels"), "reset"}, [this] { m_workbench->resetPanels(); }));
    menu->addSeparator();
    menu->addAction(m_commands.addToggle({tr("Light theme")}, theme().name == ThemeName::Light, [this](bool light) {
        QSettings{}.setValue(lightThemeKey, light);
        applyChosenTheme();
        m_workbench->active().update();
    }));
}

void MainWindow::addRunMenu() {
    QMenu* menu = m_topBar->menus().addMenu(tr("&Run"));
    menu->addActions(m_workbench->transport().actions());
    menu->addSeparator();
    menu->addAction(m_commands.add({tr("Cancel what is being computed"), {}, {Qt::SHIFT | Qt::Key_Escape}}, [this] {
        if (m_open.workload().isBusy())
            emit m_open.workload().cancelled();
    }));
}

void MainWindow::addHelpMenu() {
    QMenu* menu = m_topBar->menus().addMenu(tr("&Help"));
    menu->addAction(m_commands.add({tr("Find a command, a thing or a field"), "search", {Qt::CTRL | Qt::Key_K}},
                                   [this] { find(); }));
    menu->addAction(m_commands.add({tr("Manual"), "ask", {Qt::Key_F1}}, [this] {
        Manual::of(*this).showPage(m_pages->currentWidget() == m_startPage ? "README.md"
                                                                           : m_workbench->active().manualPage());
    }));
    menu->addAction(m_commands.add({tr("About Sightline")}, [this] {
        m_notice->setMessage(
            Message{tr("Sightline %1, built with Qt %2, Bullet, Assimp, Qhull, libcsv, libgit2, pugixml, "
                       "libspng, zlib, zstd, glm and QCustomPlot.")
                        .arg(QLatin1String{SIGHTLINE_VERSION}, QLatin1String{qVersion()})});
    }));
}

void MainWindow::connectMessages() {
    const auto showError = [this](const QString& text) {
        m_notice->setMessage(Message{.text = text, .isError = true});
    };
    const auto dismiss = [this] { m_notice->setMessage({}); };
    connect(&m_open, &OpenDocument::refused, this, showError);
    connect(&m_files, &DocumentFiles::failed, this, showError);
    connect(&m_open, &OpenDocument::informed, this,
            [this](const QString& news) { m_notice->setMessage(Message{news}); });
    connect(&m_open.workload(), &Workload::failed, this,
            [showError](const QString& reason) { showError(tr("The results could not be computed: %1").arg(reason)); });
    connect(&m_open.workload(), &Workload::cancelled, this, [this, dismiss] {
        m_notice->setMessage(
            Message{tr("Cancelled. What is shown may be out of date."), tr("Compute again"), [this, dismiss] {
                        dismiss();
                        emit m_open.changed();
                    }});
    });

    connect(&m_open.history(), &QUndoStack::indexChanged, this, dismiss);
    connect(&m_open, &OpenDocument::chosen, this, dismiss);
    connect(&m_open, &OpenDocument::messageOutdated, this, dismiss);
    connect(&m_files, &DocumentFiles::opened, this, dismiss);
    connect(&m_files, &DocumentFiles::saved, this, dismiss);
}

void MainWindow::connectImports() {
    auto* panel = new ImportPanel{m_open};
    m_workbench->floatOverView(panel);
    connect(&m_files, &DocumentFiles::levelRead, panel, &ImportPanel::begin);
    const auto show = [this](const Path& thing) {
        m_workbench->goTo(thing);
        showWorkbench();
    };
    connect(&m_files, &DocumentFiles::imported, this, show);
    connect(panel, &ImportPanel::imported, this, show);

    connect(m_workbench.get(), &Workbench::traceWanted, &m_files, &DocumentFiles::askToOpenTrace);
    connect(&m_files, &DocumentFiles::traceChosen, this, [this](const QString& path) {
        if (m_pages->currentWidget() == m_startPage && m_open.document() == starterDocument())
            m_files.startEmpty(); // Its level would only mislead.
        m_workbench->openTrace(path);
    });

    auto* tiles = new TilePreview{m_open};
    m_workbench->coverView(tiles);
    connect(tiles, &TilePreview::imported, this, show);
    connect(m_workbench.get(), &Workbench::activeChanged, tiles, &QWidget::hide);
    connect(&m_files, &DocumentFiles::tileMapRead, this, [this, tiles](const TileSource& map, const QString& fileName) {
        m_workbench->activateFor({"grids", ""});
        showWorkbench();
        tiles->begin(map, fileName);
    });

    auto* preview = new SheetPreview{m_open};
    m_workbench->coverView(preview);
    connect(preview, &SheetPreview::imported, this, show);
    connect(preview, &SheetPreview::mapWanted, &m_files, &DocumentFiles::importLastAsMap);
    connect(m_workbench.get(), &Workbench::activeChanged, preview, &QWidget::hide);
    connect(m_workbench.get(), &Workbench::importWanted, &m_files, &DocumentFiles::askToImport);
    connect(&m_files, &DocumentFiles::sheetRead, this, [this, preview](const Sheet& sheet, const QString& fileName) {
        m_workbench->activateFor({"weapons", ""});
        showWorkbench();
        const Selection subjects = m_workbench->active().subjects();
        const std::string weapon =
            std::ranges::find(subjects, "weapons", [](const Path& each) { return each.key(0); })->name();
        preview->begin(sheet, fileName, weapon.empty() ? QFileInfo{fileName}.completeBaseName().toStdString() : weapon);
    });
}

void MainWindow::showWorkbench() {
    m_pages->setCurrentWidget(m_workbench.get());
    m_topBar->setWorkspace(m_workbench->activeIndex());
    // A command's keys work while it is in a menu, so only those of what is in view are.
    m_editMenu->addActions(m_editCommands->actions());
    m_toolsMenu->clear();
    m_toolsMenu->addActions(m_workbench->active().commands().actions());
    m_editMenu->setEnabled(true);
    m_toolsMenu->setEnabled(true);
    m_workbench->active().view()->setFocus();
    // The panels' sizes mean something only once the window has its own.
    if (isVisible() && !std::exchange(m_hasLaidOut, true)) {
        m_workbench->resetPanels();
        if (m_remembersLayout)
            m_workbench->restoreState(QSettings{}.value(panelsKey).toByteArray());
    }
}

void MainWindow::showStartPage() {
    m_pages->setCurrentWidget(m_startPage);
    m_startPage->setFocus();
    m_bars->hideNotes();
    m_topBar->setWorkspace({});
    m_workbench->transport().drive(nullptr);
    for (QMenu* menu : {m_editMenu, m_toolsMenu}) {
        menu->clear();
        menu->setEnabled(false);
    }
    m_hint->setText(tr("Open a sample, start a design, or drop a design, a level, a map or a table here"));
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Sightline").arg(m_files.title().replace("[*]", "[*][*]")));
    setWindowModified(!m_open.history().isClean());
}

void MainWindow::listRecentFiles() {
    m_recentMenu->clear();
    for (const QString& path : DocumentFiles::recent())
        m_recentMenu->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                                [this, path] { m_files.open(path); });
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

void MainWindow::find() {
    listRecentFiles();
    auto* palette = findChild<CommandPalette*>({}, Qt::FindDirectChildrenOnly);
    (palette ? palette : new CommandPalette{this, tr("Find a command, a thing or a field")})
        ->offer(m_pages->currentWidget() == m_startPage ? menuEntries(m_topBar->menus())
                                                        : paletteEntries(m_topBar->menus(), *m_workbench, m_open));
}

} // namespace sightline
