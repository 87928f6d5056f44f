#pragma once

#include "core/analysis/explain/explanation.h"

#include <QTableView>

#include <functional>

namespace sightline {

struct ResultCell {
    QString text;
    Tone tone = Tone::Plain;
    QColor fill; ///< With none, the cell is bare.
};

/// A read-only table that asks for a cell only when it is in view, so that it may have millions of rows.
class ResultTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int width = 0; ///< With none it shares what is left.
        Qt::Alignment alignment = Qt::AlignRight;
    };
    using Cells = std::function<ResultCell(std::size_t row, std::size_t column)>;

    explicit ResultTable(const QString& name);

    void setColumns(std::vector<Column> columns);
    /// `cells` must own what it reads.
    void setRows(std::size_t count, Cells cells);
    /// Highlights one row, and scrolls to it.
    void setMarkedRow(std::optional<std::size_t> row);
    void setEmptyText(const QString& text);

signals:
    /// By a click or by Enter.
    void chosen(std::size_t row, std::size_t column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;
    Model* m_model;
    bool m_hasTitles = false;
    int m_markedRow = -1;
    QString m_emptyText;
};

} // namespace sightline
