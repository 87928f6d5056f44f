#pragma once

#include <set>
#include <span>
#include <string>

/// What the names of a mesh file's nodes mean, by the conventions of Unreal, Unity and Godot.
namespace sightline {

/// Returns whether an empty node of this name marks where a player starts: "Spawn.001", "PlayerStart_2", "red_spawn".
bool isSpawnName(std::string_view name);

/// Tells which nodes are not part of the solid level. Each answer is the kind by which a warning counts them, or null.
class NodeRoles {
public:
    explicit NodeRoles(std::span<const std::string> meshNodes);

    /// For a node that is left out with all the nodes below it.
    [[nodiscard]] const char* omissionOfBranch(std::string_view name) const;
    /// For a mesh that a collision hull stands in for.
    [[nodiscard]] const char* omissionOfMesh(std::string_view name) const;

private:
    std::set<std::string> m_replaced;
    std::set<std::pair<std::string, int>> m_details; ///< Each mesh that has levels of detail, with each level.
};

} // namespace sightline
