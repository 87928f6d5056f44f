#pragma once

#include "core/formats/tables/sheet.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace sightline {

class EditSink;

using ChartData = std::vector<SheetCells>;

/// Empty if the designer cancels. `name` is the file's to start with.
QString askWhereToExport(QWidget& from, const QString& name, const QString& ending);
/// Asks where, and writes the rows there as CSV.
void exportFigures(EditSink& sink, QWidget& from, const QString& name, const ChartData& figures);

/// A chart under its title, with a button that exports it as PNG, PDF or CSV.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    /// `name` stands for the chart whatever its title. `figures` gives its numbers, under a row of titles.
    ChartPanel(EditSink& sink, const QString& name, QWidget* chart, std::function<ChartData()> figures);

    void setTitle(const QString& title);
    /// A small button beside the title.
    void addButton(QAction* command);
    /// Puts a control there too.
    void addControl(QWidget* control);

private:
    [[nodiscard]] QByteArray asPng();
    [[nodiscard]] QByteArray asPdf();
    void print(QPaintDevice& device);

    EditSink& m_sink;
    QLabel* m_title;
    QWidget* m_buttons;
    QHBoxLayout* m_buttonRow;
};

} // namespace sightline
