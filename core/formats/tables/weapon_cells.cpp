#include "core/formats/tables/weapon_cells.h"

#include "core/base/text.h"
#include "core/io/json.h"
#include "core/model/attachments.h"
#include "core/model/schema/access.h"
#include "core/model/schema/enum_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace sightline {
namespace {

void listFields(const Document& blank, const Path& record, const std::string& keyPrefix, const std::string& labelPrefix,
                std::vector<WeaponField>& fields) {
    for (const Property& property : propertiesIn(blank, record)) {
        const std::string key = keyPrefix + property.path.name();
        const std::string label = labelPrefix + std::string{property.field->label};
        if (property.kind == Kind::Record && !property.optional)
            listFields(blank, property.path, key + '.', label + " › ", fields);
        else if (property.kind != Kind::Any && property.field->prominence != FieldVisibility::Elsewhere &&
                 key != "columns")
            fields.push_back({key, label, property});
    }
}

std::string curveCell(const Value& curve) {
    constexpr std::size_t withMode = 3;
    std::vector<std::string> keys;
    for (const Value& key : *curve.list()) {
        const Value::List& parts = *key.list();
        if (parts.size() > withMode)
            return toJson(curve);
        keys.push_back(fmt::format("{} @ {}{}", *parts[1].number(), *parts[0].number(),
                                   parts.size() == withMode ? " " + *parts[2].text() : ""));
    }
    return fmt::to_string(fmt::join(keys, " | "));
}

/// A cell may list all that a weapon has, as "Single, Automatic" does. Returns nothing if it has a word that is not
/// known.
std::optional<FireMode> quickestModeIn(std::string cell) {
    std::ranges::replace_if(
        cell, [](char sign) { return std::string_view{"/;|+&"}.find(sign) != std::string_view::npos; }, ',');
    constexpr auto singles =
        std::to_array<std::string_view>({"semi", "semiauto", "semiautomatic", "single", "bolt", "pump", "lever"});
    constexpr auto automatics = std::to_array<std::string_view>({"auto", "automatic", "fullauto"});
    std::set<FireMode> modes;
    for (const std::string_view part : split(cell, ',')) {
        const std::vector<std::string> words = wordsInName(part);
        const auto has = [&](std::span<const std::string_view> known) {
            return std::ranges::find_first_of(words, known) != words.end();
        };
        const bool isBurst = std::ranges::count(words, "burst") > 0;
        const bool listsTwo = std::ranges::count(words, "or") + std::ranges::count(words, "and") > 0;
        if (!isBurst && !has(singles) && !has(automatics))
            return std::nullopt;
        // In "semi-automatic" the second word is no mode of its own.
        modes.insert(has(automatics) && (listsTwo || (!has(singles) && !isBurst)) ? FireMode::Auto
                     : isBurst                                                    ? FireMode::Burst
                                                                                  : FireMode::Semi);
    }
    return modes.contains(FireMode::Auto)    ? FireMode::Auto
           : modes.contains(FireMode::Burst) ? FireMode::Burst
                                             : FireMode::Semi;
}

/// Returns it with 33 in place of 33.00000000000001.
Value withoutDust(Value value) {
    if (value.list())
        std::ranges::transform(*value.list(), value.list()->begin(), withoutDust);
    return value.number() ? Value{snapped(*value.number(), 1e-6)} : value;
}

Result<Value> flagOfCell(const std::string& word) {
    for (const auto& [words, flag] : {std::pair{"true yes y x 1", true}, {"false no n - 0", false}})
        if (std::ranges::count(split(words, ' '), word) > 0)
            return Value{flag};
    return Error{.cause = "expected yes or no, but found " + quote(word)};
}

Result<Value> curveOfCell(std::string_view cell, const SheetNumbers& numbers) {
    Value::List keys;
    for (const std::string_view text : split(cell, '|')) {
        const std::vector<std::string_view> halves = split(text, '@');
        if (halves.size() != 2)
            return Error{.cause = "expected a number, or damage at metres as in 30 @ 20 | 18 @ 60, but found " +
                                  quote(cell)};
        std::string_view distance = trimmed(halves[1]);
        const std::string mode = lowered(distance.substr(distance.find_last_of(' ') + 1));
        const bool hasMode = std::ranges::count(wordsOf<CurveMode>, std::string_view{mode}) > 0;
        distance.remove_suffix(hasMode ? mode.size() : 0);
        const auto x = numbers.read(distance, Unit::Metres);
        const auto y = x ? numbers.read(halves[0]) : x;
        if (!y)
            return y.error();
        keys.emplace_back(Value::List{*x, *y, hasMode ? mode : "linear"});
    }
    return Value{std::move(keys)};
}

} // namespace

const std::vector<WeaponField>& weaponFields() {
    static const std::vector<WeaponField> all = [] {
        Document blank;
        blank.weapons.edit("weapon");
        std::vector<WeaponField> fields;
        listFields(blank, {"weapons", "weapon"}, {}, {}, fields);
        return fields;
    }();
    return all;
}

const WeaponField* weaponField(std::string_view key) {
    const auto found = std::ranges::find(weaponFields(), key, &WeaponField::key);
    return found == weaponFields().end() ? nullptr : &*found;
}

std::string cellOf(const Document& document, const std::string& weapon, const WeaponField& field) {
    const Value value = valueAt(document, field.in(weapon)).value_or(Value{});
    if (value.isNull())
        return std::string{field.standard.field->whenUnset};
    if (value.number())
        return fmt::to_string(*value.number());
    if (value.text())
        return *value.text();
    return field.standard.kind == Kind::Curve ? curveCell(value) : toJson(value);
}

Result<Value> valueOfCell(std::string_view cell, const WeaponField& field, const SheetNumbers& numbers, double factor) {
    const Property& property = field.standard;
    const std::string word = lowered(cell);
    if (property.kind == Kind::Text)
        return Value{cell};
    if (property.optional && word == property.field->whenUnset)
        return Value{};
    if (property.kind == Kind::Flag)
        return flagOfCell(word);
    if (const auto mode = field.key == "mode" ? quickestModeIn(word) : std::nullopt)
        return Value{wordFor(*mode)};
    if (property.kind == Kind::Choice) {
        const auto choice = std::ranges::find(property.choices, word, lowered);
        return Value{choice == property.choices.end() ? cell : *choice};
    }
    if (cell.starts_with('[') || cell.starts_with('{'))
        return parseJson(cell);
    const auto number = numbers.read(cell, property.field->unit, factor);
    if (number)
        return Value{*number};
    return property.kind == Kind::Curve && !isNumeral(cell) ? curveOfCell(cell, numbers) : number.error();
}

std::vector<SheetCells> weaponRows(const Document& document) {
    constexpr auto usual =
        std::to_array<std::string_view>({"mode", "rpm", "magazine", "reload_time", "damage", "pellets"});
    std::vector<SheetCells> rows{{"name"}};
    for (const auto& weapon : document.weapons)
        rows.push_back({weapon.name});
    for (const WeaponField& field : weaponFields()) {
        const auto setsIt = [&](const auto& weapon) { return !propertyAt(document, field.in(weapon.name))->isDefault; };
        if (std::ranges::count(usual, field.key) == 0 && std::ranges::none_of(document.weapons, setsIt))
            continue;
        rows.front().push_back(field.key);
        for (SheetCells& row : std::span{rows}.subspan(1))
            row.push_back(cellOf(document, row.front(), field));
    }
    for (const std::string& title : ownColumnTitles(document)) {
        rows.front().push_back(title);
        for (SheetCells& row : std::span{rows}.subspan(1))
            row.push_back(document.weapons.at(row.front()).columns.findOrDefault(title));
    }
    return rows;
}

std::vector<std::string> ownColumnTitles(const Document& document) {
    std::vector<std::string> titles;
    for (const auto& weapon : document.weapons)
        for (const auto& cell : weapon.value.columns)
            if (std::ranges::count(titles, cell.name) == 0)
                titles.push_back(cell.name);
    return titles;
}

std::optional<Result<Document>> withCellChanged(const Document& document, const std::string& weapon,
                                                const WeaponField& field, std::string_view typed) {
    const Kind kind = field.standard.kind;
    const char sign = typed.empty() ? ' ' : typed.front();
    // A minus is a plain number's own, in a field that can be below 0.
    const bool isRelative =
        sign == '*' || sign == '/' || sign == '+' || (sign == '-' && field.standard.field->range.low >= 0);
    if (!isRelative || (kind != Kind::Number && kind != Kind::Whole && kind != Kind::Curve))
        return std::nullopt;
    const bool isPercent = typed.ends_with('%');
    const std::string figure{trimmed(typed.substr(1, typed.size() - (isPercent ? 2 : 1)))};
    const auto number = SheetNumbers{{{""}, {{1, {figure}}}}}.read(figure);
    if (!number || (sign == '/' && *number == 0))
        return number ? Error{.cause = "nothing can be divided by 0"} : number.error();
    const double amount = *number / (isPercent ? 100 : 1) * (sign == '-' ? -1 : 1);
    Attachment change;
    if (sign == '*' || sign == '/' || isPercent)
        change.scale = {{field.key, sign == '*' ? amount : sign == '/' ? 1 / amount : 1 + amount}};
    else
        change.add = {{field.key, amount}};
    const auto changed = withAttachments(document.weapons.at(weapon), {&change, 1});
    if (!changed)
        return changed.error();
    return withValue(document, field.in(weapon),
                     withoutDust(*valueAt({.weapons = {{weapon, *changed}}}, field.in(weapon))));
}

} // namespace sightline
