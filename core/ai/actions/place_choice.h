#pragma once

#include "core/ai/actions/walking_action.h"

#include <set>

namespace sightline {

/// Returns the box of a lattice that a place is in. The boxes are as high as a storey.
inline std::array<int, 3> patchOf(Vec3 place, double side) {
    const glm::ivec3 patch{glm::floor(place / Vec3{side, 2, side} + 0.5)};
    return {patch.x, patch.y, patch.z};
}

/// Admits the first place of each patch, or with a spacing of 0 every place.
struct SpotThinning {
    double spacing = 0;
    std::set<std::array<int, 3>> patches;

    bool admits(Vec3 spot) { return spacing == 0 || patches.insert(patchOf(spot, spacing)).second; }
};

/// What a place is worth, apart from the walk to it, or why it will not do.
struct PlaceRating {
    double merit = 0; ///< In metres of walking that it would make up for.
    PlaceRefusal refusal = PlaceRefusal::None;
};

struct PlaceQuery {
    Behavior action{};
    double within = 0;
    double bestMerit = 0; ///< No place has more, so the search ends where the walk alone costs too much.
    double spacing = 0;   ///< Places nearer to each other than about this count as one.
    std::function<PlaceRating(Vec3 spot)> rate;
};

/// An action that chooses among the places round the thinker. A place scores its merit, and the metres of `within` that
/// the walk to it leaves. No two thinkers take the same place, or the same piece of cover.
class PlaceAction : public WalkingAction {
public:
    void end(const ActionContext& context) override;

protected:
    struct Choice {
        std::optional<Vec3> place;
        bool wasAnyTaken = false;
    };

    /// It is for a thinker that has a target.
    static Choice choose(const ActionContext& context, const PlaceQuery& query);
    /// Keeps others from a place while it is bound for it, and then while it stays near.
    static void claim(const ActionContext& context, Vec3 place, bool isCover);
    /// Walks there, and is done on arriving.
    void settleAt(const ActionContext& context, Vec3 place);
};

} // namespace sightline
