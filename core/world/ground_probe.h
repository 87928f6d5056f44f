#pragma once

#include "core/world/facet.h"
#include "core/world/world_state.h"

/// Where a body can stand in a level, by the rule that `Agent` gives.
namespace sightline {

/// Answers questions about one body at one place after another. It keeps the facets round the last, so a place that is
/// near that costs no query of the level. It must always be given the same level.
class GroundProbe {
public:
    /// Where something reaches into the body.
    struct Contact {
        std::size_t object = 0;
        Vec2 push{0}; ///< It takes the body clear. It is zero if no push could, as under a low ceiling.
    };

    /// This suits a body that walks. One that is tried all over a level is quicker if it keeps more.
    static constexpr std::size_t fewSolids = 128;

    explicit GroundProbe(const Agent& agent, std::size_t mostSolidsKept = fewSolids)
        : m_agent(agent), m_mostSolidsKept(mostSolidsKept) {}
    /// It points into itself, so it can be moved but not copied.
    GroundProbe(GroundProbe&&) noexcept = default;
    GroundProbe& operator=(GroundProbe&&) noexcept = default;
    ~GroundProbe() = default;

    /// The calls below are about this place, and heights within a step or so of the body's there.
    void moveTo(const WorldState& level, Vec3 base);
    /// Returns the highest floor under the disc that is no higher than `limit`, or minus infinity.
    [[nodiscard]] double highestFloor(double limit) const;
    [[nodiscard]] double floorUnderMiddle(double limit) const;
    [[nodiscard]] bool touches(const HeightRange& heights) const;
    [[nodiscard]] std::optional<Contact> deepestContact(const HeightRange& heights) const;
    /// Returns the base that a step from the height `from` leads to, or nothing if the body cannot stand here.
    [[nodiscard]] std::optional<double> stepFrom(double from) const;
    /// Returns the base that a straight walk in some strides leads to, or nothing if the body is stopped or would fall.
    std::optional<double> walk(const WorldState& level, Vec3 from, Vec2 to, int strides);
    /// Returns the height of the base of a body whose feet are at `feet`. On a slope or on stairs it is above them.
    [[nodiscard]] double baseOver(double feet) const;
    [[nodiscard]] double feetUnder(double base) const;

private:
    /// A facet whose box the disc touches. Most are far above or below what is asked, so its heights wait for a
    /// question.
    struct Touch {
        const Facet* facet = nullptr;
        HeightRange box;
        mutable std::optional<HeightRange> heights;
    };

    [[nodiscard]] const HeightRange& heightsOf(const Touch& touch) const;
    [[nodiscard]] bool reachesInto(const Touch& touch, const HeightRange& heights) const {
        return touch.box.overlaps(heights) && heightsOf(touch).overlaps(heights);
    }
    void gather(const WorldState& level, Vec3 base);
    [[nodiscard]] double highestFloorWithin(double radius, double limit) const;

    Agent m_agent;
    std::size_t m_mostSolidsKept;
    Bounds m_served; ///< The bases for which the facets are enough.
    std::size_t m_revision = 0;
    std::unordered_map<std::size_t, std::vector<Facet>> m_convexFacets; ///< Of the solids that it has been near.
    std::vector<Facet> m_meshFacets;
    std::vector<const Facet*> m_facets;
    Vec2 m_center{infinity};
    std::vector<Touch> m_touches;
};

/// Returns the solid that a point is inside. A mesh that is not closed has no inside, and a door does not count.
std::optional<std::size_t> solidAround(const WorldState& level, Vec3 point);

/// Returns the place that a point stands for: the surface under it, or from inside a solid the first surface straight
/// above it with room to stand.
std::optional<Vec3> standingPlace(const WorldState& level, const Agent& agent, Vec3 point);

/// Returns whether a body is on the floor that a point stands for, as far as height goes. With no such floor, it is.
bool isAtHeightOf(const WorldState& level, const Agent& agent, Vec3 feet, Vec3 point);

/// Calls `visit` with the feet of a body at each stride of a straight walk, both ends included. Nothing stops it.
void followFloor(const WorldState& level, const Agent& agent, Vec3 from, Vec3 to,
                 const std::function<void(Vec3)>& visit);

} // namespace sightline
