#include "core/analysis/playtest/tally.h"

#include <algorithm>

namespace sightline {

void Tally::Sum::add(const Key& key, const Count& count) {
    if (total == 0 || count.first.isBefore(first))
        std::tie(first, player) = std::tie(count.first, key.player);
    total += count.total;
}

Tally::Cell Tally::cellOf(Vec3 feet) {
    const glm::ivec3 cell{glm::floor(glm::clamp(feet + worldUp / 2.0, -1e9, 1e9))};
    return {cell.x, cell.y, cell.z};
}

void Tally::count(const Key& key, const Count& more) {
    Count& kept = counts[key];
    if (kept.total == 0 || more.first.isBefore(kept.first))
        kept.first = more.first;
    kept.total += more.total;
}

void Tally::add(const Tally& other) {
    for (const Outcome& outcome : other.outcomes)
        outcomes.insert(std::ranges::upper_bound(outcomes, outcome.seed, {}, &Outcome::seed), outcome);
    sides.insert(other.sides.begin(), other.sides.end());
    for (const auto& [key, more] : other.counts)
        count(key, more);
    const auto known = deaths.insert(deaths.end(), other.deaths.begin(), other.deaths.end());
    std::ranges::inplace_merge(deaths, known, {}, [](const Death& death) { return death.moment.seed; });
    deaths.resize(std::min(deaths.size(), mostDeaths));
}

double Tally::total(Kind kind) const {
    double sum = 0;
    for (const auto& entry : entriesOf(kind))
        sum += static_cast<double>(entry.second.total);
    return sum;
}

bool Tally::areAllAlike() const {
    return outcomes.size() > 1 &&
           std::ranges::count(outcomes, outcomes.front().fingerprint, &Outcome::fingerprint) == std::ssize(outcomes);
}

} // namespace sightline
