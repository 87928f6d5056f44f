#pragma once

#include "app/document/file_stamp.h"
#include "core/model/document.h"
#include "widgets/common/notice.h"

#include <QTimer>

namespace sightline {

class OpenDocument;

/// Notices when a pull or a script changes the open document's file. It reloads as one undo step, or asks if that
/// would set unsaved edits aside.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(OpenDocument& document);

    /// Looks now. True if a save would replace a version that the designer has not seen or has yet to answer for.
    bool holdsBackSave();
    /// For when the file may have changed just before it was opened.
    void look();
    /// For unsaved edits that were made to an earlier version than the one that was opened.
    void askWhichToKeep();

signals:
    /// With none, the last question no longer stands.
    void asked(const std::optional<sightline::Message>& question);
    void reloaded();

private:
    [[nodiscard]] QString fileName() const;
    void poll();
    /// None if the file is gone or cannot be read, which the designer is then told.
    std::optional<Document> readTheirs();
    void keepMine();
    void reload(const Document& theirs);
    void markSavedAsRead();
    void ask(const std::optional<Message>& question);

    OpenDocument& m_open;
    FileStamp m_known; ///< Of the file that was opened, saved or last looked at.
    FileStamp m_polled;
    bool m_isAsking = false;
    QTimer m_timer;
};

} // namespace sightline
