#include "app/document/disk_watch.h"

#include "app/document/open_document.h"
#include "core/io/document_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QApplication>
#include <QFileInfo>

namespace sightline {

DiskWatch::DiskWatch(OpenDocument& document) : m_open(document) {
    // Asking is surer than being told: Git and most editors replace a file, which ends a watch on it.
    m_timer.start(std::chrono::milliseconds{400});
    connect(&m_timer, &QTimer::timeout, this, &DiskWatch::poll);
    connect(&document, &OpenDocument::savedChanged, this, [this] {
        m_known = FileStamp::of(m_open.file());
        ask({});
    });
}

bool DiskWatch::holdsBackSave() {
    const Document before = m_open.document();
    if (FileStamp::of(m_open.file()) != m_known)
        look();
    return m_isAsking || m_open.document() != before;
}

QString DiskWatch::fileName() const {
    return QFileInfo{m_open.file()}.fileName();
}

void DiskWatch::poll() {
    // A file that is still being written differs from one look to the next.
    const bool isSteady = std::exchange(m_polled, FileStamp::of(m_open.file())) == m_polled;
    if (isSteady && m_polled != m_known && !m_open.isDragging() && !QApplication::activeModalWidget())
        look();
}

std::optional<Document> DiskWatch::readTheirs() {
    m_known = FileStamp::of(m_open.file());
    Result<Document> theirs = loadDocument(m_open.file());
    if (theirs)
        return *std::move(theirs);
    m_open.history().resetClean(); // What is open may now be the only good copy.
    if (QFileInfo{m_open.file()}.exists()) {
        ask(Message{tr("The file has changed on disk, and cannot be read: %1")
                        .arg(sentenceOf(theirs.error().in(fileName().toStdString()).message())),
                    tr("Keep what is open here"), [this] { keepMine(); }, true});
    } else {
        ask({});
        m_open.refuse(tr("%1 is no longer on the disk. It is still open here, so save it to keep it.").arg(fileName()));
    }
    return std::nullopt;
}

void DiskWatch::look() {
    const std::optional<Document> theirs = readTheirs();
    if (!theirs)
        return;
    finishTyping();
    const Document withFilesRead = m_open.meshes().withFilesRead(*theirs, m_open.folder());
    if (withFilesRead == m_open.document())
        markSavedAsRead();
    else if (withFilesRead == m_open.saved())
        ask({});
    else if (m_open.document() == m_open.saved())
        reload(*theirs);
    else
        askWhichToKeep();
}

void DiskWatch::askWhichToKeep() {
    const auto reloadNewest = [this] {
        if (const std::optional<Document> theirs = readTheirs())
            reload(*theirs);
    };
    ask(Message{.text =
                    tr("%1 has changed on disk, and you have unsaved edits. Undo can bring them back after a reload.")
                        .arg(fileName()),
                .remedy = tr("Reload"),
                .run = reloadNewest,
                .alternative = tr("Keep my edits"),
                .runAlternative = [this] { keepMine(); }});
}

void DiskWatch::keepMine() {
    m_open.history().resetClean();
    ask({});
}

void DiskWatch::markSavedAsRead() {
    const FileStamp asRead = m_known;
    m_open.markSaved(m_open.file());
    m_known = asRead; // A change that came while the file was being read is still to be seen.
}

void DiskWatch::reload(const Document& theirs) {
    m_open.replace(tr("Reload"), theirs);
    markSavedAsRead();
    emit m_open.informed(tr("%1 changed on disk, and was reloaded. Undo takes that back.").arg(fileName()));
    emit reloaded();
}

void DiskWatch::ask(const std::optional<Message>& question) {
    if (std::exchange(m_isAsking, question.has_value()) && !question)
        emit m_open.messageOutdated(); // A save that was held back no longer is.
    emit asked(question);
}

} // namespace sightline
