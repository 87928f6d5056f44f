#include "widgets/outline/outline.h"

#include "core/edit/groups.h"
#include "core/edit/scene_edits.h"
#include "widgets/common/controls.h"
#include "widgets/outline/outline_delegate.h"
#include "widgets/outline/tool_palette.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <set>

namespace sightline {
namespace {

/// Finds a thing in a selection by its name, which is far quicker than by its whole path.
class SelectedThings {
public:
    explicit SelectedThings(const Selection& selection) {
        for (const Path& thing : selection)
            m_byName.emplace(thing.name(), &thing);
    }

    [[nodiscard]] bool contains(const Path& thing) const {
        const auto [first, last] = m_byName.equal_range(thing.name());
        return std::any_of(first, last, [&](const auto& entry) { return *entry.second == thing; });
    }

private:
    std::unordered_multimap<std::string_view, const Path*> m_byName;
};

} // namespace

/// The rows that are shown. Each index points at its own.
class Outline::Model final : public QAbstractListModel {
public:
    explicit Model(Outline* outline) : QAbstractListModel(outline), m_outline(outline) {}

    /// Returns true if they are other rows, and not the same ones looking different.
    bool setRows(std::vector<OutlineRow> rows) {
        const auto isSame = [](const OutlineRow& a, const OutlineRow& b) {
            return a.thing == b.thing && a.action == b.action && a.folder == b.folder;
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
        const OutlineRow& item = outlineRowAt(index);
        if (role == Qt::ToolTipRole && item.action)
            return item.action->toolTip();
        return role == Qt::DisplayRole || role == Qt::EditRole ? item.label : QVariant{};
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        if (!index.isValid() || outlineRowAt(index).kind == OutlineRow::Kind::Heading)
            return Qt::ItemIsEnabled;
        const OutlineRow& item = outlineRowAt(index);
        const bool hasName = item.kind == OutlineRow::Kind::Folder
                                 ? item.isGroup
                                 : !item.thing.position() && kindOf(item.thing) != ThingKind::Breakpoint;
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (hasName ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        // Later, since a rename resets the model that the view is still editing.
        const auto rename = [this, item = outlineRowAt(index), name = value.toString()] {
            m_outline->rename(item, name);
        };
        return QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
    }

private:
    Outline* m_outline;
    std::vector<OutlineRow> m_rows;
};

Outline::Outline(EditSink& sink)
    : m_sink(sink), m_model(new Model{this}), m_filter(new QLineEdit), m_list(new QListView),
      m_addMenu(new QMenu{this}), m_palette(new ToolPalette) {
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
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

    QHBoxLayout* top = row(nullptr, {8, 0, 8, 2}, 6, {{m_filter, 1}, add});
    column(this, {}, 0, {top, {m_list, 1}, m_palette});

    connect(m_filter, &QLineEdit::textChanged, this, &Outline::refilter);
    connect(m_filter, &QLineEdit::textChanged, this, &Outline::filterChanged);
    connect(m_addMenu, &QMenu::aboutToShow, this, &Outline::fillAddMenu);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
}

void Outline::setRows(std::vector<OutlineRow> rows) {
    const Selection& selection = m_sink.selection();
    const bool wasAdded = selection.size() == 1 && rows.size() > m_rows.size() &&
                          std::ranges::count(m_rows, selection.front(), &OutlineRow::thing) == 0;
    m_rows = std::move(rows);
    // A folder opens to show a part of it that has just been selected.
    if (std::exchange(m_selectionSeen, m_sink.selection()) != m_sink.selection())
        for (const auto& [folder, isWhole] : selectedFolders())
            if (!isWhole)
                m_openFolders.insert(folder);
    refilter();
    if (wasAdded && m_list->selectionModel()->hasSelection())
        m_list->scrollTo(m_list->currentIndex());
}

void Outline::setTools(const QList<QAction*>& tools) {
    m_palette->setTools(tools);
}

void Outline::setContextActions(const QList<QAction*>& actions) {
    m_list->addActions(actions);
}

bool Outline::beginRename() {
    const QModelIndexList selected = m_list->selectionModel()->selectedIndexes();
    if (selected.empty() || !isVisible() || !selected.front().flags().testFlag(Qt::ItemIsEditable))
        return false;
    m_list->scrollTo(selected.front());
    m_list->edit(selected.front());
    return true;
}

bool Outline::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto* press = static_cast<QMouseEvent*>(event);
    const QModelIndex index = m_list->indexAt(press->pos());
    if (!index.isValid())
        return false;
    using enum OutlineDelegate::Part;
    const OutlineRow item = outlineRowAt(index);
    const auto isOn = [&](OutlineDelegate::Part part) {
        return press->button() == Qt::LeftButton &&
               OutlineDelegate::boxOf(part, m_list->visualRect(index)).contains(press->pos());
    };
    if (item.action && isOn(Add)) {
        item.action->trigger();
    } else if (item.kind == OutlineRow::Kind::Folder && isOn(Arrow)) {
        if (!m_openFolders.remove(item.folder))
            m_openFolders.insert(item.folder);
        refilter();
    } else if (item.hasSwitches() && isOn(Eye)) {
        editObjects(item.isHidden ? tr("Show") : tr("Hide"), item,
                    [&](SceneObject& object) { object.hidden = !item.isHidden; });
    } else if (item.hasSwitches() && isOn(Lock)) {
        editObjects(item.isLocked ? tr("Unlock") : tr("Lock"), item,
                    [&](SceneObject& object) { object.locked = !item.isLocked; });
    } else {
        return item.kind == OutlineRow::Kind::Heading;
    }
    return true;
}

Selection Outline::thingsOf(const OutlineRow& item) const {
    if (item.kind != OutlineRow::Kind::Folder)
        return {item.thing};
    Selection things;
    for (const OutlineRow& member : m_rows)
        if (member.kind == OutlineRow::Kind::Thing && member.folder == item.folder)
            things.push_back(member.thing);
    return things;
}

std::map<QString, bool> Outline::selectedFolders() const {
    const SelectedThings selected{m_sink.selection()};
    std::map<QString, bool> folders;
    QSet<QString> withUnselected;
    for (const OutlineRow& item : m_rows) {
        if (item.kind != OutlineRow::Kind::Thing || item.folder.isEmpty())
            continue;
        if (selected.contains(item.thing))
            folders[item.folder] = true;
        else
            withUnselected.insert(item.folder);
    }
    for (auto& [folder, isWhole] : folders)
        isWhole = !withUnselected.contains(folder);
    return folders;
}

void Outline::editObjects(const QString& label, const OutlineRow& item, const std::function<void(SceneObject&)>& edit) {
    if (const Selection things = thingsOf(item); !things.empty())
        m_sink.apply(label, withObjectsEdited(m_sink.document(), things.front().key(1), things, edit));
}

void Outline::rename(const OutlineRow& item, const QString& name) {
    if (item.kind != OutlineRow::Kind::Folder)
        return m_sink.rename(item.thing, name);
    if (const Selection objects = thingsOf(item); !objects.empty()) {
        const std::string& scene = objects.front().key(1);
        m_sink.apply(tr("Rename group"), withGroupSet(m_sink.document(), scene,
                                                      membersOf(m_sink.document(), scene, item.folder.toStdString()),
                                                      name.trimmed().toStdString()));
    }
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
        const bool isOpen = m_openFolders.contains(item.folder);
        const bool isFoldedAway = item.kind == OutlineRow::Kind::Thing && !item.folder.isEmpty() && !isOpen;
        if (item.kind == OutlineRow::Kind::Heading ||
            (wanted.isEmpty() ? !isFoldedAway
                              : item.label.contains(wanted, Qt::CaseInsensitive) ||
                                    item.note.compare(wanted, Qt::CaseInsensitive) == 0))
            shown.emplace_back(item).isOpen = isOpen;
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
    const SelectedThings selected{m_sink.selection()};
    std::map<QString, bool> isWhole = selectedFolders();
    QItemSelection rows;
    for (int number = 0; number < m_model->rowCount({}); ++number) {
        const QModelIndex index = m_model->index(number, 0, {});
        const OutlineRow& item = outlineRowAt(index);
        // An open folder shows its selection in its rows, so that one of them can be taken out of it.
        if (item.kind == OutlineRow::Kind::Folder ? !isWhole[item.folder] || item.isOpen
                                                  : !selected.contains(item.thing))
            continue;
        if (!rows.empty() && rows.back().bottom() == number - 1)
            rows.back() = {rows.back().topLeft(), index};
        else
            rows.select(index, index);
    }
    QItemSelectionModel* shown = m_list->selectionModel();
    const auto numbersOf = [](const QModelIndexList& indices) {
        std::set<int> numbers;
        for (const QModelIndex& index : indices)
            numbers.insert(index.row());
        return numbers;
    };
    if (numbersOf(rows.indexes()) == numbersOf(shown->selectedIndexes()))
        return;
    shown->select(rows, QItemSelectionModel::ClearAndSelect);
    // The list stays where the designer left it.
    m_list->setAutoScroll(false);
    if (!rows.empty())
        shown->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    m_list->setAutoScroll(true);
}

void Outline::takeSelection() {
    if (m_updating)
        return;
    Selection selection;
    std::set<Path> taken;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        std::ranges::copy_if(thingsOf(outlineRowAt(index)), std::back_inserter(selection),
                             [&](const Path& thing) { return taken.insert(thing).second; });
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
