#include "widgets/outline/outline.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <set>

namespace sightline {
namespace {

constexpr int outlineRowHeight = 24;

const OutlineRow& outlineRowAt(const QModelIndex& index) {
    return *static_cast<const OutlineRow*>(index.constInternalPointer());
}

QRect addButtonIn(const QRect& row) {
    return {row.right() - 25, row.bottom() - 18, 16, 16};
}

class OutlineDelegate final : public QStyledItemDelegate {
public:
    OutlineDelegate(const EditSink& sink, QObject* parent) : QStyledItemDelegate(parent), m_sink(sink) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {80, outlineRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const OutlineRow& item = outlineRowAt(index);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRect box = option.rect.adjusted(6, 0, -4, 0);
        painter->setRenderHint(QPainter::Antialiasing);
        if (item.kind == OutlineRow::Kind::Heading) {
            drawText(*painter, box.adjusted(7, 0, -26, -3), Qt::AlignBottom, item.label.toUpper(), theme().dim,
                     uiFont(11, QFont::DemiBold));
            if (item.action)
                themedIcon("add", hovered ? Tone::Accent : Tone::Dim)
                    .paint(painter, addButtonIn(option.rect).adjusted(1, 1, -1, -1));
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected) || (item.kind == OutlineRow::Kind::Tool && item.isCurrent))
            fillRounded(*painter, box, 4, theme().selected);
        else if (hovered)
            fillRounded(*painter, box, 4, theme().raised);
        fillRounded(*painter, centeredOn(QPointF{box.left() + 18.0, QRectF{box}.center().y()}, {10, 10}), 3,
                    item.thing.empty() ? item.color : thingColor(m_sink.document(), item.thing),
                    QPen{faded(theme().dim, 0.35), 1});
        const int noteWidth = item.note.isEmpty() ? 0 : QFontMetrics{uiFont(12)}.horizontalAdvance(item.note) + 8;
        drawText(*painter, box.adjusted(31, 0, -noteWidth - 4, 0), Qt::AlignVCenter, item.label.simplified(),
                 theme().text, uiFont(13, item.isCurrent ? QFont::DemiBold : QFont::Normal));
        drawText(*painter, box.adjusted(0, 0, -6, 0), Qt::AlignVCenter | Qt::AlignRight, item.note, theme().dim,
                 uiFont(12));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(29, 0, -4, 0));
    }

private:
    const EditSink& m_sink;
};

} // namespace

class Outline::Model final : public QAbstractListModel {
public:
    Model(EditSink& sink, QObject* parent) : QAbstractListModel(parent), m_sink(sink) {}

    /// True if they are other rows, and not the same ones looking different.
    bool setRows(std::vector<OutlineRow> rows) {
        const auto isSame = [](const OutlineRow& a, const OutlineRow& b) {
            return a.thing == b.thing && a.action == b.action;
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

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        return hasIndex(row, column, parent) ? createIndex(row, column, &m_rows[static_cast<std::size_t>(row)])
                                             : QModelIndex{};
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) // As a view asks when Copy is pressed with no current row.
            return {};
        if (role == Qt::ToolTipRole && outlineRowAt(index).action)
            return outlineRowAt(index).action->toolTip();
        return role == Qt::DisplayRole || role == Qt::EditRole ? outlineRowAt(index).label : QVariant{};
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        if (!index.isValid() || outlineRowAt(index).kind != OutlineRow::Kind::Thing)
            return Qt::ItemIsEnabled;
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (outlineRowAt(index).thing.position() ? Qt::NoItemFlags : Qt::ItemIsEditable);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        // Later, since a rename resets the model that the view is still editing.
        const auto rename = [this, thing = outlineRowAt(index).thing, name = value.toString()] {
            m_sink.rename(thing, name);
        };
        return QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
    }

private:
    EditSink& m_sink;
    std::vector<OutlineRow> m_rows;
};

Outline::Outline(EditSink& sink)
    : m_sink(sink), m_model(new Model{sink, this}), m_filter(new QLineEdit), m_list(new QListView),
      m_addMenu(new QMenu{this}) {
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFocusPolicy(Qt::ClickFocus);
    QToolButton* add = iconButton("add", tr("Add a thing"));
    add->setMenu(m_addMenu);
    add->setPopupMode(QToolButton::InstantPopup);

    m_list->setAccessibleName(tr("Outline"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new OutlineDelegate{sink, this});
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QListView::ExtendedSelection);
    m_list->setEditTriggers(QListView::DoubleClicked);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->installEventFilter(this);

    QHBoxLayout* top = row(nullptr, {8, 0, 8, 2}, 6);
    top->addWidget(m_filter, 1);
    top->addWidget(add);
    QVBoxLayout* layout = column(this);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &Outline::refilter);
    connect(m_addMenu, &QMenu::aboutToShow, this, &Outline::fillAddMenu);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
}

void Outline::setRows(std::vector<OutlineRow> rows) {
    m_rows = std::move(rows);
    refilter();
}

void Outline::setContextActions(const QList<QAction*>& actions) {
    m_list->addActions(actions);
}

bool Outline::beginRename() {
    const QModelIndexList selected = m_list->selectionModel()->selectedIndexes();
    if (selected.empty() || !isVisible() || !selected.front().flags().testFlag(Qt::ItemIsEditable))
        return false;
    m_list->edit(selected.front());
    return true;
}

bool Outline::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto* press = static_cast<QMouseEvent*>(event);
    const QModelIndex index = m_list->indexAt(press->pos());
    if (!index.isValid() || outlineRowAt(index).kind == OutlineRow::Kind::Thing)
        return false;
    const OutlineRow& item = outlineRowAt(index);
    const bool onButton = addButtonIn(m_list->visualRect(index)).adjusted(-6, -6, 6, 6).contains(press->pos());
    if (item.action && press->button() == Qt::LeftButton && (item.kind == OutlineRow::Kind::Tool || onButton))
        item.action->trigger();
    return true;
}

void Outline::refilter() {
    const QString wanted = m_filter->text().trimmed();
    std::vector<OutlineRow> shown;
    const auto dropBareHeading = [&] {
        if (!wanted.isEmpty() && !shown.empty() && shown.back().kind == OutlineRow::Kind::Heading)
            shown.pop_back();
    };
    for (const OutlineRow& item : m_rows) {
        if (item.kind == OutlineRow::Kind::Heading)
            dropBareHeading();
        if (item.kind == OutlineRow::Kind::Heading || item.label.contains(wanted, Qt::CaseInsensitive))
            shown.push_back(item);
    }
    dropBareHeading();

    const QScopedValueRollback updating{m_updating, true};
    const int scrolled = m_list->verticalScrollBar()->value();
    if (m_model->setRows(std::move(shown))) {
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
    }
    showSelection();
    m_list->viewport()->update();
}

void Outline::showSelection() {
    const std::set<Path> selected{m_sink.selection().begin(), m_sink.selection().end()};
    QItemSelection rows;
    for (int number = 0; number < m_model->rowCount({}); ++number)
        if (const QModelIndex index = m_model->index(number, 0, {}); selected.contains(outlineRowAt(index).thing))
            rows.select(index, index);
    QItemSelectionModel* shown = m_list->selectionModel();
    if (std::ranges::is_permutation(rows.indexes(), shown->selectedIndexes()))
        return;
    shown->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        shown->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void Outline::takeSelection() {
    if (m_updating)
        return;
    Selection selection;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        selection.push_back(outlineRowAt(index).thing);
    // Later, since another selection may bring other rows while the view is still handling the click.
    QMetaObject::invokeMethod(
        this, [this, selection] { m_sink.select(selection); }, Qt::QueuedConnection);
}

void Outline::fillAddMenu() {
    m_addMenu->clear();
    for (const OutlineRow& item : m_rows)
        if (item.action)
            m_addMenu->addAction(item.action);
}

} // namespace sightline
