#include "widgets/outline/outline_model.h"

#include "core/model/things/thing_names.h"

#include <QAction>

namespace sightline {

bool OutlineModel::setRows(std::vector<OutlineRow> rows) {
    const auto isSame = [](const OutlineRow& a, const OutlineRow& b) {
        return a.thing == b.thing && a.action == b.action && a.folder == b.folder;
    };
    if (std::ranges::equal(rows, m_rows, isSame)) {
        std::ranges::move(rows, m_rows.begin()); // In place, because indices point at them.
        return false;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
    return true;
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, &m_rows[static_cast<std::size_t>(row)])
                                         : QModelIndex{};
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) // As a view asks when Copy is pressed with no current row.
        return {};
    const OutlineRow& item = outlineRowAt(index);
    if (role == Qt::ToolTipRole && item.action)
        return item.action->toolTip();
    return role == Qt::DisplayRole || role == Qt::EditRole ? item.label : QVariant{};
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || outlineRowAt(index).kind == OutlineRow::Kind::Heading)
        return Qt::ItemIsEnabled;
    const OutlineRow& item = outlineRowAt(index);
    const bool hasName = item.kind == OutlineRow::Kind::Folder
                             ? item.isGroup
                             : !item.thing.position() && kindOf(item.thing) != ThingKind::Breakpoint;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (hasName ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    // Later, since a rename resets the model that the view is still editing.
    const auto rename = [this, item = outlineRowAt(index), name = value.toString()] { m_rename(item, name); };
    return QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
}

} // namespace sightline
