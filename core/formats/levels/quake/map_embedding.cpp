#include "core/formats/levels/quake/map_embedding.h"

#include "core/base/text.h"
#include "core/formats/levels/embedded_things.h"
#include "core/formats/levels/percent_coding.h"
#include "core/formats/levels/quake/brush_contents.h"
#include "core/io/json.h"

#include <map>

namespace sightline::quake {
namespace {

/// It is what TrenchBroom gives a face that has no texture.
constexpr const char* noTexture = "__tb_empty";

/// A map's values cannot hold a double quote, so JSON's are written as single ones.
std::string asMapValue(std::string_view text) {
    std::string value = percentEncoded(text, "'\\");
    std::ranges::replace(value, '"', '\'');
    return value;
}

std::string fromMapValue(std::string value) {
    std::ranges::replace(value, '\'', '"');
    return percentDecoded(value);
}

EmbeddedThing thingIn(const Entity& entity) {
    const auto fields = parseJson(fromMapValue(entity.text("_sightline_fields")));
    EmbeddedThing thing{entity.text("_sightline_table"), fromMapValue(entity.text("_sightline_name")),
                        fields ? *fields : Value{}};
    if (const auto origin = entity.point("origin"); origin && thing.fields.object()) {
        const Vec3 feet = withoutDust(inMetres(*origin - Vec3{0, 0, originHeightOf(entity.classname)}));
        thing.fields.object()->push_back({thing.table == "links" ? "from" : "position", feet});
        thing.fields.object()->push_back({"yaw", snapped(yawOf(entity), 1e-6)});
    }
    return thing;
}

} // namespace

Named<std::string> embeddingKeys(const EmbeddedThing& thing) {
    return {{"_sightline_table", thing.table},
            {"_sightline_name", asMapValue(thing.name)},
            {"_sightline_fields", asMapValue(toJson(thing.fields))}};
}

double originHeightOf(std::string_view classname) {
    return classname.starts_with("info_player") ? GameRules{}.feetBelowSpawn : 0;
}

std::string textureFor(const std::string& material) {
    if (material.empty())
        return noTexture;
    // A slash parts folders, but two start a comment.
    const bool hasComment = material.find("//") != std::string::npos;
    std::string texture = lowered(percentEncoded(material, hasComment ? " \"(){}[]*!/" : " \"(){}[]*!"));
    const Contents contents = contentsOf({}, std::array{QuakeMap::Face{texture}}, Game::Quake);
    return contents == Contents::Solid || contents == Contents::Clip ? texture
                                                                     : "solid_" + percentEncoded(texture, "/");
}

bool isEmbedded(const Entity& entity) {
    return !entity.text("_sightline_table").empty();
}

void addEmbedded(const QuakeMap& map, ImportedLevel& level) {
    std::vector<EmbeddedThing> things;
    std::map<std::string, std::string> materials{{noTexture, ""}};
    for (const Entity& entity : map.entities)
        if (isEmbedded(entity) && things.emplace_back(thingIn(entity)).table == "materials")
            materials.emplace(textureFor(things.back().name), things.back().name);
    if (things.empty())
        return;
    for (std::size_t index = 0; index < level.scene.objects.size(); ++index) {
        SceneObject& object = level.scene.objects.edit(index).value;
        object.material = materials.contains(object.material) ? materials.at(object.material) : object.material;
        object.group = object.group == "worldspawn" || object.group == "func_door" ? "" : object.group;
    }
    level.materials.eraseIf([&](const auto& material) { return materials.contains(material.name); });
    addEmbeddedThings(level, things);
}

} // namespace sightline::quake
