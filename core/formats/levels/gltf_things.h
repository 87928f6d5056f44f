#pragma once

#include "core/model/mesh_file.h"

namespace sightline {

/// The things that Sightline wrote into a glTF file's `extras`. Assimp passes on too little of those, so they are read
/// here, and Assimp only says where their nodes are.
class GltfThings {
public:
    GltfThings() = default;
    /// Gives each such node that has no mesh a name that `isOne` knows.
    explicit GltfThings(Value& gltf);

    static bool isOne(std::string_view node);
    /// Takes those nodes from the file's spawns, and makes things of them.
    void placeIn(MeshFile& file) const;

private:
    struct Node {
        std::string name;
        Value extras;
    };

    std::vector<EmbeddedThing> m_placed; ///< These need no node.
    std::unordered_map<std::string, Node> m_nodes;
};

} // namespace sightline
