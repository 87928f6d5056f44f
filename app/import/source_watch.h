#pragma once

#include "app/import/level_file.h"
#include "app/run/worker.h"
#include "widgets/common/notice.h"

#include <set>

namespace sightline {

class OpenDocument;

/// Keeps the open document up to date with its scenes' sources and its mesh files. It reads and merges on a worker,
/// and each update is one undo step.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    explicit SourceWatch(OpenDocument& document);

    /// For another document, whose files these are as far as they have been read.
    void startAfresh(const std::vector<LevelFile>& read);
    /// Takes a file that has just been read, so that it is not read again until it changes.
    void remember(const LevelFile& file);
    /// Merges every source again, as when the document has been reloaded.
    void followAfresh();
    [[nodiscard]] bool isBusy() const { return m_worker.isBusy(); }

signals:
    /// Says why a scene is behind its file. With none, the last reason no longer stands.
    void warned(const std::optional<sightline::Message>& warning);

private:
    using Locations = std::set<std::filesystem::path>;
    /// A source's location, its scale, and whether Z is up.
    using Settings = std::tuple<std::filesystem::path, double, bool>;

    struct Update {
        Locations locations;
        Document before;
        Document after;
        QStringList warnings; ///< Those that the files did not give before.
    };

    void followNewSettings();
    void poll();
    void follow(const Locations& locations);
    void finish(const std::vector<LevelFile>& files, const Document& start, Update update);
    void apply(const std::vector<LevelFile>& files, Update update);
    [[nodiscard]] QStringList newWarningsIn(const LevelFile& file) const;
    void giveUp();
    [[nodiscard]] std::optional<Message> warningAbout(const LevelFile& file);
    void askToLocate(const std::filesystem::path& missing);

    OpenDocument& m_open;
    std::map<std::filesystem::path, LevelFile> m_files;
    std::map<std::filesystem::path, FileStamp> m_polled;
    std::map<std::string, Settings> m_followed; ///< By scene.
    Locations m_waiting;                        ///< Those whose update has yet to be applied.
    std::optional<Update> m_last;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace sightline
