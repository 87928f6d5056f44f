#pragma once

#include "core/model/character.h"
#include "core/model/check.h"
#include "core/model/explosive.h"
#include "core/model/grid.h"
#include "core/model/machine.h"
#include "core/model/material.h"
#include "core/model/mesh_file.h"
#include "core/model/scene.h"
#include "core/model/weapon.h"

namespace sightline {

inline constexpr int formatVersion = 1;

/// The folders that a design is exported to each time that it is saved. An empty one stands for none.
struct ExportFolders : Noted {
    std::string godot;
    std::string unreal;
    std::string unity;

    bool operator==(const ExportFolders&) const = default;
};

/// A whole design. It is a value: copies are cheap, share what they have in common, and may cross threads.
struct Document : Noted {
    Named<Material> materials;
    Named<Grid> grids;
    Named<Weapon> weapons;
    Named<Attachment> attachments;
    Named<Explosive> explosives;
    Named<Character> characters;
    Named<Machine> machines;
    Named<Scene> scenes;
    Named<Check> checks;
    Named<Prefab> prefabs;
    std::string schema; ///< What a file gives as "$schema", for a text editor.
    /// Not saved. Whoever opens the document reads the files that its objects name, and puts them here.
    MeshFiles meshes;
    /// Nor is this: where on disk the pictures are that its grids name.
    Named<std::filesystem::path> pictures;
    /// Nor this: where on disk the files are that its scenes name as their sources.
    Named<std::filesystem::path> sources;
    ExportFolders exports;
    /// Nor this: where on disk those folders are.
    Named<std::filesystem::path> exportPlaces;

    /// The variables of every character.
    [[nodiscard]] Named<double> allVariables() const {
        Named<double> all;
        for (const auto& character : characters)
            for (const auto& [name, value] : character.value.variables)
                all.edit(name) = value;
        return all;
    }

    bool operator==(const Document& other) const;
};

} // namespace sightline
