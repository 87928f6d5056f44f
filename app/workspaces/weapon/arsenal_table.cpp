#include "app/workspaces/weapon/arsenal_table.h"

#include "core/model/schema/access.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <map>
#include <numeric>

namespace sightline {
namespace {

class ArsenalDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (const QVariant fill = index.data(Qt::BackgroundRole); fill.isValid())
            painter->fillRect(option.rect, fill.value<QColor>());
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, faded(theme().selection, 0.18));
        if (option.state.testFlag(QStyle::State_HasFocus))
            fillRounded(*painter, QRectF{option.rect}.adjusted(0.5, 0.5, -1, -1), 0, Qt::transparent,
                        QPen{theme().selection, 1});
        drawText(*painter, option.rect.adjusted(8, 0, -8, 0), Qt::Alignment{index.data(Qt::TextAlignmentRole).toInt()},
                 index.data().toString(), index.data(Qt::ForegroundRole).value<QColor>(), uiFont());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        constexpr int widest = 170;
        return {std::min(QFontMetrics{uiFont()}.horizontalAdvance(index.data().toString()) + 18, widest), 24};
    }

    /// A curve needs more room than its summary.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        const int wanted = editor->fontMetrics().horizontalAdvance(index.data(Qt::EditRole).toString()) + 50;
        editor->setGeometry(
            keptInside({option.rect.topLeft(), QSize{std::max(wanted, option.rect.width()), option.rect.height()}},
                       editor->parentWidget()->rect())
                .toRect());
    }
};

bool isTableKey(const QKeyEvent& key) {
    const bool isTyped = !key.text().isEmpty() && key.text().front().isPrint() &&
                         !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return isTyped || key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Paste) || key.key() == Qt::Key_F2 ||
           key.key() == Qt::Key_Delete;
}

} // namespace

ArsenalTable::ArsenalTable(WeaponSetup& setup, Size size)
    : m_setup(setup), m_size(size), m_model(new ArsenalModel{setup, this}), m_sorted(new QSortFilterProxyModel{this}) {
    for (const char* key : size == Size::Full ? std::vector{"class", "mode", "rpm", "magazine", "damage"}
                                              : std::vector{"rpm", "magazine", "damage"})
        m_fields.push_back(weaponField(key));
    setAccessibleName(tr("Arsenal"));
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(ArsenalModel::sortRole);
    m_sorted->setDynamicSortFilter(false); // A row must not jump away while it is being edited.
    setModel(m_sorted);
    setItemDelegate(new ArsenalDelegate{this});
    setShowGrid(false);
    setTabKeyNavigation(false); // Or Tab would never leave it. While a cell is typed in, Tab still goes to the next.
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    setSortingEnabled(true);

    connect(horizontalHeader(), &QWidget::customContextMenuRequested, this, &ArsenalTable::offerColumns);
    connect(this, &QTableView::pressed, this, &ArsenalTable::pickCurrent);
    connect(&setup.open(), &OpenDocument::loaded, this, [this] { m_newColumns.clear(); });
}

std::vector<ArsenalModel::Column> ArsenalTable::wantedColumns() const {
    using enum ArsenalModel::Column::Kind;
    const bool isFull = m_size == Size::Full;
    const std::vector<std::string> others = isFull ? m_setup.otherTargets() : std::vector<std::string>{};
    std::vector<ArsenalModel::Column> columns{{Name}};
    for (const WeaponField* field : m_fields)
        columns.push_back({Field, field});
    columns.push_back({PerSecond});
    if (isFull)
        columns.push_back({Best});
    for (std::size_t range = 0; range < m_setup.tableRanges().size(); ++range) {
        if (isFull && others.empty())
            columns.push_back({.kind = Shots, .range = range});
        columns.push_back({.kind = Time, .range = range});
        for (const std::string& other : others)
            columns.push_back({.kind = Time, .range = range, .title = other});
    }
    columns.push_back({isFull ? Breakpoints : Best});
    // An imported table may have many columns of its own, which must not push the results out of view.
    std::vector<std::string> own = isFull ? ownColumnTitles(m_setup.document()) : std::vector<std::string>{};
    std::ranges::copy_if(m_newColumns, std::back_inserter(own),
                         [known = own](const std::string& title) { return std::ranges::count(known, title) == 0; });
    for (const std::string& title : own)
        columns.push_back({.kind = Own, .title = title});
    const WeaponField* notes = weaponField("notes");
    if (isFull && std::ranges::count(m_fields, notes) == 0 &&
        std::ranges::any_of(m_setup.document().weapons, [](const auto& each) { return !each.value.notes.empty(); }))
        columns.push_back({Field, notes});
    return columns;
}

void ArsenalTable::showSetup() {
    // The rows' figures would take the place of what is being typed.
    if (const std::size_t count = m_setup.document().weapons.size();
        std::exchange(m_weaponCount, count) != count || state() != EditingState)
        m_model->showSetup(wantedColumns());
    if (!m_setup.open().isDragging())
        fitColumns();
    updateGeometries(); // The scroll bars do not know of new rows and columns yet.

    if (std::exchange(m_shownWeapon, m_setup.weaponName()) != m_setup.weaponName() && !hasFocus())
        for (int row = 0; row < m_sorted->rowCount(); ++row)
            if (weaponIn(row) == m_shownWeapon)
                scrollTo(m_sorted->index(row, 0));
}

bool ArsenalTable::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isTableKey(*static_cast<QKeyEvent*>(event)))
        return QTableView::event(event);
    event->accept();
    return true;
}

void ArsenalTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->key() == Qt::Key_Delete)
        clearCells();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState)
        edit(before, AllEditTriggers, event);
    else
        QTableView::keyPressEvent(event);
    if (currentIndex() != before)
        pickCurrent();
}

void ArsenalTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void ArsenalTable::commitData(QWidget* editor) {
    const QModelIndex edited = m_edited;
    auto* field = qobject_cast<QLineEdit*>(editor);
    if (!edited.isValid() || !field || !field->isModified())
        return;
    field->setModified(false); // Leaving the cell must not apply a change such as "+2" again.
    OpenDocument& open = m_setup.open();
    if (edited.column() == 0)
        return open.rename({"weapons", weaponIn(edited.row())}, field->text());
    QModelIndexList cells = selectedIndexes();
    cells.removeIf([&](const QModelIndex& cell) { return cell.column() != edited.column(); });
    if (const auto changed =
            withTyped(cells.contains(edited) ? cells : QModelIndexList{edited}, field->text().trimmed().toStdString()))
        open.apply(tr("Set %1").arg(m_sorted->headerData(edited.column(), Qt::Horizontal).toString()), *changed);
    else
        open.refuse(tr("Nothing was changed: %1").arg(sentenceOf(changed.error().message())));
}

bool ArsenalTable::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool wasEditing = state() == EditingState;
    const bool isTaken = QTableView::edit(index, trigger, event);
    if (!wasEditing && state() == EditingState)
        m_edited = index;
    return isTaken;
}

Result<Document> ArsenalTable::withTyped(const QModelIndexList& cells, const std::string& typed) const {
    Document document = m_setup.document();
    for (const QModelIndex& cell : cells) {
        if (cell.column() == 0 || !cell.flags().testFlag(Qt::ItemIsEditable))
            continue;
        auto changed = m_model->withTyped(document, m_sorted->mapToSource(cell), typed);
        if (!changed)
            return Error{.place = weaponIn(cell.row()) + "'s " +
                                  m_sorted->headerData(cell.column(), Qt::Horizontal).toString().toStdString(),
                         .cause = changed.error().cause};
        document = *std::move(changed);
    }
    return document;
}

void ArsenalTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    showSetup();
}

void ArsenalTable::pickCurrent() {
    if (const QModelIndex cell = currentIndex(); cell.isValid())
        m_setup.pick(std::string{weaponIn(cell.row())}, m_model->rangeOf(cell.column()));
}

void ArsenalTable::copy() const {
    const QItemSelectionRange block = selectionModel()->selection().value(0);
    if (!block.isValid())
        return;
    std::vector<SheetCells> rows;
    const bool isWhole = block.width() == m_sorted->columnCount() && block.height() == m_sorted->rowCount();
    for (int row = isWhole ? -1 : block.top(); row <= block.bottom(); ++row) {
        SheetCells& cells = rows.emplace_back();
        for (int column = block.left(); column <= block.right(); ++column)
            cells.push_back((row < 0 ? m_sorted->headerData(column, Qt::Horizontal, Qt::EditRole)
                                     : m_sorted->index(row, column).data(Qt::EditRole))
                                .toString()
                                .toStdString());
    }
    QGuiApplication::clipboard()->setText(qt(sheetText(rows, '\t')));
}

void ArsenalTable::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const auto titled = parseSheet(text);
    const bool hasTitles = titled && guessedMapping(*titled, {}).columnOf({ColumnUse::Kind::Name});
    const auto pasted =
        hasTitles ? withSheet(m_setup.document(), *titled, guessedMapping(*titled, {})) : withCellsPasted(text);
    if (pasted)
        m_setup.open().apply(tr("Paste"), pasted->added.document);
    else
        m_setup.open().refuse(tr("Nothing was pasted: %1").arg(sentenceOf(pasted.error().message())));
}

Result<ImportedWeapons> ArsenalTable::withCellsPasted(std::string_view text) const {
    auto sheet = parseCells(text);
    if (!sheet)
        return sheet.error();
    const QItemSelectionRange block = selectionModel()->selection().value(0);
    const int top = block.isValid() ? block.top() : 0;
    const int left = block.isValid() ? block.left() : 0;
    if (left + std::ssize(sheet->titles) > m_sorted->columnCount())
        return Error{.cause = "there are more columns than the table has from here on"};

    SheetMapping mapping;
    for (int column = left; std::string & title : sheet->titles) {
        title = m_sorted->headerData(column, Qt::Horizontal, Qt::EditRole).toString().toStdString();
        mapping.columns.push_back(m_model->columnAt(column++).use());
    }
    // Cells that bring no names are for the weapons that they land on. One cell fills all the selected rows.
    if (left > 0) {
        const bool isOneCell = sheet->titles.size() == 1 && sheet->rows.back().number == 1;
        while (isOneCell && std::ssize(sheet->rows) < block.height())
            sheet->rows.push_back({sheet->rows.size() + 1, sheet->rows.front().cells});
        sheet->titles.emplace_back();
        mapping.columns.push_back({ColumnUse::Kind::Name});
        for (Sheet::Row& row : sheet->rows) {
            const int landing = top + static_cast<int>(row.number) - 1;
            if (landing >= m_sorted->rowCount())
                return Error{
                    .cause = "there are more rows than weapons from here on; paste them with their names to add some"};
            row.cells.push_back(weaponIn(landing));
        }
    }
    return withSheet(m_setup.document(), *sheet, mapping);
}

void ArsenalTable::clearCells() {
    std::vector<Path> removed;
    for (const QModelIndex& cell : selectedIndexes())
        if (cell.column() == 0)
            removed.push_back({"weapons", weaponIn(cell.row())});
    m_setup.open().apply(tr("Delete"), withoutThings(*withTyped(selectedIndexes(), {}), std::move(removed)));
}

void ArsenalTable::addOwnColumn() {
    const std::string title =
        QInputDialog::getText(this, tr("Add a column of your own"), tr("Its title, such as price"))
            .trimmed()
            .toStdString();
    // An export must come back with each column meaning what it did.
    if (guessedMapping({{"name", "rpm", title}, {{1, {"a", "600", "1"}}}}, {}).columns.back().kind ==
        ColumnUse::Kind::Own)
        m_newColumns.push_back(title);
    else if (!title.empty())
        m_setup.open().refuse(tr("The title “%1” is that of a field or a result. Choose another.").arg(qt(title)));
    showSetup();
    horizontalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
}

void ArsenalTable::offerColumns(QPoint where) {
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add a column of your own…"), this, &ArsenalTable::addOwnColumn);
    menu->addSeparator();
    std::map<QString, QMenu*> groups;
    for (const WeaponField& field : weaponFields()) {
        const QStringList names = qt(field.label).split(" › ");
        QMenu*& group = groups[names.size() > 1 ? names.front() : ""];
        group = group ? group : names.size() > 1 ? menu->addMenu(names.front()) : menu;
        QAction* choice = group->addAction(names.back(), this, [this, &field] {
            if (std::erase(m_fields, &field) == 0)
                m_fields.push_back(&field);
            showSetup();
        });
        choice->setCheckable(true);
        choice->setChecked(std::ranges::count(m_fields, &field) > 0);
    }
    menu->popup(horizontalHeader()->mapToGlobal(where));
}

void ArsenalTable::fitColumns() {
    const int count = m_sorted->columnCount();
    std::vector<int> widths;
    widths.reserve(static_cast<std::size_t>(count));
    for (int column = 0; column < count; ++column)
        widths.push_back(
            std::max(sizeHintForColumn(column),
                     fontMetrics().size(0, m_sorted->headerData(column, Qt::Horizontal).toString()).width() + 18));
    const int spare = std::max(viewport()->width() - std::reduce(widths.begin(), widths.end()), 0);
    for (int column = 0; const int width : widths)
        setColumnWidth(column++, width + spare / count);
}

const std::string& ArsenalTable::weaponIn(int row) const {
    return m_model->weaponAt(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
}

} // namespace sightline
