#pragma once

#include "app/workspaces/weapon/arsenal_model.h"
#include "core/formats/tables/weapon_import.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace sightline {

/// Every weapon side by side, as in a spreadsheet: it sorts, edits, copies and pastes.
class ArsenalTable : public QTableView {
    Q_OBJECT

public:
    enum class Size : std::uint8_t { Full, Small };

    ArsenalTable(WeaponSetup& setup, Size size);

    void showSetup();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// What is typed goes into all the selected cells of its column.
    void commitData(QWidget* editor) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void pickCurrent();
    void copy() const;
    void paste();
    /// For cells with no titles, from the corner of the selection on.
    [[nodiscard]] Result<ImportedWeapons> withCellsPasted(std::string_view text) const;
    /// A field goes back to its default, and a name takes its weapon with it.
    void clearCells();
    /// Returns the document with the same typed in each of the cells that can be edited.
    [[nodiscard]] Result<Document> withTyped(const QModelIndexList& cells, const std::string& typed) const;
    void offerColumns(QPoint where);
    void addOwnColumn();
    [[nodiscard]] std::vector<ArsenalModel::Column> wantedColumns() const;
    void fitColumns();
    [[nodiscard]] const std::string& weaponIn(int row) const;

    WeaponSetup& m_setup;
    Size m_size;
    std::string m_shownWeapon;
    std::size_t m_weaponCount = 0;
    QPersistentModelIndex m_edited;
    std::vector<const WeaponField*> m_fields;
    std::vector<std::string> m_newColumns; ///< Own columns that may have no cell filled in yet.
    ArsenalModel* m_model;
    QSortFilterProxyModel* m_sorted;
};

} // namespace sightline
