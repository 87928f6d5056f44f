#include "app/import/source_watch.h"

#include "app/document/open_document.h"
#include "core/formats/levels/source_merge.h"
#include "core/io/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QApplication>
#include <QFileDialog>

namespace sightline {
namespace {

QString fileNameOf(const std::filesystem::path& location) {
    return qt(displayName(location.filename()));
}

bool isMissing(const LevelFile& file) {
    return !file.stamp.written.isValid();
}

/// A mesh that is broken, as a half-written one is, does not replace a good one. One that is gone becomes a problem.
Document withFileFollowed(Document document, const LevelFile& file) {
    for (const auto& [name, held] : MeshFiles{document.meshes})
        if (held->location == file.location && file.mesh && (file.level || isMissing(file) || !held->fault.empty()))
            document.meshes.edit(name) = file.mesh;
    for (const std::string& scene : file.level ? scenesFollowing(document, file.location) : std::vector<std::string>{})
        document = withSourceMerged(std::move(document), scene, *file.level);
    return document;
}

bool differOnlyInMeshes(Document one, const Document& other) {
    one.meshes = other.meshes;
    return one == other;
}

} // namespace

SourceWatch::SourceWatch(OpenDocument& document) : m_open(document), m_worker(document.workload(), tr("Updating")) {
    // Asking is surer than being told: exporters replace a file, or write it over several seconds.
    m_timer.start(std::chrono::milliseconds{400});
    connect(&m_timer, &QTimer::timeout, this, &SourceWatch::poll);
    connect(&document, &OpenDocument::changed, this, &SourceWatch::followNewSettings);
    connect(&document.workload(), &Workload::cancelled, this, &SourceWatch::giveUp);
}

void SourceWatch::startAfresh(const std::vector<LevelFile>& read) {
    m_worker.cancel();
    m_files.clear();
    m_followed.clear();
    m_waiting.clear();
    m_last.reset();
    for (const LevelFile& file : read)
        remember(file);
    emit warned({});
}

void SourceWatch::remember(const LevelFile& file) {
    m_files.insert_or_assign(file.location, file);
    if (file.mesh && (file.level || isMissing(file)))
        m_open.meshes().keep(file.mesh);
}

void SourceWatch::followAfresh() {
    m_followed.clear();
    followNewSettings();
}

void SourceWatch::followNewSettings() {
    const Document& document = m_open.document();
    for (const auto& [name, mesh] : document.meshes)
        if (!m_files.contains(mesh->location))
            remember({mesh->location, FileStamp::of(mesh->location), levelOfMesh(mesh), mesh});
    Locations due;
    for (const auto& [name, scene] : m_open.isDragging() ? Named<Scene>{} : document.scenes) {
        const std::filesystem::path* location = scene.source ? document.sources.find(scene.source->file) : nullptr;
        if (!location)
            continue;
        const Settings settings{*location, scene.source->scale, scene.source->isZUp};
        if (std::exchange(m_followed[name], settings) != settings)
            due.insert(*location);
    }
    if (!due.empty())
        follow(due);
}

void SourceWatch::poll() {
    if (isBusy() || m_open.isDragging() || QApplication::activeModalWidget())
        return;
    Locations due = m_waiting;
    const auto look = [&](const std::filesystem::path& location) {
        // A file that is still being written differs from one look to the next.
        const FileStamp stamp = FileStamp::of(location);
        const bool isSteady = std::exchange(m_polled[location], stamp) == stamp;
        if (const auto known = m_files.find(location);
            isSteady && known != m_files.end() && known->second.stamp != stamp)
            due.insert(location);
    };
    Locations watched;
    for (const auto& [name, location] : m_open.document().sources)
        watched.insert(location);
    for (const auto& [name, mesh] : m_open.document().meshes)
        watched.insert(mesh->location);
    std::ranges::for_each(watched, look);
    due.empty() ? followNewSettings() : follow(due);
}

void SourceWatch::follow(const Locations& locations) {
    m_waiting.insert(locations.begin(), locations.end());
    // An exporter may pause where the file still reads, but lacks its last things. If nothing has been edited since
    // the last update, merging from before it brings such things back with all that the designer did to them.
    const Document start = m_open.document();
    const bool repeatsLast = m_last && m_last->locations == m_waiting && m_last->after == start;
    m_worker.submit([this, start, known = m_files,
                     update = Update{m_waiting, repeatsLast ? m_last->before : start}](const JobContext& job) mutable {
        std::vector<LevelFile> files;
        update.after = update.before;
        for (const std::filesystem::path& location : update.locations) {
            const auto earlier = known.find(location);
            const bool isKnown =
                earlier != known.end() && earlier->second.level && earlier->second.stamp == FileStamp::of(location);
            files.push_back(isKnown ? earlier->second : LevelFile::read(location, job.part(0, 0.9)));
            if (!files.back().level)
                update.before = update.after = start;
        }
        for (const LevelFile& file : files)
            update.after = withFileFollowed(std::move(update.after), file);
        return [this, files, start, update] { finish(files, start, update); };
    });
}

void SourceWatch::finish(const std::vector<LevelFile>& files, const Document& start, Update update) {
    for (const LevelFile& file : files) {
        update.warnings += newWarningsIn(file);
        remember(file);
    }
    update.after = m_open.meshes().withFilesRead(std::move(update.after), m_open.folder());
    if (m_open.isDragging() || isBusy()) // The next poll, or the job that has already started, takes it up.
        return;
    if (update.after != start)
        finishTyping();
    if (m_open.document() != start)
        return follow({});
    m_waiting.clear();
    if (update.after != start)
        apply(files, std::move(update));
    else if (!update.warnings.empty())
        emit m_open.informed(update.warnings.join(' '));
    std::optional<Message> warning;
    for (const LevelFile& file : files)
        warning = warning ? warning : warningAbout(file);
    emit warned(warning);
}

void SourceWatch::apply(const std::vector<LevelFile>& files, Update update) {
    const Document start = m_open.document();
    // A level that is only being looked at has nothing to save, and nor has a design whose text stays the same.
    const bool staysSaved =
        m_open.history().isClean() && (m_open.file().empty() || differOnlyInMeshes(start, update.after));
    QStringList names;
    QStringList changes;
    for (const LevelFile& file : files)
        names << fileNameOf(file.location);
    for (const auto& [name, scene] : update.after.scenes)
        changes << qt(changesBetween(start.scenes.at(name), scene));
    changes.removeAll("");
    m_open.replace(tr("Update from %1").arg(names.join(", ")), update.after);
    if (staysSaved)
        m_open.history().setClean();
    m_last = std::move(update);
    if (std::ranges::none_of(files, [](const LevelFile& file) { return static_cast<bool>(file.level); }))
        return;
    const QString what = names.join(", ") + (changes.empty() ? "" : ": " + changes.join("; "));
    emit m_open.informed(
        (QStringList{tr("Updated from %1. Undo takes that back.").arg(what)} + m_last->warnings).join(' '));
}

QStringList SourceWatch::newWarningsIn(const LevelFile& file) const {
    const auto earlier = m_files.find(file.location);
    if (!file.level || earlier == m_files.end() || !earlier->second.level)
        return {};
    // Its lines move with every edit above them.
    const auto withoutLines = [](const std::string& warning) {
        return warning.substr(warning.starts_with("line") ? warning.find(':') : 0);
    };
    QStringList warnings;
    for (const std::string& warning : file.level->warnings)
        if (std::ranges::count(earlier->second.level->warnings, withoutLines(warning), withoutLines) == 0)
            warnings << tr("Warning: %1").arg(sentenceOf(warning));
    return warnings;
}

void SourceWatch::giveUp() {
    if (!isBusy() || m_waiting.empty())
        return;
    m_worker.cancel();
    const Locations cancelled = std::exchange(m_waiting, {});
    for (const std::filesystem::path& location : cancelled)
        remember({location, FileStamp::of(location), importCancelled()});
    emit warned(Message{
        tr("The update from %1 was cancelled, so the scene may be out of date.").arg(fileNameOf(*cancelled.begin())),
        tr("Update now"), [this, cancelled] { follow(cancelled); }});
}

std::optional<Message> SourceWatch::warningAbout(const LevelFile& file) {
    const auto showsAsProblem = [&](const auto& held) { return held.value == file.mesh; };
    if (file.level || std::ranges::any_of(m_open.document().meshes, showsAsProblem))
        return std::nullopt;
    const QString name = fileNameOf(file.location);
    if (isMissing(file))
        return Message{tr("%1 is not where it was, so the scene stays as it is.").arg(name), tr("Locate the file…"),
                       [this, location = file.location] { askToLocate(location); }};
    return Message{.text = tr("The scene stays as it is until its file can be read. %1")
                               .arg(sentenceOf(file.level.error().in(name.toStdString()).message())),
                   .isError = true};
}

void SourceWatch::askToLocate(const std::filesystem::path& missing) {
    const std::filesystem::path chosen =
        QFileDialog::getOpenFileName(QApplication::activeWindow(), tr("Locate %1").arg(fileNameOf(missing)),
                                     QFileInfo{m_open.folder()}.filePath(),
                                     tr("Levels (*%1)").arg(qt(endingOf(missing))))
            .toStdU16String();
    if (chosen.empty())
        return;
    m_open.apply(tr("Locate a level's file"),
                 withSourceMoved(m_open.document(), missing, folderOf(chosen) / chosen.filename()));
    followNewSettings();
}

} // namespace sightline
