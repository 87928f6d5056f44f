#include "app/window/launch.h"

#include "app/window/file_bars.h"
#include "app/window/main_window.h"
#include "app/window/workbench.h"
#include "app/workspaces/scene/view_memory.h"
#include "core/base/text.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>
#include <fmt/format.h>

#include <system_error>

namespace sightline {
namespace {

constexpr int badInput = 2;

/// Tells the windows when their own thread runs out of memory. To abort would lose the document.
class Application final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            for (QWidget* widget : topLevelWidgets())
                if (auto* window = qobject_cast<MainWindow*>(widget))
                    window->document().workload().runOutOfMemory();
            return true;
        }
    }
};

struct LaunchOptions {
    QStringList files; ///< A trace comes last.
    std::optional<std::size_t> workspace;
    std::string selection;
    std::optional<double> time;
    std::optional<QSize> size;
    QString screenshot;
    QStringList commands;
    QStringList overrides;
};

int reportBadInput(const QString& message) {
    printAsUtf8();
    try {
        fmt::print(stderr, "sightline: {}\n", message.toStdString());
    } catch (const std::system_error&) {
        // An editor that was started from the desktop may have nowhere to print.
    }
    return badInput;
}

Result<LaunchOptions> parseOptions(const QStringList& arguments) {
    const QStringList workspaces{"grid", "weapon", "scene", "ai", "answers", "trace", "playtest"};
    QCommandLineParser parser;
    parser.setApplicationDescription("An editor and visual debugger for level and combat designers.");
    parser.addPositionalArgument("FILE", "A .sightline document, or a level, a map or a table of weapons to import.",
                                 "[FILE]");
    parser.addPositionalArgument("TRACE", "A game's .jsonl trace, to play over it.", "[TRACE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"workspace", "Start in grid, weapon, scene, ai, answers, trace or playtest.", "NAME"},
                       {"select", "Select the thing of this name.", "NAME"},
                       {"time", "Put the playhead at this many seconds, or in the grid at this step.", "T"},
                       {"do", "Run this command, as Ctrl+K names it, once there are results. May repeat.", "COMMAND"},
                       {"set", "Change a field, as one undo step: weapons.rifle.rpm=700. May repeat.", "FIELD=VALUE"},
                       {"size", "The window's size, such as 1366x768.", "WxH"},
                       {"screenshot", "Wait for the results, save a picture of the window and exit.", "OUT.png"}});
    if (!parser.parse(arguments))
        return Error{.cause = parser.errorText().toStdString()};
    parser.process(arguments);
    const auto misread = [&](const char* flag, const char* wanted) {
        return Error{.place = std::string{"--"} + flag,
                     .cause = fmt::format("expected {}, but got {}", wanted, quote(parser.value(flag).toStdString()))};
    };
    QStringList files = parser.positionalArguments();
    const auto isDesign = [](const QString& file) { return kindOf(file.toStdU16String()) != FileKind::Trace; };
    const auto traces = std::ranges::stable_partition(files, isDesign).size();
    if (traces > 1 || files.size() > static_cast<qsizetype>(traces) + 1)
        return Error{.cause = "give one file at most, and one trace"};
    LaunchOptions options{.files = files,
                          .selection = parser.value("select").toStdString(),
                          .time = parseNumber(parser.value("time").toStdString()),
                          .screenshot = parser.value("screenshot"),
                          .commands = parser.values("do"),
                          .overrides = parser.values("set")};
    if (parser.isSet("time") && options.time.value_or(-1) < 0)
        return misread("time", "a number of at least 0");
    if (parser.isSet("workspace")) {
        options.workspace = workspaces.indexOf(parser.value("workspace").toLower());
        if (!workspaces.contains(parser.value("workspace"), Qt::CaseInsensitive))
            return misread("workspace", "grid, weapon, scene, ai, answers, trace or playtest");
    }
    if (parser.isSet("size")) {
        const auto sides = QRegularExpression{"^([1-9]\\d{2,3})[xX×]([1-9]\\d{2,3})$"}.match(parser.value("size"));
        if (!sides.hasMatch())
            return misread("size", "a width and a height from 100 to 9999, such as 1366x768");
        options.size = QSize{sides.captured(1).toInt(), sides.captured(2).toInt()};
    }
    return options;
}

/// Of several things with the name, one that the active workspace shows comes first.
Status selectNamed(MainWindow& window, const std::string& name, bool staysInWorkspace) {
    const Document& document = window.document().document();
    std::vector<Path> things = namedThings(document);
    std::ranges::stable_partition(things, [&](const Path& each) { return window.workbench().active().shows(each); });
    std::vector<std::string> names(things.size());
    std::ranges::transform(things, names.begin(), [&](const Path& thing) { return labelOf(document, thing); });
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return Error{.place = "--select", .cause = "nothing is named " + quote(name) + didYouMean(name, names)};
    const Path& thing = things[static_cast<std::size_t>(found - names.begin())];
    staysInWorkspace ? window.document().select({thing}) : window.workbench().goTo(thing);
    return success;
}

Status arrange(MainWindow& window, const LaunchOptions& options) {
    for (const QString& assignment : options.overrides) {
        const Result<Document> changed = withOverride(window.document().document(), assignment.toStdString());
        if (!changed)
            return changed.error().in("--set");
        window.document().replace(QObject::tr("Set a field"), *changed);
    }
    // Whoever asks for a certain view knows the design.
    if (options.workspace || options.time || !options.selection.empty() || !options.commands.empty())
        window.bars().hideNotes();
    if (options.workspace)
        window.workbench().activate(*options.workspace);
    else if (!options.selection.empty() || options.time)
        window.workbench().activateLikeliest();
    if (!options.selection.empty())
        if (Status selected = selectNamed(window, options.selection, options.workspace.has_value()); !selected)
            return selected;
    if (Playhead* playhead = window.workbench().active().playhead(); playhead && options.time)
        playhead->seek(*options.time);
    return success;
}

/// Returns once the file is open and its levels are up to date, or with false if that fails or is given up. If it
/// takes long, the window shows meanwhile, with the progress and a way to cancel.
bool openAndWait(MainWindow& window, const QString& file) {
    bool isGivenUp = false;
    QTimer patience;
    patience.callOnTimeout(&window, &QWidget::show);
    patience.setSingleShot(true);
    patience.start(std::chrono::milliseconds{400});
    const auto giveUp = [&] { isGivenUp = true; };
    QObject::connect(&window.files(), &DocumentFiles::failed, &patience, giveUp);
    QObject::connect(&window.document().workload(), &Workload::cancelled, &patience, giveUp);
    if (!window.files().open(file))
        return false;
    while (window.files().isReading() && (patience.isActive() || window.isVisible()))
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return !isGivenUp && !window.files().isReading();
}

int saveScreenshot(QWidget& window, const QString& path) {
    QBuffer bytes;
    if (!window.grab().save(&bytes, qPrintable(QFileInfo{path}.suffix())))
        return reportBadInput(path + ": a picture cannot have that ending; use .png");
    const Status written = replaceFile(path.toStdU16String(), bytes.data().toStdString());
    return written ? 0 : reportBadInput(qt(written.error().message()));
}

/// Runs each command and then takes the picture, if there is to be one. Each waits until no work has been in progress
/// for a moment, in which a 3D view also goes from its draft to its smooth picture.
void actWhenSettled(MainWindow& window, QStringList commands, const QString& picture) {
    auto* quiet = new QTimer{&window};
    quiet->start(std::chrono::milliseconds{400});
    QObject::connect(&window.document().workload(), &Workload::busyChanged, quiet, qOverload<>(&QTimer::start));
    QObject::connect(quiet, &QTimer::timeout, &window,
                     [&window, quiet, commands = std::move(commands), picture]() mutable {
                         if (window.document().workload().isBusy())
                             return;
                         if (!commands.empty()) {
                             if (const Status done = window.runCommand(commands.takeFirst()); !done)
                                 QApplication::exit(reportBadInput("--do: " + qt(done.error().cause)));
                             return;
                         }
                         quiet->deleteLater();
                         if (!picture.isEmpty())
                             QApplication::exit(saveScreenshot(window, picture));
                     });
}

} // namespace

int launch(int argc, char** argv) {
    const Application application{argc, argv};
    QApplication::setOrganizationName("Sightline");
    QApplication::setApplicationName("Sightline");
    QApplication::setDesktopFileName("sightline");
    QApplication::setApplicationVersion(SIGHTLINE_VERSION);
    const auto options = parseOptions(QApplication::arguments());
    if (!options)
        return reportBadInput(qt(options.error().message()));
    const bool isUnattended = !options->screenshot.isEmpty();

    if (isUnattended)
        ViewMemory::leaveSettingsAlone();
    applyChosenTheme();
    MainWindow window;
    if (options->size)
        window.resize(*options->size);
    else if (!isUnattended)
        window.rememberLayout();
    if (!isUnattended)
        window.bars().keepWorkSafe();
    const auto reporting = QObject::connect(&window.files(), &DocumentFiles::failed, &reportBadInput);
    const bool opened =
        std::ranges::all_of(options->files, [&](const QString& file) { return openAndWait(window, file); });
    QObject::disconnect(reporting);
    if (!opened && isUnattended)
        return badInput;
    if (!opened && window.files().isReading())
        return 0; // The designer closed it while the file was being read.
    if (const Status arranged = opened ? arrange(window, *options) : success; !arranged)
        return reportBadInput(qt(arranged.error().message()));

    window.show();
    actWhenSettled(window, options->commands, options->screenshot);
    return QApplication::exec();
}

} // namespace sightline
