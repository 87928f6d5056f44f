#include "app/workspaces/weapon/arsenal_model.h"

#include "core/formats/tables/arsenal_sheet.h"
#include "core/formats/tables/weapon_import.h"
#include "core/model/attachments.h"
#include "core/model/schema/access.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

bool isWords(const ArsenalModel::Column& column) {
    using enum ArsenalModel::Column::Kind;
    return column.kind == Name || column.kind == Best || column.kind == Breakpoints ||
           (column.field && column.field->standard.kind == Kind::Text);
}

/// Null unless the arsenal has that weapon, with results for these ranges.
const Arsenal::Row* resultsOf(const Arsenal* arsenal, const std::string& weapon, const std::vector<double>& ranges) {
    const auto row =
        arsenal && arsenal->setup.ranges == ranges ? arsenal->setup.document.weapons.indexOf(weapon) : std::nullopt;
    return row && *row < arsenal->rows.size() ? &arsenal->rows[*row] : nullptr;
}

/// It has no shots if the row has no results for the column's target.
Kill killIn(const Arsenal& arsenal, const Arsenal::Row& row, const ArsenalModel::Column& column) {
    const std::vector<std::string>& others = arsenal.setup.others;
    const auto other = static_cast<std::size_t>(std::ranges::find(others, column.title) - others.begin());
    if (row.stoppedBy || (!column.title.empty() && other == others.size()))
        return {};
    return (column.title.empty() ? row.kills : row.otherKills[other])[column.range];
}

} // namespace

ColumnUse ArsenalModel::Column::use() const {
    if (kind == Kind::Field)
        return {ColumnUse::Kind::Field, field->key};
    if (kind == Kind::Own)
        return {ColumnUse::Kind::Own, title};
    return {kind == Kind::Name ? ColumnUse::Kind::Name : ColumnUse::Kind::Ignored};
}

void ArsenalModel::showSetup(std::vector<Column> columns) {
    std::vector<std::string> names;
    for (const auto& weapon : m_setup.document().weapons)
        if (m_setup.isInScope(weapon))
            names.push_back(weapon.name);
    const bool isOtherShape =
        columns != m_columns || names.size() != m_names.size() || m_setup.tableRanges() != m_ranges;
    if (isOtherShape)
        beginResetModel();
    m_document = m_setup.document();
    m_fitted = {};
    if (const auto fitted = fittedWeapon(m_document, m_setup.fitting()); fitted && !m_setup.attachments().empty())
        m_fitted.weapons = {{m_setup.weaponName(), *fitted}};
    m_names = std::move(names);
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
    if (role == Qt::ToolTipRole && column.field)
        return plainTip(qt(column.field->standard.field->help));
    if (role == Qt::DisplayRole)
        return titleOf(column);
    if (role != Qt::EditRole)
        return {};
    // These are an export's titles, by which a paste knows each column.
    const double range = rangeOf(section).value_or(0);
    return qt(
        std::to_array<std::string>({"name", column.field ? column.field->key : "", column.title, "dps",
                                    resultTitle("shots_to_kill", range, column.title),
                                    resultTitle("time_to_kill", range, column.title), "best_at", "shots_change_at"})
            .at(static_cast<std::size_t>(column.kind)));
}

QString ArsenalModel::titleOf(const Column& column) const {
    if (column.field)
        return qt(column.field->key).replace('_', ' ');
    const QString at = tr("at %1 m").arg(numberText(m_ranges[column.range]));
    // With two columns for each range, titles of one line would not fit.
    const QChar gap = std::ranges::count(m_columns, Column::Kind::Shots, &Column::kind) > 0 ? '\n' : ' ';
    const QString target = qt(column.title.empty() ? m_setup.targetName() : column.title).simplified();
    return std::array{tr("weapon"),
                      QString{},
                      qt(column.title).simplified(),
                      tr("damage / s"),
                      tr("shots") + gap + at,
                      hasSeveralTargets() ? target + '\n' + at : tr("kill") + gap + at,
                      tr("best at"),
                      tr("shots change at")}
        .at(static_cast<std::size_t>(column.kind));
}

bool ArsenalModel::hasSeveralTargets() const {
    return std::ranges::any_of(
        m_columns, [](const Column& each) { return each.kind == Column::Kind::Time && !each.title.empty(); });
}

Qt::ItemFlags ArsenalModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.isValid() && columnAt(index.column()).kind <= Column::Kind::Own;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

Result<Document> ArsenalModel::withTyped(const Document& document, const QModelIndex& index,
                                         const std::string& typed) const {
    const std::string& weapon = weaponAt(index.row());
    const Column& column = columnAt(index.column());
    if (!column.field) {
        const Path cell{"weapons", weapon, "columns", column.title};
        return typed.empty() ? withoutEntry(document, cell) : withValue(document, cell, typed);
    }
    if (typed.empty())
        return withDefault(document, column.field->in(weapon));
    if (auto changed = withCellChanged(document, weapon, *column.field, typed))
        return *std::move(changed);
    const auto edited = withSheet(document, {{""}, {{1, {typed}}}}, {{column.use()}, weapon});
    return edited ? Result<Document>{edited->added.document} : edited.error();
}

ArsenalModel::Cell ArsenalModel::cellAt(const QModelIndex& index) const {
    const Column& column = columnAt(index.column());
    const std::string& weapon = weaponAt(index.row());
    const bool isFitted = m_fitted.weapons.find(weapon) != nullptr;
    if (column.kind == Column::Kind::Name)
        return {{qt(isFitted ? m_setup.fitting() : weapon)}, qt(weapon), qt(weapon).toLower()};
    if (column.kind == Column::Kind::Own) {
        const std::string& text = m_document.weapons.at(weapon).columns.findOrDefault(column.title);
        return {{qt(text)}, qt(text), parseNumber(text) ? QVariant{*parseNumber(text)} : qt(text)};
    }
    if (!column.field)
        return resultCell(weapon, column);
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

ArsenalModel::Cell ArsenalModel::resultCell(const std::string& weapon, const Column& column) const {
    const Arsenal* arsenal = m_setup.arsenal().get();
    const Arsenal::Row* results = resultsOf(arsenal, weapon, m_ranges);
    if (!results || results->stoppedBy)
        return {
            {results && column.kind == Column::Kind::Best ? tr("has a problem") : QString{}, Tone::Harm}, {}, infinity};
    switch (column.kind) {
    case Column::Kind::PerSecond:
        return {{numberText(results->damagePerSecond, 0)}, snapped(results->damagePerSecond, 0.01)};
    case Column::Kind::Shots: {
        const auto shots = killIn(*arsenal, *results, column).shots;
        return shots ? Cell{{numberText(*shots, 0), Tone::Dim}, *shots} : Cell{{}, {}, infinity};
    }
    case Column::Kind::Time:
        return timeCell(*results, column);
    case Column::Kind::Best: {
        const auto row = static_cast<std::size_t>(results - arsenal->rows.data());
        const std::vector<Vec2> won = arsenal->stretchesWonBy(row);
        const QString text = qt(arsenal->bestText(row));
        return {{text, won.empty() ? Tone::Harm : Tone::Good}, text, won.empty() ? infinity : won.front().x};
    }
    default:
        return {{qt(results->breakpointsText()), Tone::Dim},
                qt(results->breakpointsText()),
                results->steps.size() > 1 ? results->steps[1].distance : infinity};
    }
}

ArsenalModel::Cell ArsenalModel::timeCell(const Arsenal::Row& row, const Column& column) const {
    const Arsenal& arsenal = *m_setup.arsenal();
    const Kill kill = killIn(arsenal, row, column);
    if (!kill.time)
        return {{tr("never"), Tone::Dim}, {}, infinity};
    QString text = (hasSeveralTargets() ? tr("%1 in ").arg(numberText(*kill.shots, 0)) : "") +
                   QString::number(*kill.time, 'f', 2) + " s";
    if (const Arsenal::Row* before = resultsOf(m_setup.ghostArsenal().get(), row.weapon.name, m_ranges))
        text += differenceText(*kill.time, killIn(*m_setup.ghostArsenal(), *before, column).time.value_or(*kill.time));
    const auto isRival = [&](const Arsenal::Row& other) { return &other != &row && Arsenal::areRivals(row, other); };
    const auto isQuicker = [&](const Arsenal::Row& other) {
        return isRival(other) && killIn(arsenal, other, column).time.value_or(infinity) < *kill.time - tolerance;
    };
    const bool isQuickest = std::ranges::any_of(arsenal.rows, isRival) && std::ranges::none_of(arsenal.rows, isQuicker);
    return {{text, isQuickest ? Tone::Good : Tone::Plain}, snapped(*kill.time, 1e-6)};
}

} // namespace sightline
