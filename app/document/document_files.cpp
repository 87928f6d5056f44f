#include "app/document/document_files.h"

#include "app/document/open_document.h"
#include "app/document/reopenable_text.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include <ranges>

namespace sightline {
namespace {

constexpr const char* recentKey = "recentFiles";

void remember(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList paths = DocumentFiles::recent();
    paths.prepend(path);
    paths.removeDuplicates();
    QSettings{}.setValue(recentKey, paths.mid(0, mostRecent));
}

/// For a file dialog: "*.map *.png".
QString importablePatterns() {
    QStringList patterns;
    for (const std::string_view ending : importableEndings())
        patterns << '*' + qt(ending);
    return patterns.join(' ');
}

std::filesystem::path locationOf(const QFileInfo& file) {
    return folderOf(file.filesystemFilePath()) / file.filesystemFilePath().filename();
}

std::vector<std::filesystem::path> meshesNamedBy(const Document& document, const std::filesystem::path& folder) {
    std::set<std::string> names;
    for (const auto& [sceneName, scene] : document.scenes)
        for (const auto& [name, object] : scene.objects)
            if (object.shape == Shape::Mesh && isMeshFile(located(object.file, {})))
                names.insert(object.file);
    std::vector<std::filesystem::path> locations;
    std::ranges::transform(names, std::back_inserter(locations),
                           [&](const std::string& name) { return located(name, folder); });
    return locations;
}

} // namespace

DocumentFiles::DocumentFiles(OpenDocument& document, QWidget& window)
    : m_document(document), m_window(window), m_watch(document), m_sources(document),
      m_reader(document.workload(), tr("Reading")) {
    connect(&m_watch, &DiskWatch::reloaded, &m_sources, &SourceWatch::followAfresh);
    connect(&document.workload(), &Workload::cancelled, this, [this] {
        if (!m_reader.isBusy())
            return;
        m_reader.cancel();
        // It comes later, so that it takes the place of the window's general word on cancelling.
        const QString news = tr("Stopped reading %1. Nothing has changed.").arg(QFileInfo{m_lastRead}.fileName());
        QTimer::singleShot(0, this, [this, news] { emit m_document.informed(news); });
    });
}

void DocumentFiles::startNew() {
    replace(starterDocument(), tr("Untitled"), {});
}

void DocumentFiles::startEmpty() {
    replace({}, tr("Untitled"), {});
}

void DocumentFiles::openSample(const Sample& sample) {
    replace(sample.document(), sample.title, {});
}

bool DocumentFiles::open(const QString& path) {
    m_lastRead = path;
    const QFileInfo file{path};
    const std::filesystem::path location{path.toStdU16String()};
    // The open document goes only once the file has been read.
    switch (kindOf(location)) {
    case FileKind::Level:
        openLevel(file);
        return true;
    case FileKind::Document:
        return openDesign(file);
    case FileKind::Sheet: {
        const auto sheet = parseFile(location, parseSheet);
        return sheet ? startFrom(file, {}, [&] { emit sheetRead(*sheet, file.fileName()); })
                     : failToOpen(sheet.error());
    }
    case FileKind::TileMap: {
        const auto map = readTileMap(location);
        return map ? startFrom(file, {}, [&] { emit tileMapRead(*map, file.fileName()); }) : failToOpen(map.error());
    }
    case FileKind::Trace:
        if (const auto size = checkedSize(location, limits::recordingBytes); !size)
            return failToOpen(size.error());
        emit traceChosen(file.absoluteFilePath());
        remember(file.absoluteFilePath());
        return true;
    case FileKind::GameTables: {
        MeshCache meshes;
        const auto tables = importFile({}, location, meshes);
        return tables ? startFrom(file, {}, [&] { takeGameTables(*tables, file); }) : failToOpen(tables.error());
    }
    default: {
        MeshCache meshes;
        const auto grid = importFile({}, location, meshes);
        return grid ? startFrom(file, withRoutesToWatch(grid->added), [] {}) : failToOpen(grid.error());
    }
    }
}

void DocumentFiles::readLevels(std::vector<std::filesystem::path> locations,
                               std::function<void(const LevelFiles&)> then) {
    m_reader.submit([locations = std::move(locations), then = std::move(then)](const JobContext& job) {
        LevelFiles files;
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(locations.size());
        };
        for (std::size_t index = 0; index < locations.size() && !job.stop_requested(); ++index)
            files.push_back(LevelFile::read(locations[index], job.part(share(index), share(index + 1))));
        return [then, files = std::move(files)] { then(files); };
    });
}

void DocumentFiles::openLevel(const QFileInfo& file) {
    readLevels({locationOf(file)}, [this, file](const LevelFiles& read) {
        const Result<ImportedLevel>& level = read.front().level;
        level ? startFrom(
                    file, {}, [&] { emit levelRead(*level); }, read)
              : failToOpen(level.error());
    });
}

bool DocumentFiles::openDesign(const QFileInfo& file) {
    const FileStamp asRead = FileStamp::of(file.filePath());
    const Result<Document> document = loadDocument(file.filesystemFilePath());
    if (!document)
        return failToOpen(document.error());
    const auto begin = [this, file, asRead, design = *document](const LevelFiles& meshes) {
        if (!replace(design, file.completeBaseName(), file.absoluteFilePath(), meshes))
            return false;
        remember(file.absoluteFilePath());
        // Its meshes, or a question about unsaved changes, may have taken long.
        if (FileStamp::of(file.filePath()) != asRead)
            m_watch.look();
        return true;
    };
    std::vector<std::filesystem::path> meshes = meshesNamedBy(*document, folderOf(file.filesystemFilePath()));
    if (meshes.empty())
        return begin({});
    readLevels(std::move(meshes), begin);
    return true;
}

bool DocumentFiles::startFrom(const QFileInfo& file, Document document, const std::function<void()>& fill,
                              const LevelFiles& read) {
    if (!replace(std::move(document), file.completeBaseName(), {}, read))
        return false;
    fill();
    m_document.markSaved({});
    remember(file.absoluteFilePath());
    return true;
}

bool DocumentFiles::fail(const QString& reason) {
    emit failed(reason);
    return false;
}

bool DocumentFiles::failToOpen(const Error& error) {
    return fail(tr("Could not open %1").arg(qt(error.message())));
}

void DocumentFiles::failToImport(const Error& error) {
    fail(tr("Could not import %1").arg(qt(error.message())));
}

bool DocumentFiles::restore(const RecoveryCopy& copy) {
    const Result<Document> recovered = copy.document();
    if (!recovered)
        return fail(tr("Could not recover %1").arg(qt(recovered.error().message())));
    const Result<Document> saved = copy.file.isEmpty() ? Document{} : loadDocument(copy.file.toStdU16String());
    if (!replace(saved ? *saved : Document{}, copy.title, copy.file))
        return false;
    m_document.moveTo(copy.folder.toStdU16String());
    m_document.replace(tr("Recover"), *recovered);
    emit opened();
    if (!saved)
        m_watch.look();
    else if (copy.isBehindItsFile())
        m_watch.askWhichToKeep();
    return true;
}

void DocumentFiles::askToOpen() {
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open"), usualFolder(),
        tr("Designs, traces, levels, maps and tables (*.sightline *.jsonl %1);;All files (*)")
            .arg(importablePatterns()));
    if (!path.isEmpty())
        open(path);
}

void DocumentFiles::askToOpenTrace() {
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a trace"), usualFolder(),
                                                      tr("Traces (*.jsonl);;All files (*)"));
    if (!path.isEmpty())
        emit traceChosen(path);
}

void DocumentFiles::importFrom(const QString& path) {
    const std::filesystem::path location{path.toStdU16String()};
    m_lastRead = path;
    const FileKind kind = kindOf(location);
    if (kind == FileKind::Level) {
        readLevels({locationOf(QFileInfo{path})}, [this](const LevelFiles& read) {
            const LevelFile& file = read.front();
            if (!file.level)
                return failToImport(file.level.error());
            finishEditing();
            m_sources.remember(file);
            emit levelRead(*file.level);
        });
    } else if (kind == FileKind::Sheet) {
        const auto sheet = parseFile(location, parseSheet);
        sheet ? emit sheetRead(*sheet, QFileInfo{path}.fileName()) : failToImport(sheet.error());
    } else if (kind == FileKind::TileMap) {
        importLastAsMap();
    } else if (endingOf(location) == ".json" || kind == FileKind::GameTables) {
        finishEditing();
        const auto tables = importFile(m_document.document(), location, m_document.meshes());
        tables ? takeGameTables(*tables, QFileInfo{path}) : failToImport(tables.error());
    } else if (const auto grid = importFile(m_document.document(), location, m_document.meshes())) {
        m_document.apply(tr("Import"), withRoutesToWatch(grid->added));
        emit imported(grid->added.things.front());
    } else {
        failToImport(grid.error());
    }
}

void DocumentFiles::takeGameTables(const Imported& tables, const QFileInfo& file) {
    constexpr std::size_t mostNamed = 6;
    const auto& [document, things] = tables.added;
    QStringList names;
    for (const Path& thing : things | std::views::take(mostNamed))
        names << qt(thing.name());
    if (things.size() > mostNamed)
        names << tr("and %1 more").arg(things.size() - mostNamed);
    QStringList news{things.empty() ? tr("Nothing in %1 differs from this design.").arg(file.fileName())
                                    : tr("Added or changed: %1. Undo takes that back.").arg(names.join(", "))};
    for (const std::string& warning : tables.warnings)
        news << tr("Warning: %1").arg(sentenceOf(warning));
    if (!things.empty()) {
        m_document.replace(tr("Import"), document);
        emit imported(things.front());
    }
    emit m_document.informed(news.join(' '));
}

void DocumentFiles::askToImport() {
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Import"), usualFolder(),
                                     tr("Levels, maps and tables (%1);;All files (*)").arg(importablePatterns()));
    if (!path.isEmpty())
        importFrom(path);
}

void DocumentFiles::importLastAsMap() {
    const auto map = readTileMap(m_lastRead.toStdU16String());
    map ? emit tileMapRead(*map, QFileInfo{m_lastRead}.fileName()) : failToImport(map.error());
}

bool DocumentFiles::save() {
    return savedPath().isEmpty() ? askToSave() : write(savedPath());
}

bool DocumentFiles::askToSave() {
    QFileDialog dialog{&m_window, tr("Save as"), usualFolder(), tr("Sightline designs (*.sightline)")};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("sightline");
    dialog.selectFile(m_title + ".sightline");
    return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().front());
}

bool DocumentFiles::mayDiscard() {
    finishEditing();
    if (m_document.history().isClean())
        return true;
    QMessageBox question{QMessageBox::NoIcon, tr("Unsaved changes"), tr("Save the changes to “%1”?").arg(m_title),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window};
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList DocumentFiles::recent() {
    return QSettings{}.value(recentKey).toStringList();
}

bool DocumentFiles::replace(Document document, const QString& title, const QString& path, const LevelFiles& read) {
    finishEditing();
    const bool hadChanges = !m_document.history().isClean();
    if (!mayDiscard())
        return false;
    // The changes may just have been saved to the very file that is being opened.
    const bool isStale = hadChanges && m_document.history().isClean() && path == savedPath() && !path.isEmpty();
    m_title = title;
    if (isStale)
        document = m_document.document();
    m_reader.cancel();
    m_sources.startAfresh(read);
    MeshCache meshes;
    for (const LevelFile& file : read)
        if (file.mesh)
            meshes.keep(file.mesh);
    m_document.load(std::move(document), folderOf(QFileInfo{path.isEmpty() ? title : path}.filesystemFilePath()),
                    std::move(meshes));
    m_document.markSaved(path.toStdU16String());
    emit opened();
    return true;
}

bool DocumentFiles::write(const QString& path) {
    finishEditing();
    if (kindOf(path.toStdU16String()) != FileKind::Document)
        return fail(tr("Could not save %1: that ending is another format's. Use .sightline.").arg(path));
    const QFileInfo file{path};
    const std::filesystem::path folder = folderOf(path.toStdU16String());
    const Result<std::string> text = reopenableText(m_document.meshes().withFilesRead(m_document.document(), folder));
    if (!text)
        return fail(tr("Not saved, since it would not open again: %1").arg(qt(text.error().message())));
    if (file.absoluteFilePath() == savedPath() && m_watch.holdsBackSave())
        return fail(tr("Not saved, since the file has changed on disk. First say which to keep."));
    if (const Status written = replaceFile(path.toStdU16String(), *text); !written)
        return fail(tr("Could not save %1").arg(qt(written.error().message())));
    m_title = file.completeBaseName();
    remember(file.absoluteFilePath());
    m_document.moveTo(folder);
    m_document.markSaved(file.filesystemAbsoluteFilePath());
    emit saved();
    return true;
}

void DocumentFiles::finishEditing() {
    m_document.endDrag();
    finishTyping();
}

QString DocumentFiles::savedPath() const {
    return QString::fromStdU16String(m_document.file().generic_u16string());
}

QString DocumentFiles::usualFolder() const {
    const QString nearby = savedPath().isEmpty() ? recent().value(0) : savedPath();
    return nearby.isEmpty() ? QDir::currentPath() : QFileInfo{nearby}.absolutePath();
}

} // namespace sightline
