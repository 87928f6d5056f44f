#pragma once

#include "core/base/math.h"
#include "core/base/named.h"
#include "core/base/value.h"

#include <filesystem>
#include <unordered_map>

namespace sightline {

class Mesh;

/// A thing that Sightline wrote into another program's file, so that it comes back whole.
struct EmbeddedThing {
    std::string table; ///< One of a scene's or a document's, or "scene" for that one's own fields.
    std::string name;
    Value fields;
};

/// The geometry that a mesh file held when it was read, in metres, with its nodes' transforms applied.
struct MeshFile {
    /// The triangles of one node that have one material.
    struct Piece {
        std::string part; ///< Its name among `parts`.
        std::string material;
        std::string color;
    };

    /// An empty node that is named as a spawn or a player start.
    struct Spawn {
        std::string name;
        Vec3 position{0};
        Vec3 forward{0, 0, -1};
    };

    std::filesystem::path location;
    std::string fault; ///< Why it could not be read. With this, the rest is empty.
    /// By the name that an object's `part` gives: each piece, each node, and under no name the whole file.
    std::unordered_map<std::string, std::shared_ptr<const Mesh>> parts;
    std::vector<Piece> pieces;
    std::vector<Spawn> spawns;
    std::vector<EmbeddedThing> things;
    Named<std::size_t> leftOut; ///< How many nodes of each kind are not among the pieces.
};

/// By the name that an object's `file` gives.
using MeshFiles = Named<std::shared_ptr<const MeshFile>>;

} // namespace sightline
