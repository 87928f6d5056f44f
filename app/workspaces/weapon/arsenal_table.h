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
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void pickCurrent();
    void copy() const;
    void paste();
    /// For cells with no titles, from the corner of the selection on.
    [[nodiscard]] Result<ImportedWeapons> withCellsPasted(std::string_view text) const;
    /// A field goes back to its default, and a name takes its weapon with it.
    void clearCells();
    void offerColumns(QPoint where);
    void fitColumns();
    [[nodiscard]] const std::string& weaponIn(int row) const;

    WeaponSetup& m_setup;
    Size m_size;
    std::string m_shownWeapon;
    std::vector<const WeaponField*> m_fields;
    ArsenalModel* m_model;
    QSortFilterProxyModel* m_sorted;
};

} // namespace sightline
