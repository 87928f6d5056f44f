#pragma once

#include "core/analysis/playtest/first_contact.h"
#include "core/analysis/playtest/sightlines.h"

namespace sightline {

/// How long the ways from a scene's spawns take, and when rivals first see each other.
struct Timings {
    struct Setup {
        Document document;
        std::string scene;
        std::string character;              ///< With none, it is the scene's player.
        std::shared_ptr<const World> world; ///< It is reused if it holds the scene's objects.
        bool operator==(const Setup&) const = default;
    };
    struct Row {
        std::string from;
        std::string to;
        std::optional<double> seconds; ///< With no path there is neither.
        std::optional<double> metres;
    };

    Setup setup;
    std::optional<Error> fault; ///< With this, there is nothing else.
    Named<Marker> spawns;
    std::vector<Row> rows; ///< They go from each spawn in turn to each other marker and pickup.
    std::vector<SpawnPair> exposed;
    std::vector<Contact> contacts;
    std::vector<Sightline> sightlines; ///< These are the longest few.

    /// Returns null if there is no such row.
    [[nodiscard]] const Row* find(std::string_view from, std::string_view to) const;
    /// Returns null if no rivals could ever see each other.
    [[nodiscard]] const Contact* earliest() const;
    [[nodiscard]] std::string textOf(SpawnPair pair) const {
        return spawns[pair[0]].name + " and " + spawns[pair[1]].name;
    }

    static Timings of(const Setup& setup, const Timings* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
