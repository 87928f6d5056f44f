#pragma once

#include "core/analysis/levels/reachable_floor.h"
#include "core/model/document.h"

namespace sightline {

/// A scene's level as one character has it: where it can stand, and what it sees from there.
class PlayerFloor {
public:
    /// A place on the navmesh.
    struct Spot {
        PolygonMesh::Place place;
        Vec3 feet{0};
    };
    /// Two who see each other.
    using Pair = std::array<Spot, 2>;
    /// What a pair is to have least of. Each end is weighed alone, since that may be slow. Infinity rules it out.
    struct Goal {
        std::function<double(std::size_t end, const Spot& spot)> weigh;
        std::function<double(const Pair& pair, Vec2 weights)> cost;
    };

    /// With no character it is the scene's player. `world` is used if it holds the scene's objects.
    static Result<PlayerFloor> of(const Document& document, const std::string& scene, const std::string& character,
                                  std::shared_ptr<const World> world, const JobContext& job);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const Character& body() const { return m_body; }
    [[nodiscard]] const std::shared_ptr<const World>& world() const { return m_world; }
    [[nodiscard]] const WorldState& level() const { return m_level; }
    [[nodiscard]] const ReachableFloor& reach() const { return m_reach; }
    [[nodiscard]] const NavMesh& mesh() const { return *m_reach.mesh; }

    /// Returns the floor under a point, or with none the point.
    [[nodiscard]] Vec3 feetAt(Vec3 point) const;
    [[nodiscard]] std::optional<Endpoint> endpointAt(Vec3 point) const { return mesh().endpointAt(feetAt(point)); }
    [[nodiscard]] bool canReach(Vec3 point) const;
    [[nodiscard]] Vec3 eyesOver(Vec3 feet) const { return feet + worldUp * m_body.eyeHeight; }
    /// It is from eye to eye, whichever way they face, with the doors shut.
    [[nodiscard]] bool seeEachOther(Vec3 feet, Vec3 otherFeet) const;

    /// Returns the metres between spots that give about so many on the floor that can be reached.
    [[nodiscard]] double spacingFor(double count) const;
    /// Returns the spots of a square grid that lie on some islands, or with none given on the floor that can be
    /// reached.
    [[nodiscard]] std::vector<Spot> spots(double spacing, const std::vector<bool>& islands = {}) const;
    /// Returns those of the reachable floor, and a corner wherever they miss a strip that is too narrow.
    [[nodiscard]] std::vector<Spot> spotsWithLedges(double spacing) const;
    /// Moves the two in steps that shrink from `step` to `finest`, while the cost falls and they stay in sight.
    /// Returns the cost with them.
    [[nodiscard]] std::pair<Pair, double> refined(Pair pair, double step, double finest, const Goal& goal) const;

private:
    PlayerFloor(Scene scene, Character body, std::shared_ptr<const World> world, WorldState level, ReachableFloor reach)
        : m_scene(std::move(scene)), m_body(std::move(body)), m_world(std::move(world)), m_level(std::move(level)),
          m_reach(std::move(reach)) {}

    /// The spot itself comes first.
    [[nodiscard]] std::vector<Spot> spotsRound(const Spot& spot, double step, double degrees) const;

    Scene m_scene;
    Character m_body;
    std::shared_ptr<const World> m_world;
    WorldState m_level;
    ReachableFloor m_reach;
};

} // namespace sightline
