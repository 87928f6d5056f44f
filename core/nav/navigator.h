#pragma once

#include "core/base/job_context.h"
#include "core/model/document.h"
#include "core/nav/nav_space.h"
#include "core/world/agent.h"

namespace sightline {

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
    NavSpace& spaceFor(const Agent& agent) { return space(agent, Traveller::Walker); }
    NavSpace& spaceForSound();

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
        Traveller traveller{};
        std::unique_ptr<NavSpace> space;
    };

    NavSpace& space(const Agent& agent, Traveller traveller);
    std::shared_ptr<GridStoreys> storeysFor(Traveller traveller);
    void forgetSpaces();

    const Scene& m_scene;
    const WorldState& m_level;
    JobContext m_job;
    std::vector<Grid> m_grids;
    std::array<std::shared_ptr<GridStoreys>, 2> m_storeys; ///< As they are, and with the zones marked.
    std::vector<Space> m_spaces;
    double m_widestRadius = 0;
    std::optional<double> m_bodiesMovedAt; ///< The first time since the spaces were made.
    std::size_t m_revision = 0;
    std::optional<Error> m_refusal;
};

} // namespace sightline
