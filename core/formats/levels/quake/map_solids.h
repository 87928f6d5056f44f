#pragma once

#include "core/formats/levels/quake/brush_contents.h"
#include "core/formats/levels/quake/level_draft.h"

namespace sightline::quake {

/// An entity, with its brushes and patches as boxes and hulls in metres.
struct ShapedEntity {
    struct Piece {
        Form form;
        Bounds bounds;
        Contents contents = Contents::Solid;
        std::string texture;
        bool isPatch = false;
        bool isLadder = false;
    };

    const Entity* entity = nullptr;
    std::vector<Piece> pieces;
    Bounds bounds;
    std::string group;
};

/// Returns whether an entity is a platform that carries a player up.
bool isLift(const Entity& entity);
/// Returns how far a lift rises, in metres.
double travelOf(const ShapedEntity& lift);
/// Returns the entity that another's `target` names, or null.
const ShapedEntity* targetOf(const Entity& entity, std::span<const ShapedEntity> all);

/// A brush that encloses nothing is left out, with a warning.
ShapedEntity shaped(const Entity& entity, std::string group, LevelDraft& draft);
/// Adds an entity's solid pieces as objects. A lift or a train is put where the game starts it.
void addSolids(const ShapedEntity& owner, std::span<const ShapedEntity> all, LevelDraft& draft);

} // namespace sightline::quake
