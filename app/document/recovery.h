#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace sightline {

class OpenDocument;

/// Unsaved work that an editor left behind when it was killed, or its machine lost power.
struct RecoveryCopy {
    QString path;
    QString title;
    QString file;   ///< Empty if the design was never saved.
    QString folder; ///< From which it names its meshes and pictures.
    QDateTime written;
    QString fileStamp;                ///< Of the version that the work began from.
    std::shared_ptr<QLockFile> claim; ///< So that two editors do not both offer it.

    [[nodiscard]] Result<Document> document() const;
    [[nodiscard]] bool isBehindItsFile() const;
    /// Into the desktop's trash, where there is one.
    void discard() const;

    /// Those of editors that no longer run, the newest first.
    static std::vector<RecoveryCopy> abandoned();
};

/// Keeps a copy of the open document while it has unsaved changes. The copies are in the user's own data folder, and so
/// never in a game's repository.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds interval{1};

    Autosave(OpenDocument& document, std::function<QString()> title);
    /// The designer has saved or discarded the work by now, so its copy goes.
    ~Autosave() override;

    /// For work that has just been recovered. Its old copy goes only once this editor has its own; false if it stays.
    bool takeOver(const RecoveryCopy& copy);

private:
    void keepUp();
    bool collect();

    OpenDocument& m_open;
    std::function<QString()> m_title;
    QString m_path;
    QLockFile m_lock;
    QString m_fileStamp; ///< As the file was opened or last saved.
    std::optional<Document> m_kept;
    std::shared_future<Result<std::string>> m_keptText; ///< Made by the first write, and reused if that fails.
    std::future<Status> m_writing;
    bool m_hasFailed = false;
    QTimer m_timer;
};

} // namespace sightline
