#include "app/document/document_files.h"

#include "app/document/open_document.h"
#include "app/document/reopenable_text.h"
#include "app/document/whole_write.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/import/open_file.h"
#include "core/model/limits.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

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

} // namespace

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
    const FileStamp asRead = FileStamp::of(path);
    MeshShelf meshes;
    // The open document goes only once the file has been read.
    const auto openWith = [&](const auto& read, const auto& begin) {
        if (!read)
            emit failed(tr("Could not open %1").arg(qt(read.error().message())));
        const bool isOpen = read && begin(*read);
        if (isOpen)
            remember(file.absoluteFilePath());
        return isOpen;
    };
    const auto startWith = [&](Document document, const std::function<void()>& then) {
        if (!replace(std::move(document), file.completeBaseName(), {}, std::move(meshes)))
            return false;
        then();
        m_document.markSaved({});
        return true;
    };
    switch (kindOf(location)) {
    case FileKind::Level:
        return openWith(readLevel(location, meshes),
                        [&](const ImportedLevel& level) { return startWith({}, [&] { emit levelRead(level); }); });
    case FileKind::Sheet:
        return openWith(parseFile(location, parseSheet), [&](const Sheet& sheet) {
            return startWith({}, [&] { emit sheetRead(sheet, file.fileName()); });
        });
    case FileKind::TileMap:
        return openWith(readTileMap(location), [&](const TileSource& map) {
            return startWith({}, [&] { emit tileMapRead(map, file.fileName()); });
        });
    case FileKind::Trace:
        return openWith(checkedSize(location, limits::recordingBytes), [&](std::uintmax_t /*size*/) {
            emit traceChosen(file.absoluteFilePath());
            return true;
        });
    case FileKind::Document:
        return openWith(openFile(location, meshes), [&](const Document& document) {
            if (!replace(document, file.completeBaseName(), file.absoluteFilePath(), std::move(meshes)))
                return false;
            if (FileStamp::of(path) != asRead) // Its meshes, or a question about unsaved changes, may have taken long.
                m_watch.look();
            return true;
        });
    default:
        return openWith(importFile({}, location, meshes),
                        [&](const Imported& grid) { return startWith(withRoutesToWatch(grid.added), [] {}); });
    }
}

bool DocumentFiles::restore(const RecoveryCopy& copy) {
    const Result<Document> recovered = copy.document();
    if (!recovered) {
        emit failed(tr("Could not recover %1").arg(qt(recovered.error().message())));
        return false;
    }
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
    const auto fail = [this](const Error& error) { emit failed(tr("Could not import %1").arg(qt(error.message()))); };
    m_lastRead = path;
    m_document.meshes().dropStale();
    const FileKind kind = kindOf(location);
    if (kind == FileKind::Level) {
        const auto level = readLevel(location, m_document.meshes());
        level ? emit levelRead(*level) : fail(level.error());
    } else if (kind == FileKind::Sheet) {
        const auto sheet = parseFile(location, parseSheet);
        sheet ? emit sheetRead(*sheet, QFileInfo{path}.fileName()) : fail(sheet.error());
    } else if (kind == FileKind::TileMap) {
        const auto map = readTileMap(location);
        map ? emit tileMapRead(*map, QFileInfo{path}.fileName()) : fail(map.error());
    } else if (const auto grid = importFile(m_document.document(), location, m_document.meshes())) {
        m_document.apply(tr("Import"), withRoutesToWatch(grid->added));
        emit imported(grid->added.things.front());
    } else {
        fail(grid.error());
    }
}

void DocumentFiles::askToImport() {
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Import"), usualFolder(),
                                     tr("Levels, maps and tables (%1);;All files (*)").arg(importablePatterns()));
    if (!path.isEmpty())
        importFrom(path);
}

void DocumentFiles::importLastAsMap() {
    if (const auto map = readTileMap(m_lastRead.toStdU16String()))
        emit tileMapRead(*map, QFileInfo{m_lastRead}.fileName());
    else
        emit failed(tr("Could not import %1").arg(qt(map.error().message())));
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

bool DocumentFiles::replace(Document document, const QString& title, const QString& path, MeshShelf meshes) {
    finishEditing();
    const bool hadChanges = !m_document.history().isClean();
    if (!mayDiscard())
        return false;
    // The changes may just have been saved to the very file that is being opened.
    const bool isStale = hadChanges && m_document.history().isClean() && path == savedPath() && !path.isEmpty();
    m_title = title;
    if (isStale)
        document = m_document.document();
    m_document.load(std::move(document), folderOf(QFileInfo{path.isEmpty() ? title : path}.filesystemFilePath()),
                    std::move(meshes));
    m_document.markSaved(path.toStdU16String());
    emit opened();
    return true;
}

bool DocumentFiles::write(const QString& path) {
    finishEditing();
    if (kindOf(path.toStdU16String()) != FileKind::Document) {
        emit failed(tr("Could not save %1: that ending is another format's. Use .sightline.").arg(path));
        return false;
    }
    const QFileInfo file{path};
    const std::filesystem::path folder = folderOf(path.toStdU16String());
    const Result<std::string> text = reopenableText(m_document.meshes().stocked(m_document.document(), folder));
    if (!text) {
        emit failed(tr("Not saved, since it would not open again: %1").arg(qt(text.error().message())));
        return false;
    }
    if (file.absoluteFilePath() == savedPath() && m_watch.holdsBackSave()) {
        emit failed(tr("Not saved, since the file has changed on disk. First say which to keep."));
        return false;
    }
    if (const Status written = writeWhole(path, QByteArray::fromStdString(*text)); !written) {
        emit failed(tr("Could not save %1").arg(qt(written.error().message())));
        return false;
    }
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
