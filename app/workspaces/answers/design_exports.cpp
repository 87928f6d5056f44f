#include "app/workspaces/answers/design_exports.h"

#include "app/document/exports.h"
#include "app/run/scene_playback.h"
#include "core/base/text.h"
#include "core/formats/export_formats.h"
#include "core/io/files.h"
#include "core/io/platform.h"
#include "core/io/trace_writer.h"
#include "core/model/things/thing_names.h"
#include "core/sim/simulation.h"
#include "widgets/common/text.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

/// Returns what keeps a design from being exported, or an empty text.
QString exportObstacle(const Document& design) {
    const std::vector<Problem> problems = findProblems(design);
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    return error == problems.end()
               ? QString{}
               : DesignExports::tr("In %1: %2").arg(qt(placeOf(design, error->path)), sentenceOf(error->cause));
}

/// Returns why it failed, or an empty text.
QString exportToOwnFolders(const ExportJob& job) try {
    if (QString cause = exportObstacle(job.document); !cause.isEmpty())
        return cause;
    const auto paths = exportAgain(job);
    return paths ? QString{} : qt(paths.error().message()) + '.';
} catch (const std::bad_alloc&) { // It must not end the program.
    return DesignExports::tr("There is not enough memory for it.");
}

} // namespace

DesignExports::DesignExports(OpenDocument& document, const ScenePlayback& player, QWidget& window)
    : m_open(document), m_player(player), m_window(window), m_worker(document.workload()),
      m_report(add({tr("Write a report…"), "report", {}, tr("One HTML page of the design, with its plots and checks.")},
                   [this] { exportAs("report"); })),
      m_menu(addMenu({tr("Export"), "export"}, [this] {
          add({tr("Export for Godot…")}, [this] { exportAs("godot"); });
          add({tr("Export for Unreal…")}, [this] { exportAs("unreal"); });
          add({tr("Export for Unity…")}, [this] { exportAs("unity"); });
          QAction* stop = add({tr("Stop exporting at each save")}, [this] {
              Document design = m_open.document();
              design.exports = {};
              m_open.apply(tr("Stop exporting at each save"), std::move(design));
          });
          connect(&m_open, &OpenDocument::changed, stop,
                  [this, stop] { stop->setEnabled(m_open.document().exports != ExportFolders{}); });
          addSeparator();
          add({tr("Export the scene as glTF…")}, [this] { exportAs("gltf"); });
          add({tr("Export the scene as GLB…")}, [this] { exportAs("glb"); });
          add({tr("Export the scene as a Quake map…")}, [this] { exportAs("map"); });
          add({tr("Export the scene's run as a trace…")}, [this] { exportTrace(); });
          addSeparator();
          add({tr("Export the JSON Schema…")}, [this] { exportAs("schema"); });
      })) {
    connect(&document.workload(), &Workload::cancelled, &m_worker, &Worker::cancel);
    connect(&document, &OpenDocument::loaded, this, [this] { ++m_designsOpened; });
    m_afterSaves.setMaxThreadCount(1);
}

void DesignExports::exportAs(std::string_view format) {
    const DesignFormat& chosen = *std::ranges::find(designFormats(), format, &DesignFormat::key);
    const Document document = m_open.document();
    if (const QString cause = exportObstacle(document); !cause.isEmpty() && format != "schema")
        return m_open.refuse(tr("Nothing was exported. %1").arg(cause));
    const std::string shownTitle = title().empty() && !chosen.folder ? tr("Design").toStdString() : title();
    const std::string subject = chosen.isOfScene ? sceneName() : shownTitle;
    if (chosen.isOfScene && subject.empty())
        return m_open.refuse(tr("This design has no scene to export."));
    const QString place =
        chosen.folder ? QFileDialog::getExistingDirectory(
                            &m_window, tr("Export for %1 into a folder").arg(qt(chosen.name)),
                            qt(displayName(document.exportPlaces.findOrDefault(document.exports.*chosen.folder))))
                      : askWhereToExport(m_window, format == "schema" ? "sightline.schema" : qt(subject),
                                         qt(chosen.ending.substr(1)));
    const ExportJob wanted{document, subject};
    if (!chosen.folder)
        return writeDesign(chosen, wanted, place);
    submit(place, [this, &chosen, wanted, place](const JobContext& job) {
        return [this, &chosen, wanted, place,
                atRisk = filesAtRisk(chosen, {wanted.document, wanted.subject, job}, place.toStdU16String())] {
            if (atRisk.empty())
                return writeDesign(chosen, wanted, place);
            // The question comes later, so that the status bar does not show work going on behind it.
            QTimer::singleShot(0, this, [this, &chosen, wanted, place, atRisk] {
                if (mayReplace(atRisk))
                    writeDesign(chosen, wanted, place);
            });
        };
    });
}

bool DesignExports::mayReplace(std::span<const std::string> files) const {
    constexpr std::size_t mostNamed = 8;
    QMessageBox question{QMessageBox::NoIcon, tr("Replace files"),
                         tr("Replace %1 that this design did not export, or that someone has edited?")
                             .arg(qt(counted(files.size(), "file"))),
                         QMessageBox::Yes | QMessageBox::Cancel, &m_window};
    question.setInformativeText(qt(fmt::format("{}{}", fmt::join(files | std::views::take(mostNamed), "\n"),
                                               files.size() > mostNamed ? "\n…" : "")));
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Yes)->setText(tr("Replace"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Yes;
}

void DesignExports::writeDesign(const DesignFormat& format, const ExportJob& wanted, const QString& place) {
    const auto afterwards = [this, &format, wanted, place, design = m_designsOpened] {
        QString news;
        for (const std::string& warning : format.warnings ? format.warnings(wanted) : std::vector<std::string>{})
            news += "; " + qt(warning);
        if (!format.folder || design != m_designsOpened)
            return news;
        remember(format, place);
        return news + tr(". Each save will export there again.");
    };
    write(
        place,
        [&format, wanted, place](const JobContext& job) -> Result<std::size_t> {
            const auto paths = exportDesign(format, {wanted.document, wanted.subject, job}, place.toStdU16String());
            return paths ? Result<std::size_t>{paths->size()} : paths.error();
        },
        afterwards);
}

void DesignExports::remember(const DesignFormat& format, const QString& folder) {
    Document design = m_open.document();
    const std::filesystem::path place = realPath(folder.toStdU16String());
    const std::string& name = design.exports.*format.folder = displayName(place.lexically_proximate(m_open.folder()));
    design.exportPlaces.edit(name) = place;
    if (design.exports != m_open.document().exports)
        m_open.apply(tr("Export at each save"), std::move(design));
}

void DesignExports::exportAfterSave() {
    if (m_open.document().exportPlaces.empty())
        return;
    m_afterSaves.start([this, job = ExportJob{m_open.document(), title()}] {
        const QString folders = qt(fmt::to_string(fmt::join(job.document.exportPlaces.names(), "” and “")));
        QMetaObject::invokeMethod(this, [this, folders, failure = exportToOwnFolders(job)] {
            if (failure.isEmpty())
                emit m_open.informed(tr("Saved, and exported to the folder “%1”.").arg(folders));
            else
                m_open.refuse(tr("Saved, but not exported. %1").arg(failure));
        });
    });
}

void DesignExports::exportTrace() {
    const std::string scene = sceneName();
    if (scene.empty())
        return m_open.refuse(tr("This design has no scene to export."));
    const QString place = askWhereToExport(m_window, qt(scene), "jsonl");
    write(place,
          [document = m_open.document(), scene, place,
           seed = m_player.seed()](const JobContext& job) -> Result<std::size_t> {
              const Status written =
                  replaceFile(std::filesystem::path{place.toStdU16String()}, [&](std::ostream& out) -> Status {
                      TraceWriter writer{out};
                      const auto run = simulate(document, scene, {.seed = seed, .sink = &writer}, job);
                      if (!run || job.stop_requested())
                          return run ? Error{} : run.error();
                      return success;
                  });
              return written ? Result<std::size_t>{1} : written.error();
          });
}

void DesignExports::submit(const QString& place, Worker::Job job) {
    if (place.isEmpty())
        return;
    if (m_worker.isBusy())
        return m_open.refuse(tr("Another export is still being written."));
    m_worker.submit(std::move(job));
}

void DesignExports::write(const QString& place, std::function<Result<std::size_t>(const JobContext&)> work,
                          std::function<QString()> afterwards) {
    submit(place, [this, place, afterwards = std::move(afterwards), work = std::move(work)](const JobContext& job) {
        return [this, place, afterwards, count = work(job)] {
            if (!count)
                return m_open.refuse(tr("Could not export %1").arg(qt(count.error().message())));
            const QString more = afterwards ? afterwards() : QString{};
            emit m_open.informed(
                tr("Wrote %1 to %2").arg(qt(counted(*count, "file")), QDir::toNativeSeparators(place)) + more);
        };
    });
}

std::string DesignExports::title() const {
    return displayName(m_open.file().stem());
}

std::string DesignExports::sceneName() const {
    const Named<Scene>& scenes = m_open.document().scenes;
    return scenes.find(m_player.sceneName()) ? m_player.sceneName() : scenes.empty() ? "" : scenes[0].name;
}

} // namespace sightline
