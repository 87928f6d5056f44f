#pragma once

#include "app/document/bake_follower.h"
#include "app/document/disk_watch.h"
#include "app/document/library.h"
#include "app/document/recovery.h"
#include "app/import/source_watch.h"
#include "core/formats/grids/tile_source.h"
#include "core/formats/tables/sheet.h"

#include <QObject>

namespace sightline {

class OpenDocument;
struct Imported;

/// Where the open document comes from and goes to. Nothing here loses work without asking.
class DocumentFiles : public QObject {
    Q_OBJECT
public:
    /// Its questions are put over `window`.
    DocumentFiles(OpenDocument& document, QWidget& window);

    void startNew();
    void startEmpty();
    void openSample(const Sample& sample);
    /// A file that cannot be read leaves the open document as it was. A level, or a design that has mesh files, is
    /// read on a worker: then this returns true at once, and `opened` or `failed` comes later.
    bool open(const QString& path);
    /// Opens its file as that is now, with the unsaved work on top as one undo step.
    bool restore(const RecoveryCopy& copy);
    void askToOpen();
    void askToOpenTrace();
    /// Adds a level as a scene, maps as grids, queries as routes, or a table as weapons.
    void importFrom(const QString& path);
    void askToImport();
    /// For a table that was taken for weapons.
    void importLastAsMap();
    bool save();
    bool askToSave();
    /// Offers to save any changes. False if the designer would rather stay.
    bool mayDiscard();

    [[nodiscard]] const DiskWatch& watch() const { return m_watch; }
    [[nodiscard]] const SourceWatch& sources() const { return m_sources; }
    /// Returns whether a file is still being opened, imported or followed.
    [[nodiscard]] bool isReading() const { return m_reader.isBusy() || m_sources.isBusy(); }
    [[nodiscard]] QString title() const { return m_title; }
    /// The newest first.
    static QStringList recent();

signals:
    void opened();
    void saved();
    /// Whoever hears this adds the level to the document.
    void levelRead(const sightline::ImportedLevel& level);
    /// And these offer a table or a map for import.
    void sheetRead(const sightline::Sheet& sheet, const QString& fileName);
    void tileMapRead(const sightline::TileSource& map, const QString& fileName);
    void imported(const sightline::Path& thing);
    /// The open document stays, for it to be played over.
    void traceChosen(const QString& path);
    void failed(const QString& reason);

private:
    using LevelFiles = std::vector<LevelFile>;

    void readLevels(std::vector<std::filesystem::path> locations, std::function<void(const LevelFiles&)> then);
    void openLevel(const QFileInfo& file);
    bool openDesign(const QFileInfo& file);
    void takeGameTables(const Imported& tables, const QFileInfo& file);
    /// Starts a design that has no file yet, and that `fill` then fills.
    bool startFrom(const QFileInfo& file, Document document, const std::function<void()>& fill,
                   const LevelFiles& read = {});
    /// Emits `failed`, and returns false.
    bool fail(const QString& reason);
    bool failToOpen(const Error& error);
    void failToImport(const Error& error);
    bool replace(Document document, const QString& title, const QString& path, const LevelFiles& read = {});
    bool write(const QString& path);
    void finishEditing();
    /// Empty until the document is saved, unless it came from a .sightline file.
    [[nodiscard]] QString savedPath() const;
    [[nodiscard]] QString usualFolder() const;

    OpenDocument& m_document;
    QWidget& m_window;
    DiskWatch m_watch;
    SourceWatch m_sources;
    BakeFollower m_bakes{m_document};
    Worker m_reader;
    QString m_lastRead;
    QString m_title = tr("Untitled");
};

} // namespace sightline
