#include "core/formats/tables/sheet_mapping.h"

#include "core/base/text.h"
#include "core/formats/tables/weapon_cells.h"

namespace sightline {
namespace {

using enum ColumnUse::Kind;

/// In lower case, without a unit in brackets, and with nothing between its words.
std::string plainTitle(std::string_view title) {
    std::string plain = lowered(title.substr(0, title.find_first_of("([")));
    std::erase_if(plain, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); });
    return plain;
}

struct Alias {
    ColumnUse use;
    std::string_view titles;
};

/// Where two columns could serve, the one whose title comes first here does.
const std::vector<Alias>& aliases() {
    static const std::vector<Alias> all{
        {{Name}, "name weapon weaponname gun"},
        {{Field, "rpm"}, "rateoffire roundsperminute"},
        {{Field, "mode"}, "firemode"},
        {{Field, "magazine"}, "mag magsize magazinesize clip clipsize"},
        {{Field, "damage"}, "dmg body bodydamage torso"},
        {{Field, "projectile.speed"}, "speed velocity muzzlevelocity bulletspeed"},
        {{Field, "projectile.penetration"}, "penetration"},
        {{Field, "spread.min"}, "spread"},
        {{ShotsPerSecond}, "roundspers roundspersecond shotspersecond rps"},
        {{BandStart}, "fromm from"},
        {{PartDamage, "head"}, "head headdamage"},
        {{PartDamage, "leg"}, "leg legs legdamage"},
        {{PartDamage, "arm"}, "arm arms armdamage"},
        {{PartMultiplier, "head"}, "headmultiplier headshotmultiplier headmult"},
        {{PartMultiplier, "leg"}, "legmultiplier legmult"},
        {{PartMultiplier, "arm"}, "armmultiplier armmult"},
        {{Shot}, "shot bullet"},
        {{Yaw}, "yaw yawdeg horizontal x dx"},
        {{Pitch}, "pitch pitchdeg vertical y dy"},
    };
    return all;
}

/// A title in other units than the field's, such as "reload (ms)", is left for the designer to judge.
bool hasUnitOf(std::string_view title, const WeaponField& field) {
    const std::size_t opening = title.find_first_of("([");
    const std::string unit = plainTitle(title.substr(std::min(opening, title.size() - 1) + 1));
    return unit.empty() || unit == plainTitle(symbolOf(field.standard.field->unit)) ||
           (field.standard.field->unit == Unit::Degrees && unit.starts_with("deg")) ||
           (field.standard.field->unit == Unit::Seconds && unit.starts_with("sec"));
}

bool startsAtOrigin(const Sheet& sheet, const SheetMapping& mapping) {
    const SheetNumbers numbers{sheet};
    return std::ranges::all_of(std::array{Yaw, Pitch}, [&](ColumnUse::Kind kind) {
        const auto column = mapping.columnOf({kind});
        const auto number = column ? numbers.read(sheet.rows.front().cells[*column]) : 0.0;
        return number && *number == 0;
    });
}

} // namespace

std::optional<std::size_t> SheetMapping::columnOf(const ColumnUse& use) const {
    const auto found = std::ranges::find(columns, use);
    return found == columns.end() ? std::nullopt : std::optional{static_cast<std::size_t>(found - columns.begin())};
}

SheetMapping guessedMapping(const Sheet& sheet, std::string weapon) {
    SheetMapping mapping{std::vector<ColumnUse>(sheet.titles.size()), std::move(weapon)};
    SheetCells titles(sheet.titles.size());
    std::ranges::transform(sheet.titles, titles.begin(), plainTitle);
    const auto offer = [&](const ColumnUse& use, std::string_view title) {
        for (std::size_t column = 0; column < titles.size() && !mapping.columnOf(use); ++column)
            if (titles[column] == title && mapping.columns[column].kind == Ignored &&
                (use.kind != Field || hasUnitOf(sheet.titles[column], *weaponField(use.key))))
                mapping.columns[column] = use;
    };
    for (std::size_t column = 0; column < titles.size(); ++column)
        if (const auto distance = distanceInTitle(sheet.titles[column]);
            distance && (titles[column].starts_with("damage") || titles[column].starts_with("dmg")))
            mapping.columns[column] = {.kind = DamageAt, .distance = *distance};
    for (const WeaponField& field : weaponFields())
        for (const std::string& title : {field.key, field.label})
            offer({Field, field.key}, plainTitle(title));
    for (const auto& [use, known] : aliases())
        for (const std::string_view title : split(known, ' '))
            offer(use, title);
    if (titles == SheetCells(2))
        mapping.columns = {{Yaw}, {Pitch}};
    mapping.isPositions = mapping.hasRecoil() && startsAtOrigin(sheet, mapping);
    return mapping;
}

std::optional<double> distanceInTitle(std::string_view title) {
    const std::size_t first = title.find_first_of("0123456789");
    if (first == std::string_view::npos)
        return std::nullopt;
    const std::size_t last = title.find_last_of("0123456789");
    std::string number{title.substr(first, last + 1 - first)};
    std::ranges::replace(number, ',', '.');
    const std::string unit = plainTitle(title.substr(last + 1));
    return unit.empty() || unit == "m" ? parseNumber(number) : std::nullopt;
}

} // namespace sightline
