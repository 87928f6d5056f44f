#pragma once

#include "app/import/import_preview.h"
#include "core/formats/tables/weapon_import.h"

class QComboBox;
class QLineEdit;
class QTableWidget;

namespace sightline {

class NumberBox;
class ResultTable;

/// A table from a spreadsheet, with a choice over each column of what it is, and the weapons that would come of it.
class SheetPreview : public ImportPreview {
    Q_OBJECT

public:
    explicit SheetPreview(OpenDocument& document);

    /// A table that names no weapon is for `weapon`.
    void begin(Sheet sheet, const QString& fileName, const std::string& weapon);

signals:
    /// The table is no weapons after all.
    void mapWanted();

private:
    QWidget* optionsRow();
    void listCells();
    void review();
    void listResult(const ImportedWeapons* result);
    void accept() override;

    OpenDocument& m_open;
    Sheet m_sheet;
    SheetMapping m_mapping;
    QString m_fileName;
    QTableWidget* m_cells;
    QWidget* m_nameOption = nullptr;
    QWidget* m_recoilOptions = nullptr;
    QLineEdit* m_weapon;
    QComboBox* m_meaning;
    QComboBox* m_pitch;
    NumberBox* m_unit;
    ResultTable* m_result;
};

} // namespace sightline
