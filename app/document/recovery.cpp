#include "app/document/recovery.h"

#include "app/document/file_stamp.h"
#include "app/document/open_document.h"
#include "app/document/reopenable_text.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "widgets/common/text.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sightline {
namespace {

// A copy is one line of JSON that says where it came from, and then the document.

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sightline/recovery";
}

/// However long a lock has been held, it is stale only once its process has gone.
bool claimed(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Result<Document> RecoveryCopy::document() const {
    return parseFile(path.toStdU16String(),
                     [](std::string_view text) { return parseDocument(text.substr(text.find('\n') + 1)); });
}

bool RecoveryCopy::isBehindItsFile() const {
    return FileStamp::of(file).text() != fileStamp;
}

void RecoveryCopy::discard() const {
    if (!QFile::moveToTrash(path))
        QFile::remove(path);
}

std::vector<RecoveryCopy> RecoveryCopy::abandoned() {
    std::vector<RecoveryCopy> copies;
    for (const QFileInfo& found : recoveryFolder().entryInfoList({"*.recovery"}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(found.filePath() + ".lock");
        QFile copy{found.filePath()};
        if (!claimed(*lock) || !copy.open(QIODevice::ReadOnly))
            continue;
        const auto origin = parseJson(copy.readLine().toStdString());
        const auto textOf = [&](const char* key) {
            return origin && origin->find(key) && origin->find(key)->text() ? qt(*origin->find(key)->text())
                                                                            : QString{};
        };
        copies.push_back({found.filePath(), textOf("title"), textOf("file"), textOf("folder"), found.lastModified(),
                          textOf("stamp"), lock});
    }
    for (const QFileInfo& lock : recoveryFolder().entryInfoList({"*.lock"}, QDir::Files))
        if (QLockFile stale{lock.filePath()}; !QFile::exists(lock.filePath().chopped(5)))
            claimed(stale); // And letting go removes it.
    return copies;
}

Autosave::Autosave(OpenDocument& document, std::function<QString()> title)
    : m_open(document), m_title(std::move(title)),
      m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery")),
      m_lock(m_path + ".lock") {
    m_timer.start(interval);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_writing.valid() || m_writing.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
            keepUp();
    });
    connect(&document, &OpenDocument::savedChanged, this, [this] {
        m_fileStamp = FileStamp::of(m_open.file()).text();
        keepUp();
    });
}

Autosave::~Autosave() {
    if (m_writing.valid())
        m_writing.wait();
    QFile::remove(m_path);
}

bool Autosave::takeOver(const RecoveryCopy& copy) {
    m_fileStamp = copy.fileStamp; // So that after another crash it is still known to be behind its file.
    keepUp();
    if (!collect())
        return false;
    QFile::remove(copy.path);
    return true;
}

void Autosave::keepUp() {
    collect();
    if (m_open.history().isClean() && !m_open.isDragging()) {
        m_keptText = {};
        if (std::exchange(m_kept, std::nullopt))
            QFile::remove(m_path);
        return;
    }
    if (std::exchange(m_kept, m_open.document()) != m_open.document())
        m_keptText = std::async(std::launch::deferred, reopenableText, m_open.document());
    else if (!m_hasFailed)
        return;
    if (!m_lock.isLocked() && recoveryFolder().mkpath("."))
        claimed(m_lock);
    const Value origin = Value::Object{{"title", m_title().toStdString()},
                                       {"file", displayName(m_open.file())},
                                       {"stamp", m_fileStamp.toStdString()},
                                       {"folder", displayName(m_open.folder())}};
    m_writing = std::async(std::launch::async, [path = m_path, origin, keptText = m_keptText] {
        const Result<std::string>& text = keptText.get();
        return text ? replaceFile(path.toStdU16String(), toJson(origin) + '\n' + *text, Readers::Owner) : text.error();
    });
}

/// Waits for the last write, and says so the first time that one fails.
bool Autosave::collect() {
    if (!m_writing.valid())
        return !m_hasFailed;
    const Status written = m_writing.get();
    if (!std::exchange(m_hasFailed, !written) && !written)
        m_open.refuse(tr("No copy for recovery can be kept, so save often. %1").arg(qt(written.error().message())));
    return !m_hasFailed;
}

} // namespace sightline
