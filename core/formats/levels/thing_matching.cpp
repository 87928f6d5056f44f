#include "core/formats/levels/thing_matching.h"

#include "core/io/json.h"

namespace sightline {
namespace {

using RecordedThing = SourceRecord::Thing;

/// Past this many pairs of changed things, they are not compared one with another.
constexpr std::size_t mostPairsCompared = 16'000'000;
constexpr double leastOverlap = 0.25;

/// Returns "spawn" for "spawn 12".
std::string_view kindOfThing(const RecordedThing& thing) {
    return std::string_view{thing.name}.substr(0, thing.name.rfind(' '));
}

/// Returns a number that is lower the likelier it is that one became the other, and infinite if it cannot have.
double unlikeness(const RecordedThing& before, const RecordedThing& now) {
    if (kindOfThing(before) != kindOfThing(now))
        return infinity;
    const auto volumeOf = [](Vec3 size) { return (size.x + 1) * (size.y + 1) * (size.z + 1); };
    const Vec3 sizeBefore = before.box.high - before.box.low;
    const Vec3 sizeNow = now.box.high - now.box.low;
    const Vec3 common = glm::min(before.box.high, now.box.high) - glm::max(before.box.low, now.box.low);
    const double shared = volumeOf(glm::max(common, -1.0));
    const double overlap = shared / (volumeOf(sizeBefore) + volumeOf(sizeNow) - shared);
    if (overlap >= leastOverlap)
        return 1 - overlap;
    return sizeBefore == sizeNow ? 1 + glm::distance(before.box.low, now.box.low) : infinity;
}

class Matcher {
public:
    Matcher(std::span<const RecordedThing> before, std::span<const RecordedThing> now)
        : m_before(before), m_now(now), m_matches(now.size()), m_isTaken(before.size()) {}

    /// Pairs the things that are still alone and have the same key, and returns how many pairs that made.
    std::size_t pairEqual(const auto& keyOf) {
        std::multimap<decltype(keyOf(m_now[0])), std::size_t> waiting;
        for (const std::size_t old : aloneBefore())
            waiting.emplace(keyOf(m_before[old]), old);
        const std::size_t count = waiting.size();
        for (const std::size_t index : aloneNow()) {
            if (const auto [first, last] = waiting.equal_range(keyOf(m_now[index])); first != last) {
                pair(first->second, index);
                waiting.erase(first);
            }
        }
        return count - waiting.size();
    }

    void pairSimilar() {
        const std::vector<std::size_t> olds = aloneBefore();
        const std::vector<std::size_t> news = aloneNow();
        if (olds.size() * news.size() > mostPairsCompared)
            return;
        std::vector<std::tuple<float, std::uint32_t, std::uint32_t>> candidates;
        for (const std::size_t old : olds)
            for (const std::size_t index : news)
                if (const double cost = unlikeness(m_before[old], m_now[index]); cost < infinity)
                    candidates.emplace_back(cost, old, index);
        std::ranges::sort(candidates);
        for (const auto& [cost, old, index] : candidates)
            if (!m_isTaken[old] && !m_matches[index])
                pair(old, index);
    }

    [[nodiscard]] const Matches& matches() const { return m_matches; }

private:
    void pair(std::size_t old, std::size_t index) {
        m_matches[index] = old;
        m_isTaken[old] = true;
    }

    static std::vector<std::size_t> placesOfUnset(const auto& flags) {
        std::vector<std::size_t> places;
        for (std::size_t index = 0; index < flags.size(); ++index)
            if (!flags[index])
                places.push_back(index);
        return places;
    }
    [[nodiscard]] std::vector<std::size_t> aloneBefore() const { return placesOfUnset(m_isTaken); }
    [[nodiscard]] std::vector<std::size_t> aloneNow() const { return placesOfUnset(m_matches); }

    std::span<const RecordedThing> m_before;
    std::span<const RecordedThing> m_now;
    Matches m_matches;
    std::vector<bool> m_isTaken;
};

std::string_view nameOfThing(const RecordedThing& thing) {
    return thing.name;
}

} // namespace

Matches matchedByName(std::span<const RecordedThing> before, std::span<const RecordedThing> now) {
    Matcher matcher{before, now};
    matcher.pairEqual(nameOfThing);
    // A part may have been given another name because the designer had taken its own. Its geometry still names it.
    matcher.pairEqual([](const RecordedThing& thing) {
        const bool isPart = std::ranges::count(thing.fields, "file", &Value::Member::key) > 0;
        return std::pair{thing.geometry, isPart ? "" : nameOfThing(thing)};
    });
    return matcher.matches();
}

Matches matchedByGeometry(std::span<const RecordedThing> before, std::span<const RecordedThing> now) {
    Matcher matcher{before, now};
    // Of two brushes in one place, such as a wall and the clip over it, each finds its own by its fields.
    std::size_t unchanged = matcher.pairEqual([](const RecordedThing& thing) {
        return std::tuple{thing.geometry, kindOfThing(thing), toJson(thing.fields)};
    });
    unchanged += matcher.pairEqual([](const RecordedThing& thing) {
        return std::pair{thing.geometry, kindOfThing(thing)};
    });
    if (unchanged == 0 && before.size() == now.size()) // The whole level has been moved or scaled.
        matcher.pairEqual(nameOfThing);
    matcher.pairSimilar();
    return matcher.matches();
}

} // namespace sightline
