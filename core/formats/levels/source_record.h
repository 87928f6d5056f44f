#pragma once

#include "core/geometry/bounds.h"
#include "core/model/scene.h"

#include <map>

namespace sightline {

/// The tables of a scene that a level's file can fill, each with its key.
inline constexpr std::tuple importedTables{std::pair{"objects", &Scene::objects}, std::pair{"actors", &Scene::actors},
                                           std::pair{"pickups", &Scene::pickups}, std::pair{"markers", &Scene::markers},
                                           std::pair{"links", &Scene::links},     std::pair{"copies", &Scene::copies}};

/// Calls `visit(key, table)` for each of them.
void forEachImportedTable(const Scene& scene, const auto& visit) {
    std::apply([&](const auto&... table) { (visit(table.first, scene.*table.second), ...); }, importedTables);
}

/// Returns one of those tables as a design's file has it.
Value::Object tableAsWritten(const Scene& scene, const std::string& key);

/// Returns whether a field is one of those that give a thing its shape and place. They are compared as a whole.
bool isGeometryField(std::string_view key);

/// What a level's file last gave a scene: the base of the three-way merge by which the scene follows the file.
/// A thing's geometry is kept only as a checksum and a rough box, so that the record is far smaller than the scene.
struct SourceRecord {
    struct Thing {
        std::string name;
        std::uint32_t geometry = 0; ///< A checksum.
        Bounds box;                 ///< In whole quarter metres. It finds a thing again that the file has changed.
        Value::Object fields;       ///< All the others.

        /// `written` is the thing as a design's file has it.
        static Thing of(std::string name, const Value& written);
    };

    double gravity = Scene{}.gravity;
    std::string player;
    std::map<std::string, std::vector<Thing>> tables;

    /// Of each prefab it keeps only a checksum.
    static SourceRecord of(const Scene& scene, const Named<Prefab>& prefabs = {});
    /// Passes over whatever it cannot read, which then counts as not imported.
    static SourceRecord from(const Value& stored);
    /// Things that have the same fields share them. The order of the things in the file makes no difference.
    [[nodiscard]] Value toValue() const;
};

} // namespace sightline
