#pragma once

#include "core/nav/doors.h"
#include "core/nav/nav_space.h"
#include "core/nav/zones.h"

namespace sightline {

/// What a piece of floor means to a route.
struct NavArea {
    enum class Kind : std::uint8_t { Open, Door, Hazard, Trigger };

    Kind kind = Kind::Open;
    std::uint64_t key = 0; ///< The fingerprint of its door or zone, which outlasts edits that renumber those.

    [[nodiscard]] bool isKeptOutOf() const { return kind == Kind::Hazard || kind == Kind::Trigger; }
    bool operator==(const NavArea&) const = default;
};

/// All that a navmesh is a function of.
struct NavSource {
    /// A solid, a door or a zone. Two of one fingerprint are alike to a navmesh.
    struct Part {
        std::uint64_t fingerprint = 0;
        Bounds bounds;
    };

    NavSource(const WorldState& now, const Scene& scene, const Agent& body, Traveller kind);

    WorldState level; ///< With its doors shut.
    Agent agent;
    Traveller traveller;
    /// The side of a cell, in metres. Navmeshes work in cells, so that their corners are whole numbers.
    double cellSize;
    std::vector<Door> doors;
    std::vector<Zone> zones;
    Named<Link> links;
    std::vector<NavArea> doorAreas; ///< By door.
    std::vector<NavArea> zoneAreas; ///< By zone.
    std::vector<Part> parts;        ///< In order of fingerprint.
    std::uint64_t fingerprint = 0;  ///< Of the whole.

    [[nodiscard]] Vec2 inCells(Vec3 point) const { return planOf(point) / cellSize; }
    [[nodiscard]] Vec3 inMetres(Vec2 cells, double height) const { return atHeight(cells * cellSize, height); }
    [[nodiscard]] double secondsPerCell() const { return cellSize / agent.speed; }
    /// Each is for an area of its kind.
    [[nodiscard]] const Door& doorOf(const NavArea& area) const;
    [[nodiscard]] const Zone& zoneOf(const NavArea& area) const;
    /// Returns the bounds of the parts that only one of the two has.
    [[nodiscard]] std::vector<Bounds> changesSince(const NavSource& earlier) const;
};

} // namespace sightline
