#include "widgets/common/result_table.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace sightline {

class ResultTable::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setColumns(std::vector<Column> columns) {
        beginResetModel();
        m_columns = std::move(columns);
        endResetModel();
    }

    /// Without a reset, so that the table keeps its place while an edit changes its figures.
    void setRows(int count, Cells cells) {
        if (count < m_rows) {
            beginRemoveRows({}, count, m_rows - 1);
            m_rows = count;
            endRemoveRows();
        }
        m_cells = std::move(cells);
        if (count > m_rows) {
            beginInsertRows({}, m_rows, count - 1);
            m_rows = count;
            endInsertRows();
        }
    }

    [[nodiscard]] ResultCell figureAt(const QModelIndex& index) const {
        return m_cells(static_cast<std::size_t>(index.row()), static_cast<std::size_t>(index.column()));
    }
    [[nodiscard]] const Column& columnAt(int section) const { return m_columns[static_cast<std::size_t>(section)]; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        constexpr int mayBeCut = 30;
        if (!index.isValid()) // As a view asks when Copy is pressed with no current row.
            return {};
        if (role == Qt::ToolTipRole && figureAt(index).text.size() > mayBeCut)
            return plainTip(figureAt(index).text);
        return role == Qt::DisplayRole ? figureAt(index).text : QVariant{};
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return static_cast<int>(columnAt(section).alignment | Qt::AlignVCenter);
        if (orientation == Qt::Horizontal && role == Qt::ToolTipRole)
            return plainTip(columnAt(section).title);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columnAt(section).title : QVariant{};
    }

private:
    std::vector<Column> m_columns;
    int m_rows = 0;
    Cells m_cells;
};

class ResultTable::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(ResultTable* table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.row() == m_table->m_markedRow)
            painter->fillRect(option.rect, theme().selected);
        else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, theme().raised);
        const ResultCell figure = m_table->m_model->figureAt(index);
        if (figure.fill.isValid())
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), figure.fill);
        drawText(*painter, option.rect.adjusted(8, 0, -8, 0),
                 m_table->m_model->columnAt(index.column()).alignment | Qt::AlignVCenter, figure.text.simplified(),
                 theme().of(figure.tone), uiFont());
    }

private:
    const ResultTable* m_table;
};

ResultTable::ResultTable(const QString& name) : m_model(new Model{this}) {
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new Delegate{this});
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        emit chosen(static_cast<std::size_t>(index.row()), static_cast<std::size_t>(index.column()));
    });
}

void ResultTable::setColumns(std::vector<Column> columns) {
    m_hasTitles = std::ranges::any_of(columns, [](const Column& each) { return !each.title.isEmpty(); });
    m_model->setColumns(std::move(columns));
    for (int section = 0; section < m_model->columnCount({}); ++section) {
        const int width = m_model->columnAt(section).width;
        horizontalHeader()->setSectionResizeMode(section, width > 0 ? QHeaderView::Fixed : QHeaderView::Stretch);
        if (width > 0)
            setColumnWidth(section, width);
    }
}

void ResultTable::setRows(std::size_t count, Cells cells) {
    m_model->setRows(static_cast<int>(count), std::move(cells));
    horizontalHeader()->setVisible(count > 0 && m_hasTitles);
    viewport()->update();
}

void ResultTable::setMarkedRow(std::optional<std::size_t> row) {
    const int marked = row ? static_cast<int>(*row) : -1;
    if (std::exchange(m_markedRow, marked) != marked && row) {
        updateGeometries(); // The scroll bar does not know of new rows yet.
        scrollTo(m_model->index(marked, 0));
    }
    viewport()->update();
}

void ResultTable::setEmptyText(const QString& text) {
    m_emptyText = text;
}

void ResultTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        QPainter painter{viewport()};
        painter.setPen(theme().dim);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

void ResultTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    if (m_markedRow >= 0)
        scrollTo(m_model->index(m_markedRow, 0));
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit clicked(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

} // namespace sightline
