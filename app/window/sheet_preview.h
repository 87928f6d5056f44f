#pragma once

#include "core/io/import/weapon_import.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace sightline {

class OpenDocument;
class NumberBox;
class FigureTable;

/// A table from a spreadsheet, with a choice over each column of what it is, and the weapons that would come of it.
/// Nothing changes until Import is pressed.
class SheetPreview : public QFrame {
    Q_OBJECT

public:
    explicit SheetPreview(OpenDocument& document);

    /// A table that names no weapon is for `weapon`.
    void begin(Sheet sheet, const QString& fileName, const std::string& weapon);

signals:
    void imported(const sightline::Path& firstWeapon);
    /// The table is no weapons after all.
    void mapWanted();

private:
    QWidget* optionsRow();
    void listCells();
    void review();
    void listResult(const ImportedWeapons* result);
    void accept();

    OpenDocument& m_open;
    Sheet m_sheet;
    SheetMapping m_mapping;
    QString m_fileName;
    QLabel* m_title;
    QTableWidget* m_cells;
    QWidget* m_nameOption = nullptr;
    QWidget* m_recoilOptions = nullptr;
    QLineEdit* m_weapon;
    QComboBox* m_meaning;
    QComboBox* m_pitch;
    NumberBox* m_unit;
    QLabel* m_outcome;
    FigureTable* m_result;
    QPushButton* m_import;
};

} // namespace sightline
