#include "core/formats/levels/quake/map_layers.h"

#include "core/model/limits.h"

namespace sightline::quake {
namespace {

bool isMarkedOmitted(const Entity& layer) {
    return layer.number("_tb_layer_omit_from_export") != 0;
}

} // namespace

MapLayers::MapLayers(const QuakeMap& map) {
    for (const Entity& entity : map.entities) {
        if (!entity.text("_tb_id").empty())
            m_byId.emplace(entity.text("_tb_id"), &entity);
        if (entity.classname == "worldspawn")
            m_omitsDefaultLayer = isMarkedOmitted(entity);
    }
}

std::string MapLayers::nameAround(const Entity& entity) const {
    const Entity* parent = parentOf(entity);
    return entity.text("_tb_name").empty() && parent ? parent->text("_tb_name") : entity.text("_tb_name");
}

bool MapLayers::isOmittedFromExport(const Entity& entity) const {
    const Entity* outermost = &entity;
    // The limit ends the climb if a broken file has a group inside itself.
    for (std::size_t depth = 0; depth < limits::nesting && parentOf(*outermost); ++depth)
        outermost = parentOf(*outermost);
    return outermost->text("_tb_type") == "_tb_layer" ? isMarkedOmitted(*outermost) : m_omitsDefaultLayer;
}

const Entity* MapLayers::parentOf(const Entity& entity) const {
    const auto found = m_byId.find(entity.text(entity.text("_tb_group").empty() ? "_tb_layer" : "_tb_group"));
    return found == m_byId.end() ? nullptr : found->second;
}

} // namespace sightline::quake
