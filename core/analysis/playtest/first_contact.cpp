#include "core/analysis/playtest/first_contact.h"

#include "core/model/sides.h"
#include "core/nav/mesh/arrival_times.h"

#include <atomic>
#include <cfloat>

namespace sightline {
namespace {

std::vector<std::optional<Endpoint>> endpointsOf(const PlayerFloor& floor, const Named<Marker>& spawns) {
    std::vector<std::optional<Endpoint>> endpoints;
    for (const auto& spawn : spawns)
        endpoints.push_back(floor.endpointAt(spawn.value.position));
    return endpoints;
}

/// Takes a grid of spots in the order in which two players get to them, until two of those spots see each other. The
/// first few such pairs are then refined off the grid.
class ContactSearch {
public:
    ContactSearch(const PlayerFloor& floor, const Named<Marker>& spawns, const JobContext& job)
        : m_floor(floor), m_spawns(spawns), m_starts(endpointsOf(floor, spawns)),
          m_arrivals(floor.mesh(), m_starts, job),
          m_spacing(std::max(floor.spacingFor(mostSpots), floor.body().speed * secondsApart)),
          m_spots(floor.spotsWithLedges(m_spacing)), m_visits(spawns.size()) {
        for (const auto& start : m_starts)
            if (start)
                m_spots.push_back({start->place, start->onMesh});
        m_sight = std::vector<std::atomic<Sight>>(m_spots.size() * (m_spots.size() + 1) / 2);
        std::vector<std::vector<double>> seconds(m_spots.size());
        forEachInParallel(m_spots.size(), job,
                          [&](std::size_t spot) { seconds[spot] = m_arrivals.to(m_spots[spot].place); });
        for (std::size_t spot = 0; spot < m_spots.size(); ++spot)
            for (std::size_t spawn = 0; spawn < seconds[spot].size(); ++spawn)
                if (seconds[spot][spawn] < infinity)
                    m_visits[spawn].push_back({seconds[spot][spawn], spot});
        for (std::vector<Visit>& visits : m_visits)
            std::ranges::sort(visits);
    }

    [[nodiscard]] Contact between(SpawnPair spawns) {
        constexpr double finest = 0.02; // Seconds.
        Contact contact{
            spawns,
            0,
            {m_floor.feetAt(m_spawns[spawns[0]].value.position), m_floor.feetAt(m_spawns[spawns[1]].value.position)}};
        if (m_floor.seeEachOther(contact.places[0], contact.places[1]))
            return contact;
        contact.seconds = infinity;
        const PlayerFloor::Goal earliest{
            [&](std::size_t end, const PlayerFloor::Spot& spot) { return m_arrivals.to(spot.place)[spawns[end]]; },
            [](const PlayerFloor::Pair& /*pair*/, Vec2 seconds) { return std::max(seconds.x, seconds.y); }};
        for (const PlayerFloor::Pair& candidate : candidatesFor(spawns))
            if (const auto [pair, seconds] =
                    m_floor.refined(candidate, m_spacing, finest * m_floor.body().speed, earliest);
                seconds < contact.seconds)
                contact = {spawns, seconds, {pair[0].feet, pair[1].feet}};
        return contact;
    }

private:
    static constexpr double mostSpots = 1500;
    static constexpr double secondsApart = 0.1;

    enum class Sight : std::uint8_t { Unknown, Clear, Blocked };
    struct Visit {
        double seconds = 0;
        std::size_t spot = 0;
        auto operator<=>(const Visit&) const = default;
    };

    [[nodiscard]] bool areInSight(std::size_t one, std::size_t other) {
        const auto [low, high] = std::minmax(one, other);
        std::atomic<Sight>& known = m_sight[high * (high + 1) / 2 + low];
        if (known.load(std::memory_order_relaxed) == Sight::Unknown)
            known.store(m_floor.seeEachOther(m_spots[low].feet, m_spots[high].feet) ? Sight::Clear : Sight::Blocked,
                        std::memory_order_relaxed);
        return known.load(std::memory_order_relaxed) == Sight::Clear;
    }

    /// The grid may make a pair seem later than it is, so those that come a little after the first are kept too.
    [[nodiscard]] std::vector<PlayerFloor::Pair> candidatesFor(SpawnPair spawns) {
        constexpr std::size_t most = 4;
        std::vector<PlayerFloor::Pair> found;
        const auto isKnown = [&](const PlayerFloor::Pair& pair) {
            return std::ranges::any_of(found, [&](const PlayerFloor::Pair& each) {
                return std::max(glm::distance(each[0].feet, pair[0].feet), glm::distance(each[1].feet, pair[1].feet)) <
                       3 * m_spacing;
            });
        };
        std::array<std::size_t, 2> taken{};
        const auto nextOf = [&](std::size_t end) {
            return taken[end] < m_visits[spawns[end]].size() ? m_visits[spawns[end]][taken[end]].seconds : infinity;
        };
        for (double last = DBL_MAX; std::min(nextOf(0), nextOf(1)) <= last && found.size() < most;) {
            const std::size_t end = nextOf(0) <= nextOf(1) ? 0 : 1;
            const Visit& visit = m_visits[spawns[end]][taken[end]++];
            for (const Visit& other : std::span{m_visits[spawns[1 - end]]}.first(taken[1 - end])) {
                if (!areInSight(visit.spot, other.spot))
                    continue;
                const PlayerFloor::Pair pair{m_spots[end == 0 ? visit.spot : other.spot],
                                             m_spots[end == 0 ? other.spot : visit.spot]};
                if (found.size() < most && !isKnown(pair))
                    found.push_back(pair);
                last = std::min(last, visit.seconds + 1.5 * m_spacing / m_floor.body().speed);
            }
        }
        return found;
    }

    const PlayerFloor& m_floor;
    const Named<Marker>& m_spawns;
    std::vector<std::optional<Endpoint>> m_starts;
    ArrivalTimes m_arrivals;
    double m_spacing;
    std::vector<PlayerFloor::Spot> m_spots;
    std::vector<std::vector<Visit>> m_visits; ///< By spawn, in order of time.
    std::vector<std::atomic<Sight>> m_sight;  ///< For each two spots. All pairs of spawns share it.
};

} // namespace

std::vector<SpawnPair> rivalsAmong(const Named<Marker>& spawns, const std::string& one, const std::string& other) {
    std::vector<SpawnPair> pairs;
    for (std::size_t first = 0; first < spawns.size(); ++first)
        for (std::size_t second = first + 1; second < spawns.size(); ++second)
            if (areRivals(spawns[first].value, spawns[second].value) &&
                ((isNamedBy(spawns[first], one) && isNamedBy(spawns[second], other)) ||
                 (isNamedBy(spawns[first], other) && isNamedBy(spawns[second], one))))
                pairs.push_back({first, second});
    return pairs;
}

std::vector<SpawnPair> exposedAmong(const PlayerFloor& floor, const Named<Marker>& spawns,
                                    std::vector<SpawnPair> pairs) {
    std::erase_if(pairs, [&](const SpawnPair& pair) {
        return !floor.seeEachOther(floor.feetAt(spawns[pair[0]].value.position),
                                   floor.feetAt(spawns[pair[1]].value.position));
    });
    return pairs;
}

std::vector<Contact> firstContacts(const PlayerFloor& floor, const Named<Marker>& spawns,
                                   std::span<const SpawnPair> pairs, const JobContext& job) {
    std::vector<Contact> contacts(pairs.size());
    if (pairs.empty())
        return contacts;
    ContactSearch search{floor, spawns, job.part(0, 0)};
    forEachInParallel(pairs.size(), job, [&](std::size_t index) { contacts[index] = search.between(pairs[index]); });
    return contacts;
}

} // namespace sightline
