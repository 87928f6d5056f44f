#pragma once

#include "app/document/recovery.h"

#include <QWidget>

namespace sightline {

class DocumentFiles;
class Notice;

/// The bars under the menus, which stay until they are answered: work to recover, a file that has changed on disk, a
/// level's file that cannot be followed, and the notes of a design that has just been opened.
class FileBars : public QWidget {
    Q_OBJECT

public:
    FileBars(OpenDocument& document, DocumentFiles& files);

    /// Starts to autosave, and offers what earlier editors left unsaved.
    void keepWorkSafe();
    void hideNotes();

private:
    void offerNextCopy();

    OpenDocument& m_open;
    DocumentFiles& m_files;
    std::optional<Autosave> m_autosave;
    std::vector<RecoveryCopy> m_copies;
    Notice* m_recovery;
    Notice* m_notes;
};

} // namespace sightline
