#pragma once

#include "core/base/math.h"

#include <climits>
#include <map>
#include <ranges>
#include <string>
#include <vector>

namespace sightline {

/// When and where something happened, among many matches.
struct Moment {
    std::int64_t seed = 0; ///< For a trace, its number in the list of files, from 1.
    double time = 0;
    Vec3 place{0};

    [[nodiscard]] bool isBefore(const Moment& other) const {
        return std::tie(seed, time) < std::tie(other.seed, other.time);
    }
    bool operator==(const Moment&) const = default;
};

/// What happened in some matches, counted by cubic metre. It is the same in whatever order they are added, and its
/// counts take room by the size of the level and not by the number of matches.
struct Tally {
    enum class Kind : std::uint8_t {
        Kills,       ///< Where the killer stood, by weapon.
        Deaths,      ///< By what did it.
        Traffic,     ///< Samples of the living, by the weapon in hand.
        Stuck,       ///< Those of the samples in which a player wanted to walk and got nowhere.
        Shots,       ///< The pellets of one shot count once.
        Hits,        ///< On enemies.
        Taken,       ///< By pickup.
        Lives,       ///< By spawn.
        EarlyDeaths, ///< By spawn.
        LeftOut,     ///< Matches in which a player never found a free spawn.
    };
    using Cell = std::array<int, 3>;
    struct Key {
        Kind kind{};
        Cell cell{}; ///< It is 0 for the kinds from Shots on.
        std::string player;
        std::string name;
        auto operator<=>(const Key&) const = default;
    };
    struct Count {
        std::int64_t total = 0;
        Moment first;
        bool operator==(const Count&) const = default;
    };
    /// A sum of counts, with the first of them.
    struct Sum : Count {
        std::string player;

        void add(const Key& key, const Count& count);
    };
    struct Outcome {
        std::int64_t seed = 0;
        double seconds = 0;
        std::string winner; ///< It is empty for a draw.
        std::int64_t kills = 0;
        std::uint32_t fingerprint = 0; ///< Of all its counts.
        std::string warning;           ///< The first line of a trace that could not be taken as it was.
        bool operator==(const Outcome&) const = default;
    };
    struct Death {
        Moment moment;
        std::string victim;
        std::string killer;
        std::string weapon;
        Vec3 from{0}; ///< Where the killer stood, or with none the victim.
        bool operator==(const Death&) const = default;
    };

    static constexpr double sampleSeconds = 0.1;
    /// A death within so many seconds of a spawn is early.
    static constexpr double earlySeconds = 3;
    static constexpr std::size_t mostDeaths = 50'000;

    std::vector<Outcome> outcomes;            ///< They are in order of seed.
    std::map<std::string, std::string> sides; ///< By player.
    std::map<Key, Count> counts;
    std::vector<Death> deaths; ///< The first, in order, if they are kept at all.

    static Cell cellOf(Vec3 feet);
    static Vec3 middleOf(Cell cell) { return {cell[0] + 0.5, cell[1], cell[2] + 0.5}; }

    void count(const Key& key, const Count& more);
    void add(const Tally& other);

    [[nodiscard]] auto entriesOf(Kind kind) const {
        constexpr Cell lowest{INT_MIN, INT_MIN, INT_MIN};
        return std::ranges::subrange{counts.lower_bound({kind, lowest}),
                                     counts.lower_bound({static_cast<Kind>(static_cast<int>(kind) + 1), lowest})};
    }
    /// Sums the counts of a kind by a member of their keys.
    template <class Part>
    [[nodiscard]] std::map<Part, Sum> sums(Kind kind, Part Key::*part) const {
        std::map<Part, Sum> all;
        for (const auto& [key, each] : entriesOf(kind))
            all[key.*part].add(key, each);
        return all;
    }
    [[nodiscard]] double total(Kind kind) const;
    [[nodiscard]] double runs() const { return static_cast<double>(outcomes.size()); }
    /// Returns whether there are several matches, and nothing differs between them.
    [[nodiscard]] bool areAllAlike() const;

    bool operator==(const Tally&) const = default;
};

} // namespace sightline
