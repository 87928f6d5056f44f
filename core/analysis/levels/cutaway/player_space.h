#pragma once

#include "core/analysis/levels/cutaway/structure.h"
#include "core/base/job_context.h"

namespace sightline {

/// A triangle of floor, with the air above it.
struct FloorPatch {
    Triangle corners{};
    double top = 0;                    ///< Walls beside it are drawn up to this height.
    std::optional<std::size_t> object; ///< It lies on this.
    bool isCovered = false;            ///< Something is overhead, if only the sky of a map.
    bool isIndoors = false;            ///< What is overhead reaches to walls on most sides.

    [[nodiscard]] Vec3 center() const { return (corners[0] + corners[1] + corners[2]) / 3.0; }
};

/// Returns the height up to which walls are drawn beside a floor. It is rounded, so that their tops run level.
double wallTopOver(double floor);

/// Splits the reached floor into small patches, and finds what is over each.
std::vector<FloorPatch> surveyFloor(std::span<const Triangle> floor, const Structure& structure, const JobContext& job);

/// The air that players are in: over some patches of floor, and from there to the nearest walls.
class PlayerSpace {
public:
    /// The structure must outlive it.
    PlayerSpace(std::vector<FloorPatch> patches, const Structure& structure);

    [[nodiscard]] std::span<const FloorPatch> patches() const { return m_patches; }
    /// Returns the patch with the highest top from which a line on a face can be touched, or null. The line runs up
    /// from `low` to `high`, which may be the same point.
    [[nodiscard]] const FloorPatch* patchTouching(Vec3 low, Vec3 high, Vec3 normal,
                                                  const std::function<bool(const FloorPatch&)>& isIgnored = {}) const;
    /// Returns whether a patch has its nearest point inside a box.
    [[nodiscard]] bool hasFloorIn(const Bounds& box) const;

private:
    std::vector<FloorPatch> m_patches;
    const Structure& m_structure;
    Bvh m_tree;
};

} // namespace sightline
