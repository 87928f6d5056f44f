#include "widgets/outline/outline_rows.h"

#include "core/model/properties.h"
#include "core/model/thing_names.h"
#include "widgets/common/text.h"

#include <QAction>

namespace sightline {

void OutlineRows::addHeading(const QString& title, QAction* add) {
    m_rows.push_back({.kind = OutlineRow::Kind::Heading, .label = title, .action = add});
}

OutlineRow& OutlineRows::addThing(const Path& thing) {
    return m_rows.emplace_back(OutlineRow{.label = qt(labelOf(m_document, thing)), .thing = thing});
}

void OutlineRows::addTable(const QString& title, const Path& table, QAction* add, std::string_view current) {
    addHeading(title, add);
    for (const std::string& name : namesIn(m_document, table))
        addThing(table / name).isCurrent = name == current;
}

void OutlineRows::addTool(const QString& label, const QColor& color, QAction* tool) {
    m_rows.push_back({.kind = OutlineRow::Kind::Tool,
                      .label = label,
                      .color = color,
                      .action = tool,
                      .isCurrent = tool->isChecked()});
}

} // namespace sightline
