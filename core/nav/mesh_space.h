#pragma once

#include "core/nav/mesh/corner_search.h"
#include "core/nav/mesh/nav_mesh.h"

namespace sightline {

/// A space on a navmesh. A small level is meshed whole. Of a large one it meshes a window round each question, and
/// widens that until nothing outside could change the answer.
class MeshSpace final : public NavSpace {
public:
    MeshSpace(std::shared_ptr<const NavSource> source, JobContext job);

    [[nodiscard]] bool hasFloorUnder(Vec3 point) override;
    NavPath route(Vec3 from, Vec3 to, RouteSearch* log) override;
    double metresBetween(Vec3 from, Vec3 to, double limit) override;
    void visitSpots(Vec3 from, double limit, const SpotVisitor& visit) override;
    [[nodiscard]] bool isSameGoal(Vec3 from, Vec3 a, Vec3 b) const override;
    [[nodiscard]] bool isSameStorey(Vec3 walker, Vec3 goal) const override;
    [[nodiscard]] std::optional<Error> refusal() const override { return m_refusal; }

    /// Returns the mesh that answered the last question, or null.
    [[nodiscard]] const std::shared_ptr<const NavMesh>& mesh() const { return m_mesh; }

private:
    struct Attempt {
        NavPath way;
        bool isFinal = true; ///< A wider window would change nothing.
    };

    /// Makes the mesh reach `margin` metres round the points and the links. Returns false if that cannot be done.
    bool cover(Vec3 from, Vec3 to, double margin);
    void use(std::shared_ptr<const NavMesh> mesh);
    Attempt attempt(Vec3 from, Vec3 to, bool hasGoalFloor, double margin, RouteSearch* log);
    std::optional<NavPath> wayBetween(const Endpoint& start, const Endpoint& goal, double limit, RouteSearch* log);
    [[nodiscard]] std::optional<Vec3> floorOf(Vec3 point) const;

    std::shared_ptr<const NavSource> m_source;
    JobContext m_job;
    std::shared_ptr<const NavMesh> m_mesh;
    bool m_isLarge = false;
    std::optional<Error> m_refusal;
    std::optional<CornerSearch> m_search;      ///< Of the mesh.
    std::optional<CharacterController> m_body; ///< It tries leaps in the mesh's level.
};

/// Returns what to tell a designer whose level is past the limit on the ground that must be voxelised.
std::string voxelLimitMessage(const NavSource& source);

} // namespace sightline
