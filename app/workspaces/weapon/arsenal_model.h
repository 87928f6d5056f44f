#pragma once

#include "app/workspaces/weapon/weapon_setup.h"
#include "core/formats/tables/sheet_mapping.h"
#include "core/formats/tables/weapon_cells.h"
#include "widgets/common/result_table.h"

#include <QAbstractTableModel>

namespace sightline {

/// A row for each weapon in scope: its name and some of its fields, which can be edited, and then what follows from
/// them. Qt::EditRole gives a cell as a spreadsheet should have it.
class ArsenalModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;

    struct Column {
        enum class Kind : std::uint8_t { Name, Field, Own, PerSecond, Shots, Time, Best, Breakpoints };

        Kind kind = Kind::Name;
        const WeaponField* field = nullptr;
        std::size_t range = 0; ///< Among the arsenal's.
        std::string title;     ///< Of an own column, or the name of a target that stands beside the first.

        /// What a cell pasted into it is.
        [[nodiscard]] ColumnUse use() const;
        bool operator==(const Column&) const = default;
    };

    ArsenalModel(WeaponSetup& setup, QObject* parent) : QAbstractTableModel(parent), m_setup(setup) {}

    /// Takes the setup's document and results as they are now.
    void showSetup(std::vector<Column> columns);
    [[nodiscard]] const Column& columnAt(int section) const { return m_columns.at(static_cast<std::size_t>(section)); }
    [[nodiscard]] const std::string& weaponAt(int row) const { return m_names.at(static_cast<std::size_t>(row)); }
    /// None for a column that is not about one range.
    [[nodiscard]] std::optional<double> rangeOf(int section) const;

    /// Returns the document with what was typed in a cell, which for a number may be a change such as "*1.1".
    [[nodiscard]] Result<Document> withTyped(const Document& document, const QModelIndex& index,
                                             const std::string& typed) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Cell {
        ResultCell shown;
        QVariant plain; ///< A number where it is one.
        QVariant order = plain;
    };

    [[nodiscard]] Cell cellAt(const QModelIndex& index) const;
    [[nodiscard]] static Cell fieldCell(const Document& document, const std::string& weapon, const WeaponField& field);
    [[nodiscard]] Cell resultCell(const std::string& weapon, const Column& column) const;
    [[nodiscard]] Cell timeCell(const Arsenal::Row& row, const Column& column) const;
    [[nodiscard]] QString titleOf(const Column& column) const;
    [[nodiscard]] bool hasSeveralTargets() const;

    WeaponSetup& m_setup;
    Document m_document;
    Document m_fitted; ///< It holds the current weapon with its attachments, if it has any.
    std::vector<std::string> m_names;
    std::vector<double> m_ranges;
    std::vector<Column> m_columns;
};

} // namespace sightline
