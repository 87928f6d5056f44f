#include "core/io/import/quake_level.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/geometry/hull.h"
#include "core/io/import/quake_map.h"
#include "core/io/json.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

constexpr double unitsPerMetre = 32;
constexpr double originAboveFeet = 24;

Vec3 fromQuake(Vec3 point) {
    return Vec3{point.x, point.z, -point.y} / unitsPerMetre;
}

/// To a tenth of a micrometre, which drops the dust of the arithmetic and keeps neighbouring brushes sealed.
Vec3 withoutDust(Vec3 point) {
    return snapped(point, 1e-7);
}

/// What kind of brush it is, if that is one that is not solid.
const char* unsolidKind(const std::string& classname, const QuakeMap::Brush& brush) {
    const auto anyTexture = [&](auto test) { return std::ranges::any_of(brush.textures, test, &lowered); };
    if (classname.starts_with("trigger") || anyTexture([](const std::string& name) { return name == "trigger"; }))
        return "trigger";
    if (classname.find("illusionary") != std::string::npos)
        return "illusionary";
    if (anyTexture([](const std::string& name) { return name.starts_with('*'); }))
        return "liquid";
    return anyTexture([](const std::string& name) { return name.starts_with("hint") || name == "origin"; }) ? "hint"
                                                                                                            : nullptr;
}

/// The texture on most of its faces. Quake does not tell capitals from small letters.
std::string textureOf(const QuakeMap::Brush& brush) {
    return lowered(std::ranges::max(brush.textures, {}, [&](const std::string& name) {
        return lowered(name) == "skip" ? 0 : std::ranges::count(brush.textures, name);
    }));
}

Material materialForTexture(const std::string& texture) {
    // A grey with a tint of its own, so that neighbouring textures can be told apart.
    RandomStream dice{0, texture, "colour"};
    const int grey = 105 + dice.below(35);
    const std::array tint{dice.below(30), dice.below(24), dice.below(30)};
    Material material{.color = fmt::format("#{:02x}{:02x}{:02x}", grey + tint[0], grey + tint[1], grey + tint[2])};
    if (texture == "clip")
        material.blocksShots = material.blocksBlast = material.blocksSight = false;
    return material;
}

std::vector<double> numbersIn(const std::string& text) {
    std::vector<double> numbers;
    for (const std::string_view word : split(text, ' '))
        if (const auto number = parseNumber(word))
            numbers.push_back(*number);
    return numbers;
}

class LevelBuilder {
public:
    void add(const QuakeMap::Entity& entity) {
        const std::string classname = lowered(entity.keys.findOrDefault("classname"));
        for (const QuakeMap::Brush& brush : entity.brushes) {
            if (const char* kind = unsolidKind(classname, brush))
                ++m_leftOut[kind];
            else
                addBrush(brush, classname, entity.keys.findOrDefault("_tb_name"));
        }
        if (classname.starts_with("info_player_") || classname.starts_with("monster_"))
            addActor(entity, classname);
    }

    ImportedLevel finish() && {
        std::vector<std::string> counts;
        counts.reserve(m_leftOut.size());
        for (const auto& [kind, count] : m_leftOut)
            counts.push_back(fmt::format("{} {}", count, kind));
        if (!counts.empty())
            m_level.warnings.push_back(
                fmt::format("left out the brushes that are not solid: {}", fmt::join(counts, ", ")));
        return std::move(m_level);
    }

private:
    std::string numbered(const std::string& stem) { return fmt::format("{} {}", stem, ++m_counts[stem]); }

    void addBrush(const QuakeMap::Brush& brush, const std::string& classname, const std::string& group) {
        std::vector<Vec3> points = cornersBehind(brush.planes);
        std::ranges::transform(points, points.begin(), &fromQuake);
        if (!spansVolume(points)) {
            m_level.warnings.push_back(fmt::format("line {}: left out a brush that encloses nothing", brush.line));
            return;
        }
        const Vec3 center = withoutDust(Bounds::of(points).center());
        for (Vec3& point : points)
            point = withoutDust(point - center);
        const std::string texture = textureOf(brush);
        if (!m_level.materials.find(texture))
            m_level.materials.push_back({texture, materialForTexture(texture)});
        m_level.scene.objects.push_back({numbered("brush"),
                                         {{.shape = Shape::Hull, .position = center, .points = std::move(points)},
                                          texture,
                                          texture.starts_with("sky") ? "sky"
                                          : group.empty()            ? classname
                                                                     : group}});
    }

    void addActor(const QuakeMap::Entity& entity, const std::string& classname) {
        const std::vector<double> origin = numbersIn(entity.keys.findOrDefault("origin"));
        if (origin.size() != 3) {
            m_level.warnings.push_back(
                fmt::format("line {}: left out {}, whose origin is not three numbers", entity.line, classname));
            return;
        }
        // Quake's angles run anticlockwise from east.
        const std::vector<double> angle = numbersIn(entity.keys.findOrDefault("angle"));
        const std::vector<double> angles = numbersIn(entity.keys.findOrDefault("angles"));
        const double heading = !angle.empty() ? angle[0] : angles.size() == 3 ? angles[1] : 0;
        m_level.scene.actors.push_back(
            {numbered(classname),
             {.position = withoutDust(fromQuake({origin[0], origin[1], origin[2] - originAboveFeet})),
              .yaw = wrapDegrees(90 - heading) + 0.0,
              .team = classname.starts_with("monster_")       ? "monsters"
                      : classname == "info_player_deathmatch" ? ""
                                                              : "players"}});
    }

    ImportedLevel m_level;
    std::map<std::string, int> m_leftOut;
    std::map<std::string, int> m_counts;
};

} // namespace

Result<ImportedLevel> parseQuakeLevel(std::string_view text) {
    const auto map = parseQuakeMap(asValidText(text));
    if (!map)
        return map.error();
    LevelBuilder builder;
    for (const QuakeMap::Entity& entity : map->entities)
        builder.add(entity);
    ImportedLevel level = std::move(builder).finish();
    if (level.scene.actors.size() > limits::actors)
        return Error{.cause = fmt::format("the map is past the limit of {} actors", limits::actors)};
    return level;
}

} // namespace sightline
