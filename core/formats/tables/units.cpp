#include "core/formats/tables/units.h"

#include "core/base/math.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <numbers>
#include <utility>

namespace sightline {
namespace {

struct UnitNames {
    Unit unit;
    double factor;
    std::string_view names; ///< As `plainUnit` gives them.
};

constexpr double foot = 0.3048;
constexpr auto unitNames = std::to_array<UnitNames>({
    {Unit::Metres, 1, "m metre metres meter meters"},
    {Unit::Metres, 0.01, "cm"},
    {Unit::Metres, 0.001, "mm"},
    {Unit::Metres, foot, "ft foot feet"},
    {Unit::Metres, 3 * foot, "yd yds yard yards"},
    {Unit::Seconds, 1, "s sec secs second seconds"},
    {Unit::Seconds, 0.001, "ms msec milliseconds"},
    {Unit::Degrees, 1, "° deg degs degree degrees"},
    {Unit::Degrees, 180 / std::numbers::pi, "rad radians"},
    {Unit::Degrees, 0.18 / std::numbers::pi, "mrad"},
    {Unit::Degrees, 1.0 / 60, "moa"},
    {Unit::Times, 1, "x ×"},
    {Unit::Times, 0.01, "% percent pct"},
    {Unit::Rpm, 1, "rpm /min /minute rounds/min rounds/minute shots/min shots/minute"},
    {Unit::Rpm, 60, "rps hz /s /sec /second rounds/s rounds/sec rounds/second shots/s shots/sec shots/second"},
    {Unit::MetresPerSecond, 1, "m/s mps m/sec"},
    {Unit::MetresPerSecond, 0.01, "cm/s"},
    {Unit::MetresPerSecond, foot, "ft/s fps"},
    {Unit::MetresPerSecond, 1 / 3.6, "km/h"},
    {Unit::DegreesPerSecond, 1, "°/s deg/s deg/sec"},
});

/// "Rounds per second" becomes "rounds/second".
std::string plainUnit(std::string_view name) {
    std::string plain;
    for (const std::string text = lowered(name); const std::string_view word : split(text, ' '))
        plain += word == "per" ? "/" : word;
    return plain;
}

bool isUnitName(std::string_view name) {
    return std::ranges::any_of(unitNames,
                               [&](const UnitNames& each) { return factorToUnit(name, each.unit).has_value(); });
}

} // namespace

std::optional<double> factorToUnit(std::string_view name, Unit unit) {
    const std::string plain = plainUnit(name);
    for (const UnitNames& each : unitNames)
        if (each.unit == unit && std::ranges::count(split(each.names, ' '), plain) > 0)
            return each.factor;
    return plain == plainUnit(symbolOf(unit)) ? std::optional{1.0} : std::nullopt;
}

ColumnTitle ColumnTitle::of(std::string_view title) {
    title = trimmed(title);
    const std::size_t opening = title.find_first_of("([");
    std::string_view unit;
    if (opening != std::string_view::npos) {
        unit = trimmed(title.substr(opening + 1, title.find_first_of(")]") - opening - 1));
        title = title.substr(0, opening);
    } else if (const std::size_t last = title.find_last_of(" _,");
               last != std::string_view::npos && isUnitName(title.substr(last + 1))) {
        unit = title.substr(last + 1);
        title = title.substr(0, last);
    }
    std::vector<std::string> words = wordsInName(title);
    // In "rounds per second" the last word is no unit by itself, and in "range in m" the one before it says nothing.
    if (!words.empty() && words.back() == "per")
        words.emplace_back(lowered(std::exchange(unit, {})));
    else if (words.size() > 1 && words.back() == "in" && !unit.empty())
        words.pop_back();
    return {fmt::to_string(fmt::join(words, "")), std::string{unit}};
}

std::optional<double> distanceInTitle(std::string_view title) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t first = title.find_first_of(digits);
    if (first == std::string_view::npos)
        return std::nullopt;
    const std::size_t end = title.find_last_of(digits) + 1;
    std::string number{title.substr(first, end - first)};
    std::ranges::replace(number, ',', '.');
    const std::vector<std::string> after = wordsInName(title.substr(end));
    std::vector<std::string> words = wordsInName(title.substr(0, first));
    const bool saysAt = std::erase(words, "at") > 0 || title.find('@') != std::string_view::npos;
    // With neither a unit nor "at", the number may be a level or a pellet.
    const auto factor =
        after.empty() ? (saysAt ? std::optional{1.0} : std::nullopt) : factorToUnit(after.front(), Unit::Metres);
    words.insert(words.end(), after.begin() + (after.empty() ? 0 : 1), after.end());
    const auto distance = parseNumber(number);
    const bool isOfDamage =
        words.empty() || (words.size() == 1 && (words.front() == "damage" || words.front() == "dmg"));
    return distance && factor && isOfDamage ? std::optional{snapped(*distance * *factor, tolerance)} : std::nullopt;
}

} // namespace sightline
