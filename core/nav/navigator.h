#pragma once

#include "core/base/job_context.h"
#include "core/model/document.h"
#include "core/nav/nav_space.h"
#include "core/world/agent.h"

#include <map>

namespace sightline {

class GridSpace;
struct GridStoreys;
class WorldState;

/// Gives each body of a run its space, and keeps those up with the level. A space is made when it is first asked for.
class Navigator {
public:
    struct Opening {
        std::size_t grid = 0; ///< Among the scene's.
        Cell cell{0};
    };

    /// The scene and the level must outlive it.
    Navigator(const Document& document, const Scene& scene, const WorldState& level, JobContext job = {});

    /// The space serves until the revision next rises.
    NavSpace& spaceFor(const Agent& agent);
    /// Returns the length of a noise's way between two places on the floor, round a wall that lies `distance` along the
    /// straight line. It is infinite if there is none within `limit`, and nothing if either place has no floor.
    std::optional<double> metresForSound(Vec3 from, Vec3 to, const Ray& straight, double distance, double limit);

    /// On grids it opens, and returns, the blocked cells in which `object` stood, and which can now be walked across.
    std::vector<Opening> learnOfBreach(std::size_t object);
    /// Call it in each tick. A navmesh follows rigid bodies twice a second while they move, and once they have stopped.
    void followBodies(double time, bool haveMoved);
    [[nodiscard]] bool usesMesh() const { return m_grids.empty(); }
    /// Rises when the spaces change.
    [[nodiscard]] std::size_t revision() const { return m_revision; }
    /// Returns why a question could not be answered, once one has been past a limit.
    [[nodiscard]] std::optional<Error> refusal() const;

private:
    struct Space {
        Agent agent;
        std::unique_ptr<NavSpace> space;
    };

    [[nodiscard]] std::unique_ptr<NavSpace> meshSpace(const Agent& agent, Traveller traveller) const;
    std::shared_ptr<GridStoreys> storeysFor(const Agent& agent, Traveller traveller);
    void forgetSpaces();

    const Scene& m_scene;
    const WorldState& m_level;
    JobContext m_job;
    std::vector<Grid> m_grids;
    /// By whether the zones are marked, and by the walker's size on each grid.
    std::map<std::pair<bool, std::vector<int>>, std::shared_ptr<GridStoreys>> m_storeys;
    std::vector<Space> m_spaces;
    std::shared_ptr<GridSpace> m_soundGrids;
    std::unique_ptr<NavSpace> m_soundMesh;
    double m_widestRadius = 0;
    std::optional<double> m_bodiesMovedAt; ///< The first time since the spaces were made.
    std::size_t m_revision = 0;
    std::optional<Error> m_refusal;
};

} // namespace sightline
