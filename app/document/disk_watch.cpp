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
        m_known = stampNow();
        ask({});
    });
}

bool DiskWatch::holdsBackSave() {
    const Document before = m_open.document();
    if (stampNow() != m_known)
        look();
    return m_isAsking || m_open.document() != before;
}

DiskWatch::Stamp DiskWatch::stampNow() const {
    const QFileInfo file{m_open.file()};
    return {file.size(), file.lastModified()};
}

QString DiskWatch::fileName() const {
    return QFileInfo{m_open.file()}.fileName();
}

void DiskWatch::poll() {
    // A file that is still being written differs from one look to the next.
    const bool isSteady = std::exchange(m_polled, stampNow()) == m_polled;
    if (isSteady && m_polled != m_known && !m_open.isDragging() && !QApplication::activeModalWidget())
        look();
}

void DiskWatch::look() {
    m_known = stampNow();
    if (!QFileInfo{m_open.file()}.exists()) {
        keepMine();
        return m_open.refuse(
            tr("%1 is no longer on the disk. It is still open here, so save it to keep it.").arg(fileName()));
    }
    const Result<Document> theirs = loadDocument(m_open.file());
    if (!theirs)
        return ask(Message{tr("The file has changed on disk, and cannot be read: %1.")
                               .arg(qt(theirs.error().in(fileName().toStdString()).message())),
                           tr("Keep what is open here"), [this] { keepMine(); }, true});
    finishTyping();
    const Document stocked = m_open.meshes().stocked(*theirs, m_open.folder());
    if (stocked == m_open.document())
        m_open.markSaved(m_open.file());
    else if (stocked == m_open.saved())
        ask({});
    else if (m_open.document() == m_open.saved())
        reload();
    else
        askWhichToKeep();
}

void DiskWatch::askWhichToKeep() {
    ask(Message{.text =
                    tr("%1 has changed on disk, and you have unsaved edits. Undo can bring them back after a reload.")
                        .arg(fileName()),
                .remedy = tr("Reload"),
                .run = [this] { reload(); },
                .alternative = tr("Keep my edits"),
                .runAlternative = [this] { keepMine(); }});
}

void DiskWatch::keepMine() {
    m_open.history().resetClean();
    ask({});
}

void DiskWatch::reload() {
    const Result<Document> theirs = loadDocument(m_open.file());
    if (!theirs)
        return look();
    m_open.replace(tr("Reload"), *theirs);
    m_open.markSaved(m_open.file());
    emit m_open.informed(tr("%1 changed on disk, and was reloaded. Undo takes that back.").arg(fileName()));
}

void DiskWatch::ask(const std::optional<Message>& question) {
    if (std::exchange(m_isAsking, question.has_value()) && !question)
        emit m_open.informed({}); // A save that was held back no longer is.
    emit asked(question);
}

} // namespace sightline
