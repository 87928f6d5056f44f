#include "core/formats/tables/weapon_import.h"

#include "core/base/text.h"
#include "core/combat/damage.h"
#include "core/edit/curve_edits.h"
#include "core/formats/tables/units.h"
#include "core/formats/tables/weapon_cells.h"
#include "core/model/limits.h"
#include "core/model/problems.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_kind.h"
#include "core/model/validate/field_rules.h"
#include "core/model/variants.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sightline {
namespace {

using Use = ColumnUse::Kind;
using Rows = std::vector<const Sheet::Row*>;

/// Returns the curve scaled, here more and there less, so that it has the given values and otherwise keeps its shape.
Curve scaledThrough(const Curve& curve, const std::map<double, double>& values) {
    std::vector<CurveKey> ratios;
    for (const auto& [x, y] : values)
        if (curve.at(x) > 0)
            ratios.push_back({x, y / curve.at(x)});
    const Curve ratio = ratios.empty() ? Curve{1} : Curve{ratios};
    Curve scaled = curve;
    for (CurveKey& key : scaled.keys) {
        // A key on a level stretch goes with the value that is given for that stretch.
        const auto level =
            std::ranges::find_if(values, [&](const auto& each) { return curve.at(each.first) == key.y; });
        key.y = level == values.end() ? snapped(key.y * ratio.at(key.x), 1e-4) : level->second;
    }
    for (const auto& [x, y] : values) {
        const auto after = std::ranges::lower_bound(scaled.keys, x, {}, &CurveKey::x);
        if (after != scaled.keys.end() && after->x == x)
            after->y = y;
        else if (std::abs(scaled.at(x) - y) > 1e-3)
            scaled.keys.insert(after, {x, y, after == scaled.keys.begin() ? after->mode : std::prev(after)->mode});
    }
    return scaled;
}

/// Reads the rows of one weapon into a document. The first fault sticks, and later steps do nothing that counts.
class WeaponReader {
public:
    WeaponReader(const Sheet& sheet, const SheetMapping& mapping, ImportedWeapons& result)
        : m_sheet(sheet), m_mapping(mapping),
          m_numbers(sheet, [&](std::size_t column) { return mapping.columns[column].kind > Use::Name; }),
          m_result(result) {}

    Status read(const std::string& name, Rows rows) {
        m_name = name;
        m_rows = std::move(rows);
        const Curve before = weapon().damage;
        const auto bandStart = m_mapping.columnOf({Use::BandStart});
        for (std::size_t column = 0; column < m_mapping.columns.size(); ++column) {
            const ColumnUse& use = m_mapping.columns[column];
            if (use.kind == Use::Field && use.key == "damage" && bandStart)
                readBands(*bandStart, column);
            else if (use.kind == Use::Field || use.kind == Use::ShotsPerSecond || use.kind == Use::SecondsBetweenShots)
                readField(column);
            else if (use.kind == Use::PartMultiplier)
                readPartMultiplier(column);
            else if (use.kind == Use::Own)
                readOwn(column);
        }
        readDamageByDistance(before);
        for (std::size_t column = 0; column < m_mapping.columns.size(); ++column)
            if (m_mapping.columns[column].kind == Use::PartDamage)
                readPartDamage(column, bandStart);
        if (m_mapping.hasRecoil())
            readRecoil();
        return m_fault ? Status{*m_fault} : success;
    }

private:
    [[nodiscard]] Document& document() const { return m_result.added.document; }
    [[nodiscard]] Weapon& weapon() const { return document().weapons.edit(m_name); }

    void refuse(const Sheet::Row& row, std::size_t column, std::string cause) {
        if (!m_fault)
            m_fault = {.place = m_sheet.placeOf(row, column), .cause = std::move(cause)};
    }

    /// A unit of another kind in the title is passed over, since only the designer can have matched such a column.
    [[nodiscard]] double factorOf(std::size_t column) const {
        return ColumnTitle::of(m_sheet.titles[column]).factorTo(m_mapping.columns[column].unit()).value_or(1);
    }

    double numberAt(const Sheet::Row& row, std::size_t column, double least = 0) {
        const auto number = m_numbers.read(row.cells[column], m_mapping.columns[column].unit(), factorOf(column));
        if (!number || *number < least)
            refuse(row, column,
                   number ? fmt::format("must be at least {}, but is {}", least, *number) : number.error().cause);
        return number ? *number : 0;
    }

    /// The first row that fills a column, which every other must agree with. Null if none does.
    const Sheet::Row* rowGiving(std::size_t column) {
        const Sheet::Row* first = nullptr;
        for (const Sheet::Row* row : m_rows) {
            if (!first && !row->cells[column].empty())
                first = row;
            else if (!row->cells[column].empty() && lowered(row->cells[column]) != lowered(first->cells[column]))
                refuse(*row, column,
                       fmt::format("{} has {} here, but {} in row {}", quote(m_name), quote(row->cells[column]),
                                   quote(first->cells[column]), first->number));
        }
        return first;
    }

    void readField(std::size_t column) {
        const Sheet::Row* row = rowGiving(column);
        if (!row)
            return;
        const Use kind = m_mapping.columns[column].kind;
        const WeaponField& field = *weaponField(kind == Use::Field ? m_mapping.columns[column].key : "rpm");
        const auto rpm = [&] {
            return snapped(kind == Use::ShotsPerSecond ? 60 * numberAt(*row, column)
                                                       : 60 / numberAt(*row, column, 60 / limits::rpm),
                           tolerance);
        };
        const auto value =
            kind == Use::Field ? valueOfCell(row->cells[column], field, m_numbers, factorOf(column)) : Value{rpm()};
        if (field.key == "mode" && value && *value == Value{"burst"})
            readBurstLength(row->cells[column]);
        auto changed = value ? withValue(document(), field.in(m_name), *value) : value.error();
        if (!changed)
            return refuse(*row, column, changed.error().cause);
        // A table has every value of a variant, and those that it only inherits must go on following its parent.
        if (!document().weapons.at(m_name).basedOn.empty() &&
            cellOf(*changed, m_name, field) == cellOf(document(), m_name, field))
            return;
        if (auto fault = faultWithin(*changed, field.in(m_name)))
            refuse(*row, column, *std::move(fault));
        document() = *std::move(changed);
    }

    /// A mode such as "2-round burst" gives it, unless a column does.
    void readBurstLength(std::string_view mode) {
        for (const std::string& word : wordsInName(mode))
            if (const auto rounds = parseNumber(word);
                rounds >= 1 && rounds <= 1000 && !m_mapping.columnOf({Use::Field, "burst"}))
                weapon().burst = static_cast<int>(*rounds);
    }

    void setDamage(const std::map<double, double>& byDistance, CurveMode mode) {
        std::vector<CurveKey> keys;
        keys.reserve(byDistance.size());
        for (const auto& [x, y] : byDistance)
            keys.push_back({x, y, mode});
        if (!keys.empty())
            weapon().damage = withoutIdleKeys(keys, tolerance);
    }

    void readBands(std::size_t start, std::size_t damage) {
        std::map<double, double> byDistance;
        for (const Sheet::Row* row : m_rows)
            if (!byDistance.emplace(numberAt(*row, start), numberAt(*row, damage)).second)
                refuse(*row, start, quote(m_name) + " has another band that starts here");
        setDamage(byDistance, CurveMode::Step);
    }

    void readOwn(std::size_t column) {
        if (const Sheet::Row* row = rowGiving(column))
            weapon().columns.edit(m_mapping.columns[column].key) = row->cells[column];
    }

    void readDamageByDistance(const Curve& before) {
        std::map<double, double> given;
        std::map<double, double> kept;
        for (std::size_t column = 0; column < m_mapping.columns.size(); ++column) {
            const ColumnUse& use = m_mapping.columns[column];
            if (use.kind != Use::DamageAt)
                continue;
            if (const Sheet::Row* row = rowGiving(column))
                given[use.distance] = numberAt(*row, column);
            else if (weapon().damage != Weapon{}.damage)
                kept[use.distance] = weapon().damage.at(use.distance);
        }
        const auto plain = m_mapping.columnOf({Use::Field, "damage"});
        if (const Curve typed = weapon().damage; !given.empty() && plain && rowGiving(*plain)) {
            // An export has the curve and its values at some ranges. Whichever of the two was edited counts.
            const auto agreesWith = [&](const Curve& curve) {
                return std::ranges::all_of(
                    given, [&](const auto& each) { return std::abs(curve.at(each.first) - each.second) < 1e-5; });
            };
            if (agreesWith(typed) || (typed != before && before != Weapon{}.damage && agreesWith(before)))
                return;
            if (!typed.isConstant()) {
                weapon().damage = scaledThrough(typed, given);
                return;
            }
            // Beside columns for longer ranges, a plain damage is that at the muzzle. An export's was left behind.
            if (typed != before || !m_mapping.columnOf({Use::Derived}))
                given.try_emplace(0, typed.at(0));
        }
        if (!given.empty())
            given.merge(kept);
        setDamage(given, CurveMode::Linear);
    }

    void readPartDamage(std::size_t column, std::optional<std::size_t> bandStart) {
        std::map<double, double> multipliers; // By distance.
        for (const Sheet::Row* row : m_rows) {
            const double distance = bandStart ? numberAt(*row, *bandStart) : 0;
            if (const double usual = weapon().damage.at(distance); usual > 0 && !row->cells[column].empty())
                multipliers[distance] = numberAt(*row, column) / usual;
        }
        if (multipliers.empty())
            return;
        const std::string& word = m_mapping.columns[column].key;
        const double nearest = multipliers.begin()->second;
        if (std::ranges::any_of(multipliers, [&](const auto& each) { return std::abs(each.second - nearest) > 1e-6; }))
            m_result.warnings.push_back(
                fmt::format("{}: the {} multiplier differs by range, and the nearest is used", m_name, word));
        setPartMultiplier(word, nearest);
    }

    void readPartMultiplier(std::size_t column) {
        if (const Sheet::Row* row = rowGiving(column))
            setPartMultiplier(m_mapping.columns[column].key, numberAt(*row, column));
    }

    /// The word serves every part that has it, so it takes the place of the multipliers that name such parts.
    void setPartMultiplier(const std::string& word, double multiplier) {
        weapon().partMultipliers.eraseIf(
            [&](const auto& entry) { return entry.name != word && isWordOfPart(word, entry.name); });
        weapon().partMultipliers.edit(word) = multiplier;
    }

    void readRecoil() {
        std::multimap<double, const Sheet::Row*> ordered;
        const auto shot = m_mapping.columnOf({Use::Shot});
        for (const Sheet::Row* row : m_rows)
            ordered.emplace(shot ? numberAt(*row, *shot) : 0, row);
        const std::array columns{m_mapping.columnOf({Use::Yaw}), m_mapping.columnOf({Use::Pitch})};
        const Vec2 toDegrees = Vec2{1, m_mapping.isPitchDown ? -1 : 1} * m_mapping.degreesPerUnit;
        std::vector<Vec2> kicks;
        Vec2 last{0};
        for (const auto& [number, row] : ordered) {
            Vec2& kick = kicks.emplace_back(0);
            for (int axis = 0; const auto column : columns) {
                const double angle = column ? numberAt(*row, *column, -infinity) * toDegrees[axis] : 0;
                const double from = kicks.size() == 1 ? angle : last[axis];
                kick[axis] = snapped(m_mapping.isPositions ? angle - from : angle, 1e-6);
                if (std::abs(kick[axis]) > 180)
                    refuse(*row, *column, fmt::format("a kick of {}° is past the limit of 180°", kick[axis]));
                last[axis++] = angle;
            }
        }
        Recoil& recoil = weapon().recoil;
        recoil.start.assign(kicks.begin() + (m_mapping.isPositions ? 1 : 0), kicks.end());
        recoil.loop.clear();
        recoil.scale = 1;
    }

    const Sheet& m_sheet;
    const SheetMapping& m_mapping;
    SheetNumbers m_numbers;
    ImportedWeapons& m_result;
    std::string m_name;
    Rows m_rows;
    std::optional<Error> m_fault;
};

Status checkMapping(const Sheet& sheet, const SheetMapping& mapping) {
    for (std::size_t column = 0; column < mapping.columns.size(); ++column)
        if (const std::size_t first = *mapping.columnOf(mapping.columns[column]);
            first != column && !mapping.columns[column].isLeftOut())
            return Error{.cause = fmt::format("the columns {} and {} are matched to the same thing",
                                              quote(sheet.titles[first]), quote(sheet.titles[column]))};
    if (std::ranges::all_of(mapping.columns,
                            [](const ColumnUse& use) { return use.isLeftOut() || use.kind == Use::Name; }))
        return Error{.cause = "no column is matched to a weapon's field; the titles are " +
                              quote(fmt::to_string(fmt::join(sheet.titles, ", ")))};
    return success;
}

/// A subheading, a footnote or a row of totals, which has its words where a weapon would have its name.
bool isRemark(const Sheet::Row& row, std::size_t nameColumn) {
    constexpr auto summaries = std::to_array<std::string_view>({"total", "totals", "sum", "average", "avg", "mean"});
    const std::string& name = row.cells[nameColumn];
    return std::ranges::count(summaries, lowered(name)) > 0 ||
           (!name.empty() && std::ranges::count_if(row.cells, std::not_fn(&std::string::empty)) == 1);
}

/// A name is matched to a weapon that is there whatever its case.
Result<Named<Rows>> rowsByWeapon(const Document& document, const Sheet& sheet, const SheetMapping& mapping,
                                 std::vector<std::size_t>& skipped) {
    std::map<std::string, std::string> spellings;
    for (const auto& weapon : document.weapons)
        spellings.emplace(lowered(weapon.name), weapon.name);
    const auto column = mapping.columnOf({Use::Name});
    // A pattern or a set of bands may name its weapon only once.
    const bool carriesOn = mapping.hasRecoil() || mapping.columnOf({Use::BandStart});
    Named<Rows> groups;
    std::string name = column ? "" : mapping.weapon;
    for (const Sheet::Row& row : sheet.rows) {
        if (column && (!row.cells[*column].empty() || !carriesOn))
            name = row.cells[*column];
        if (column && isRemark(row, *column) && (carriesOn || !document.weapons.find(name))) {
            skipped.push_back(row.number);
            continue;
        }
        if (name.empty())
            return Error{.place = sheet.placeOf(row, column.value_or(0)), .cause = "a weapon's name is needed"};
        groups.edit(document.weapons.find(name) ? name : spellings.emplace(lowered(name), name).first->second)
            .push_back(&row);
    }
    if (groups.empty())
        return Error{.cause = "no row gives a weapon any value"};
    return groups;
}

/// Only after a first reading are all parents known. Each variant then starts again from its parent's new values, so
/// that it sets just the fields in which its row differs from those. `reader` writes into `document`.
Status readVariantsAgain(const Document& original, Document& document, const Named<Rows>& groups,
                         WeaponReader& reader) {
    const std::vector<std::size_t> variants = variantsParentsFirst(document);
    for (const std::size_t index : variants)
        if (index < original.weapons.size() &&
            original.weapons[index].value.basedOn == document.weapons[index].value.basedOn)
            document.weapons.edit(index) = original.weapons[index];
    Document resolved = document = withVariantsUpdated(original, document);
    std::set<std::string> unresolved;
    for (const std::size_t index : variants) {
        if (unresolved.contains(parentOf(document, document.weapons[index].value))) {
            resolved = document = withVariantsUpdated(resolved, document);
            unresolved.clear();
        }
        const std::string name = document.weapons[index].name;
        const Rows* rows = groups.find(name);
        if (!rows)
            continue;
        if (index >= original.weapons.size())
            document.weapons.edit(name) = inheritedBy(document, name);
        if (Status status = reader.read(name, *rows); !status)
            return status;
        unresolved.insert(name);
    }
    document = withVariantsUpdated(resolved, document);
    return success;
}

} // namespace

Result<ImportedWeapons> withSheet(const Document& document, const Sheet& sheet, const SheetMapping& mapping) {
    const auto checked = checkMapping(sheet, mapping);
    std::vector<std::size_t> skipped = sheet.skipped;
    const auto groups = checked ? rowsByWeapon(document, sheet, mapping, skipped) : checked.error();
    if (!groups)
        return groups.error();
    ImportedWeapons result{{document}};
    for (const std::size_t row : skipped)
        result.warnings.push_back(fmt::format("row {} is taken for a heading or a total, and left out", row));
    WeaponReader reader{sheet, mapping, result};
    Named<Weapon>& weapons = result.added.document.weapons;
    for (const auto& [name, rows] : *groups) {
        result.added.things.push_back({"weapons", name});
        weapons.edit(name);
        if (const Status status = reader.read(name, rows); !status)
            return status.error();
    }
    result.newCount = weapons.size() - document.weapons.size();
    const std::size_t warningCount = result.warnings.size();
    if (const Status status = readVariantsAgain(document, result.added.document, *groups, reader); !status)
        return status.error();
    result.warnings.resize(warningCount); // The second reading only repeats them.
    const Document& after = result.added.document;
    for (const Problem& problem : findProblems({.materials = after.materials,
                                  .weapons = after.weapons,
                                  .attachments = after.attachments,
                                  .explosives = after.explosives}))
        if (problem.isError() && isIn(problem.path, ThingKind::Weapon) && groups->find(problem.path.key(1)))
            result.warnings.push_back(problem.toError().message());
    return result;
}

} // namespace sightline
