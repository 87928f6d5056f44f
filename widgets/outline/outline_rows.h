#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

#include <QColor>
#include <QString>

class QAction;

namespace sightline {

/// A heading, a thing, or a tool that can be picked up.
struct OutlineRow {
    enum class Kind : std::uint8_t { Heading, Thing, Tool };
    Kind kind = Kind::Thing;
    QString label;
    QString note;
    QColor color; ///< A tool's. A thing's is looked up when it is painted, since few of a large scene's ever are.
    Path thing;
    QAction* action = nullptr; ///< A tool's, or the one that adds a thing under a heading.
    bool isCurrent = false;    ///< The view shows it, or the mouse would use it.
};

/// Builds an outline's rows.
class OutlineRows {
public:
    explicit OutlineRows(const Document& document) : m_document(document) {}

    void addHeading(const QString& title, QAction* add = nullptr);
    OutlineRow& addThing(const Path& thing);
    /// A heading, and every thing of a table. The one named `current` is marked.
    void addTable(const QString& title, const Path& table, QAction* add, std::string_view current = {});
    void addTool(const QString& label, const QColor& color, QAction* tool);
    [[nodiscard]] std::vector<OutlineRow> take() && { return std::move(m_rows); }

private:
    const Document& m_document;
    std::vector<OutlineRow> m_rows;
};

} // namespace sightline
