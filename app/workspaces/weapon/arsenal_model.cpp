#include "app/workspaces/weapon/arsenal_model.h"

#include "app/workspaces/weapon/weapon_figures.h"
#include "core/formats/tables/weapon_import.h"
#include "core/model/attachments.h"
#include "core/model/schema/access.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

bool isWords(const ArsenalModel::Column& column) {
    using enum ArsenalModel::Column::Kind;
    return column.kind == Name || column.kind == Best || column.kind == Breakpoints;
}

/// Null unless the arsenal has that weapon in that place, with results for these ranges.
const Arsenal::Row* resultsOf(const Arsenal* arsenal, std::size_t row, const std::string& weapon,
                              const std::vector<double>& ranges) {
    return arsenal && row < arsenal->rows.size() && arsenal->rows[row].weapon.name == weapon &&
                   arsenal->setup.ranges == ranges
               ? &arsenal->rows[row]
               : nullptr;
}

} // namespace

ColumnUse ArsenalModel::Column::use() const {
    if (kind == Kind::Field)
        return {ColumnUse::Kind::Field, field->key};
    return {kind == Kind::Name ? ColumnUse::Kind::Name : ColumnUse::Kind::Ignored};
}

void ArsenalModel::showSetup(std::vector<Column> columns) {
    const bool isOtherShape = columns != m_columns || m_setup.document().weapons.size() != m_names.size() ||
                              m_setup.tableRanges() != m_ranges;
    if (isOtherShape)
        beginResetModel();
    m_document = m_setup.document();
    m_fitted = {};
    if (const auto fitted = fittedWeapon(m_document, m_setup.fitting()); fitted && !m_setup.attachments().empty())
        m_fitted.weapons = {{m_setup.weaponName(), *fitted}};
    m_names = m_document.weapons.names();
    m_ranges = m_setup.tableRanges();
    m_columns = std::move(columns);
    if (isOtherShape)
        endResetModel();
    else if (!m_names.empty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

std::optional<double> ArsenalModel::rangeOf(int section) const {
    const Column& column = columnAt(section);
    return column.kind == Column::Kind::Shots || column.kind == Column::Kind::Time
               ? std::optional{m_ranges[column.range]}
               : std::nullopt;
}

int ArsenalModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_names.size());
}

int ArsenalModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ArsenalModel::data(const QModelIndex& index, int role) const {
    constexpr int mayBeCut = 16;
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return cellAt(index).shown.text.simplified();
    case Qt::EditRole:
        return cellAt(index).plain.toString();
    case sortRole:
        return cellAt(index).order;
    case Qt::ForegroundRole:
        return theme().of(cellAt(index).shown.tone);
    case Qt::BackgroundRole:
        return weaponAt(index.row()) == m_setup.weaponName() ? theme().selected : QVariant{};
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ToolTipRole:
        return cellAt(index).plain.toString().size() > mayBeCut ? plainTip(cellAt(index).plain.toString()) : QVariant{};
    default:
        return {};
    }
}

QVariant ArsenalModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
        return {};
    const Column& column = columnAt(section);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isWords(column) ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role == Qt::EditRole)
        return headerData(section, orientation, Qt::DisplayRole).toString().simplified();
    if (role == Qt::ToolTipRole && column.field)
        return plainTip(qt(column.field->standard.field->help));
    if (role != Qt::DisplayRole)
        return {};
    if (column.field)
        return qt(column.field->key).replace('_', ' ');
    const QString range = numberText(rangeOf(section).value_or(0));
    // With two columns for each range, titles of one line would not fit.
    const QChar gap = std::ranges::count(m_columns, Column::Kind::Shots, &Column::kind) > 0 ? '\n' : ' ';
    return std::array{tr("weapon"),
                      QString{},
                      tr("damage / s"),
                      tr("shots") + gap + tr("at %1 m").arg(range),
                      tr("kill") + gap + tr("at %1 m").arg(range),
                      tr("best at"),
                      tr("shots change at")}
        .at(static_cast<std::size_t>(column.kind));
}

Qt::ItemFlags ArsenalModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.isValid() && columnAt(index.column()).kind <= Column::Kind::Field;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ArsenalModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    OpenDocument& open = m_setup.open();
    const std::string weapon = weaponAt(index.row());
    const Column column = columnAt(index.column());
    const std::string typed = value.toString().trimmed().toStdString();
    if (!column.field) {
        open.rename({"weapons", weapon}, value.toString());
        return true;
    }
    const QString label = tr("Set %1").arg(qt(column.field->label));
    if (typed.empty()) {
        open.apply(label, withDefault(open.document(), column.field->in(weapon)));
        return true;
    }
    const auto edited = withSheet(open.document(), {{""}, {{1, {typed}}}}, {{column.use()}, weapon});
    if (edited)
        open.apply(label, edited->added.document);
    else
        open.refuse(
            tr("%1 of %2 was not changed: %3.").arg(qt(column.field->label), qt(weapon), qt(edited.error().cause)));
    return true;
}

ArsenalModel::Cell ArsenalModel::cellAt(const QModelIndex& index) const {
    const Column& column = columnAt(index.column());
    const std::string& weapon = weaponAt(index.row());
    const bool isFitted = m_fitted.weapons.find(weapon) != nullptr;
    if (column.kind == Column::Kind::Name)
        return {{qt(isFitted ? m_setup.fitting() : weapon)}, qt(weapon), qt(weapon).toLower()};
    if (!column.field)
        return resultCell(static_cast<std::size_t>(index.row()), column);
    // A cell shows what the attachments make of a field, and is edited as the weapon's own.
    Cell cell = fieldCell(m_document, weapon, *column.field);
    if (const Cell fitted = isFitted ? fieldCell(m_fitted, weapon, *column.field) : cell; fitted.plain != cell.plain)
        cell = {{fitted.shown.text, Tone::Sight}, cell.plain, fitted.order};
    return cell;
}

ArsenalModel::Cell ArsenalModel::fieldCell(const Document& document, const std::string& weapon,
                                           const WeaponField& field) {
    const std::string text = cellOf(document, weapon, field);
    if (field.key != "damage")
        return {{qt(text)},
                qt(text),
                field.standard.kind == Kind::Number || field.standard.kind == Kind::Whole
                    ? QVariant{parseNumber(text).value_or(infinity)}
                    : qt(text)};
    const Weapon& gun = document.weapons.at(weapon);
    const double near = gun.damage.keys.front().y;
    const double far = gun.damage.keys.back().y;
    return {{(gun.pellets > 1 ? QString::number(gun.pellets) + " × " : "") + numberText(near, 1) +
             (near == far ? "" : " → " + numberText(far, 1))},
            qt(text),
            near * gun.pellets};
}

ArsenalModel::Cell ArsenalModel::resultCell(std::size_t row, const Column& column) const {
    const Arsenal* arsenal = m_setup.arsenal().get();
    const Arsenal::Row* results = resultsOf(arsenal, row, m_names[row], m_ranges);
    if (!results || results->stoppedBy)
        return {
            {results && column.kind == Column::Kind::Best ? tr("has a problem") : QString{}, Tone::Harm}, {}, infinity};
    switch (column.kind) {
    case Column::Kind::PerSecond:
        return {{numberText(results->damagePerSecond, 0)}, snapped(results->damagePerSecond, 0.01)};
    case Column::Kind::Shots: {
        const auto shots = results->kills[column.range].shots;
        return shots ? Cell{{numberText(*shots, 0), Tone::Dim}, *shots} : Cell{{}, {}, infinity};
    }
    case Column::Kind::Time:
        return timeCell(row, column.range);
    case Column::Kind::Best: {
        const std::vector<Vec2> won = arsenal->stretchesWonBy(row);
        const Tone tone = won.empty() ? Tone::Harm : Tone::Good;
        return {{bestText(*arsenal, row), tone}, bestText(*arsenal, row), won.empty() ? infinity : won.front().x};
    }
    default:
        return {{breakpointsText(*results), Tone::Dim},
                breakpointsText(*results),
                results->steps.size() > 1 ? results->steps[1].distance : infinity};
    }
}

ArsenalModel::Cell ArsenalModel::timeCell(std::size_t row, std::size_t range) const {
    const auto timeOf = [range](const Arsenal::Row& each) {
        return each.stoppedBy ? infinity : each.kills[range].time.value_or(infinity);
    };
    const std::vector<Arsenal::Row>& rows = m_setup.arsenal()->rows;
    const double time = timeOf(rows[row]);
    if (time == infinity)
        return {{tr("never"), Tone::Dim}, {}, infinity};
    QString text = QString::number(time, 'f', 2) + " s";
    if (const Arsenal::Row* before = resultsOf(m_setup.ghostArsenal().get(), row, m_names[row], m_ranges);
        before && timeOf(*before) < infinity)
        text += differenceText(time, timeOf(*before));
    const bool isQuickest =
        std::ranges::none_of(rows, [&](const Arsenal::Row& other) { return timeOf(other) < time - tolerance; });
    return {{text, isQuickest && rows.size() > 1 ? Tone::Good : Tone::Plain}, snapped(time, 1e-6)};
}

} // namespace sightline
