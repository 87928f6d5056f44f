#pragma once

#include "widgets/outline/outline_rows.h"

#include <QAbstractListModel>

#include <functional>

namespace sightline {

/// The rows that an outline shows. Each index points at its own.
class OutlineModel final : public QAbstractListModel {
public:
    using Rename = std::function<void(const OutlineRow&, const QString&)>;
    OutlineModel(Rename rename, QObject* parent) : QAbstractListModel(parent), m_rename(std::move(rename)) {}

    /// True if they are other rows, and not the same ones looking different.
    bool setRows(std::vector<OutlineRow> rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Rename m_rename;
    std::vector<OutlineRow> m_rows;
};

/// `index` must be a valid one of an OutlineModel.
inline const OutlineRow& outlineRowAt(const QModelIndex& index) {
    return *static_cast<const OutlineRow*>(index.constInternalPointer());
}

} // namespace sightline
