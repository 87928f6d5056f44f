#include "core/formats/tables/sheet_mapping.h"

#include "core/base/text.h"
#include "core/formats/tables/units.h"
#include "core/formats/tables/weapon_cells.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

using enum ColumnUse::Kind;

struct Alias {
    ColumnUse use;
    std::string titles;
};

/// Returns the titles that leave no doubt. Where two columns could serve, the one whose title comes first here does.
const std::vector<Alias>& aliases() {
    static const std::vector<Alias> all = [] {
        std::vector<Alias> known;
        for (const WeaponField& field : weaponFields())
            known.push_back(
                {{Field, field.key}, ColumnTitle::of(field.key).words + ' ' + ColumnTitle::of(field.label).words});
        known.insert(
            known.end(),
            {{{Name}, "name weapon weaponname gun"},
             {{Field, "class"}, "category weaponclass weapontype"},
             {{Field, "chamber"}, "chambered"},
             {{Field, "rpm"}, "roundsperminute roundspermin shotsperminute"},
             {{Field, "mode"}, "firemode firemodes firingmode firingmodes"},
             {{Field, "magazine"}, "mag magsize magazinesize magazinecapacity clip clipsize"},
             {{Field, "damage"}, "dmg body bodydamage torso"},
             {{Field, "projectile.speed"}, "velocity muzzlevelocity bulletspeed bulletvelocity"},
             {{Field, "projectile.penetration"}, "penetration"},
             {{Field, "spread.min"}, "spread"},
             {{ShotsPerSecond}, "roundspers roundspersec roundspersecond shotspers shotspersec shotspersecond rps"},
             {{SecondsBetweenShots}, "secondsbetweenshots timebetweenshots fireinterval shotinterval cycletime"},
             {{BandStart}, "from"},
             {{Shot}, "shot bullet"},
             {{Yaw}, "yaw horizontal x dx"},
             {{Pitch}, "pitch vertical y dy"}});
        for (const char* part : {"head", "leg", "arm"}) {
            known.push_back({{PartDamage, part}, fmt::format("{0}damage {0}sdamage {0}dmg {0}shotdamage", part)});
            known.push_back(
                {{PartMultiplier, part}, fmt::format("{0}multiplier {0}smultiplier {0}mult {0}shotmultiplier", part)});
        }
        return known;
    }();
    return all;
}

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

bool isRateTitle(const ColumnTitle& title) {
    return isAmong(title.words, "rateoffire firerate firingrate rof");
}

/// Returns the body part that a title is the bare name of, or an empty text.
std::string partInTitle(const ColumnTitle& title) {
    for (const char* part : {"head", "leg", "arm"})
        if (isAmong(title.words, fmt::format("{0} {0}s {0}shot", part)))
            return part;
    return {};
}

/// Tells from its figures what a column is whose title could mean several things.
class ColumnReader {
public:
    explicit ColumnReader(const Sheet& sheet) : m_sheet(sheet), m_numbers(sheet) {}

    /// Nothing fires 200 rounds a second, and no whole arsenal fires 60.
    [[nodiscard]] ColumnUse rateUse(std::size_t column, const ColumnTitle& title) const {
        if (!title.unit.empty())
            return title.factorTo(Unit::Rpm) ? ColumnUse{Field, "rpm"}
                                             : ColumnUse{title.factorTo(Unit::Seconds) ? SecondsBetweenShots : Ignored};
        double least = infinity;
        double most = 0;
        for (const Sheet::Row& row : m_sheet.rows) {
            const std::string& cell = row.cells[column];
            const auto number = m_numbers.read(cell);
            // A mark that may part thousands is refused later, by its cell.
            if (!number && (m_numbers.read(cell, Unit::Rpm) || (!cell.empty() && isNumeral(cell))))
                return {Field, "rpm"};
            if (!number && m_numbers.read(cell, Unit::Seconds))
                return {SecondsBetweenShots};
            if (number)
                std::tie(least, most) = std::pair{std::min(least, *number), std::max(most, *number)};
        }
        return most >= 200 || (most >= 60 && least >= 30) ? ColumnUse{Field, "rpm"} : ColumnUse{};
    }

    /// No weapon waits as long as a bare figure of 50 would say in seconds.
    [[nodiscard]] bool mayBeMilliseconds(std::size_t column, const ColumnTitle& title, const ColumnUse& use) const {
        if (use.unit() != Unit::Seconds || !title.unit.empty() || m_sheet.titles[column] == use.key)
            return false;
        const SheetNumbers numbers{m_sheet, [&](std::size_t each) { return each == column; }};
        return std::ranges::any_of(m_sheet.rows, [&](const Sheet::Row& row) {
            const auto number = numbers.read(row.cells[column]);
            return number && *number >= 50;
        });
    }

    /// It is a damage or a multiplier if the figures of every row are likely as the one, and not as the other.
    [[nodiscard]] ColumnUse partUse(std::size_t column, const ColumnTitle& title,
                                    std::optional<std::size_t> damage) const {
        const std::string part = partInTitle(title);
        if (!title.unit.empty())
            return {title.factorTo(Unit::Times) ? PartMultiplier : Ignored, title.factorTo(Unit::Times) ? part : ""};
        const auto isLikely = [&](double multiplier) {
            return multiplier >= (part == "head" ? 1 : 0.25) && multiplier <= 10;
        };
        bool mayBeDamage = true;
        bool mayBeMultiplier = true;
        for (const Sheet::Row& row : m_sheet.rows) {
            const auto number = m_numbers.read(row.cells[column]);
            const auto usual = m_numbers.read(damage ? row.cells[*damage] : "");
            if (number && *number > 0) {
                mayBeDamage = mayBeDamage && (!usual || *usual == 0 || isLikely(*number / *usual));
                mayBeMultiplier = mayBeMultiplier && isLikely(*number);
            } else if (!number && m_numbers.read(row.cells[column], Unit::Times)) {
                mayBeDamage = false;
            }
        }
        return mayBeDamage == mayBeMultiplier ? ColumnUse{}
                                              : ColumnUse{mayBeDamage ? PartDamage : PartMultiplier, part};
    }

    [[nodiscard]] bool startsAtOrigin(const SheetMapping& mapping) const {
        return mapping.hasRecoil() && std::ranges::all_of(std::array{Yaw, Pitch}, [&](ColumnUse::Kind kind) {
                   const auto column = mapping.columnOf({kind});
                   const auto number = column ? m_numbers.read(m_sheet.rows.front().cells[*column]) : 0.0;
                   return number && *number == 0;
               });
    }

private:
    const Sheet& m_sheet;
    SheetNumbers m_numbers;
};

/// Returns whether a title is one that the Arsenal gives to what follows from the fields.
bool isResultTitle(std::string_view typed) {
    std::string title = lowered(typed);
    std::ranges::replace(title, ' ', '_');
    return title == "dps" || title == "best_at" || title == "shots_change_at" || title.starts_with("shots_to_kill_") ||
           title.starts_with("time_to_kill_");
}

/// Keeps the columns that could mean nothing to Sightline, and that have one value for each weapon.
void keepOwnColumns(SheetMapping& mapping, const Sheet& sheet) {
    const auto names = mapping.columnOf({Name});
    if (!names || std::ranges::none_of(mapping.columns, [](const ColumnUse& use) { return use.kind > Name; }))
        return;
    for (std::size_t column = 0; column < sheet.titles.size(); ++column) {
        const std::string& title = sheet.titles[column];
        const auto mayMean = [words = ColumnTitle::of(title).words](const Alias& alias) {
            return isAmong(words, alias.titles);
        };
        if (mapping.columns[column].kind != Ignored || title.empty() || !doubtAbout(title).empty() ||
            distanceInTitle(title) || std::ranges::any_of(aliases(), mayMean) || mapping.columnOf({Own, title}))
            continue;
        std::map<std::string, std::string> cells;
        std::string weapon;
        const auto agrees = [&](const Sheet::Row& row) {
            weapon = row.cells[*names].empty() ? weapon : lowered(row.cells[*names]);
            return row.cells[column].empty() ||
                   cells.emplace(weapon, row.cells[column]).first->second == row.cells[column];
        };
        if (std::ranges::all_of(sheet.rows, agrees))
            mapping.columns[column] = {Own, title};
    }
}

/// Two columns for the rate of fire would overwrite each other, and so would two for one body part.
bool givesTheSame(const ColumnUse& a, const ColumnUse& b) {
    const auto isRate = [](const ColumnUse& use) {
        return use.kind == ShotsPerSecond || use.kind == SecondsBetweenShots || use == ColumnUse{Field, "rpm"};
    };
    const auto isPart = [](const ColumnUse& use) { return use.kind == PartDamage || use.kind == PartMultiplier; };
    return a == b || (isRate(a) && isRate(b)) || (isPart(a) && isPart(b) && a.key == b.key);
}

} // namespace

Unit ColumnUse::unit() const {
    switch (kind) {
    case Field:
        return weaponField(key)->standard.field->unit;
    case SecondsBetweenShots:
        return Unit::Seconds;
    case BandStart:
        return Unit::Metres;
    case PartMultiplier:
        return Unit::Times;
    case Yaw:
    case Pitch:
        return Unit::Degrees;
    default:
        return Unit::None;
    }
}

std::optional<std::size_t> SheetMapping::columnOf(const ColumnUse& use) const {
    const auto found = std::ranges::find(columns, use);
    return found == columns.end() ? std::nullopt : std::optional{static_cast<std::size_t>(found - columns.begin())};
}

SheetMapping guessedMapping(const Sheet& sheet, std::string weapon) {
    SheetMapping mapping{std::vector<ColumnUse>(sheet.titles.size()), std::move(weapon)};
    std::vector<ColumnTitle> titles(sheet.titles.size());
    std::ranges::transform(sheet.titles, titles.begin(), ColumnTitle::of);
    const ColumnReader reader{sheet};
    const auto offer = [&](std::size_t column, const ColumnUse& use) {
        if (mapping.columns[column].kind == Ignored &&
            std::ranges::none_of(mapping.columns, std::bind_front(givesTheSame, use)))
            mapping.columns[column] = use;
    };
    for (std::size_t column = 0; column < titles.size(); ++column)
        if (isResultTitle(sheet.titles[column]))
            mapping.columns[column] = {ColumnUse::Kind::Derived};
        else if (const auto distance = distanceInTitle(sheet.titles[column]))
            offer(column, {.kind = DamageAt, .distance = *distance});
    for (const auto& [use, known] : aliases())
        for (const std::string_view title : split(known, ' '))
            for (std::size_t column = 0; column < titles.size(); ++column)
                if (titles[column].words == title && !isRateTitle(titles[column]) &&
                    titles[column].factorTo(use.unit()) && !reader.mayBeMilliseconds(column, titles[column], use))
                    offer(column, use);

    for (std::size_t column = 0; column < titles.size(); ++column) {
        if (isRateTitle(titles[column]))
            offer(column, reader.rateUse(column, titles[column]));
        else if (!partInTitle(titles[column]).empty())
            offer(column, reader.partUse(column, titles[column], mapping.columnOf({Field, "damage"})));
    }
    if (sheet.titles == SheetCells(2))
        mapping.columns = {{Yaw}, {Pitch}};
    if (const auto shot = mapping.columnOf({Shot}); shot && !mapping.hasRecoil())
        mapping.columns[*shot] = {};
    mapping.isPositions = reader.startsAtOrigin(mapping);
    keepOwnColumns(mapping, sheet);
    return mapping;
}

Status assignColumn(SheetMapping& mapping, const Sheet& sheet, std::string_view title, std::string_view use) {
    const auto column = std::ranges::find(sheet.titles, lowered(trimmed(title)), lowered);
    if (column == sheet.titles.end())
        return Error{.cause = "there is no column " + quote(title) + didYouMean(title, sheet.titles)};
    const std::string words = ColumnTitle::of(use).words;
    const auto alias = std::ranges::find_if(aliases(), [&](const Alias& each) { return isAmong(words, each.titles); });
    ColumnUse chosen = alias == aliases().end() ? ColumnUse{} : alias->use;
    if (const auto distance = distanceInTitle(use))
        chosen = {.kind = DamageAt, .distance = *distance};
    if (words == "own")
        chosen = {Own, *column};
    if (chosen.kind == Ignored && words != "none") {
        std::vector<std::string> known{"none",       "own",  "name",        "shots_per_second", "seconds_between_shots",
                                       "damage_20m", "from", "head_damage", "head_multiplier",  "shot",
                                       "yaw",        "pitch"};
        std::ranges::transform(weaponFields(), std::back_inserter(known), &WeaponField::key);
        return Error{.cause = "a column cannot be " + quote(use) + didYouMean(use, known)};
    }
    std::ranges::replace_if(mapping.columns, std::bind_front(givesTheSame, chosen), ColumnUse{});
    mapping.columns[static_cast<std::size_t>(column - sheet.titles.begin())] = chosen;
    mapping.isPositions = ColumnReader{sheet}.startsAtOrigin(mapping);
    return success;
}

std::string doubtAbout(std::string_view title) {
    if (isRateTitle(ColumnTitle::of(title)))
        return "it may be rpm, shots per second or seconds between shots";
    return partInTitle(ColumnTitle::of(title)).empty() ? "" : "it may be a damage or a multiplier";
}

} // namespace sightline
