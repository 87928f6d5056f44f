#pragma once

#include "core/model/document.h"
#include "core/model/path.h"
#include "core/model/things/thing_kind.h"

#include <QString>

#include <functional>

class QAction;

namespace sightline {

/// A heading, a thing, or a folder of the things in the rows after it.
struct OutlineRow {
    enum class Kind : std::uint8_t { Heading, Thing, Folder };
    Kind kind = Kind::Thing;
    QString label;
    QString note;
    Path thing;
    QAction* action = nullptr; ///< The one that adds a thing under a heading.
    bool isCurrent = false;    ///< The view shows it.
    QString folder;            ///< The one that it is in, or is.
    bool isOpen = false;
    bool isHidden = false; ///< These two are true of a folder if they are of all in it.
    bool isLocked = false;
    bool isGroup = false; ///< A folder is a group of objects, and does not just sort things by kind.
    int depth = 0;        ///< How many things hold it.

    [[nodiscard]] bool hasSwitches() const { return isGroup || isIn(thing, ThingKind::Object); }
};

/// Builds an outline's rows.
class OutlineRows {
public:
    explicit OutlineRows(const Document& document) : m_document(document) {}

    void addHeading(const QString& title, QAction* add = nullptr);
    OutlineRow& addThing(const Path& thing);
    /// A heading, and every thing of a table. The one named `current` is marked.
    void addTable(const QString& title, const Path& table, QAction* add, std::string_view current = {});
    /// Adds a table's label and its things, unless it has none. A long table gets the folders that `folderOf` names for
    /// the positions in it, unless that gives no names.
    void addByFolder(const Path& table, const std::function<QString(std::size_t)>& folderOf);
    /// A heading and a scene's copies. The `opened` one is followed by its objects.
    void addCopies(const QString& title, const std::string& scene, const Path& opened);
    /// A heading, a folder for each group of a scene's own objects, and then those in no group.
    void addObjects(const QString& title, const std::string& scene);
    [[nodiscard]] std::vector<OutlineRow> take() && { return std::move(m_rows); }

private:
    const Document& m_document;
    std::vector<OutlineRow> m_rows;
};

} // namespace sightline
