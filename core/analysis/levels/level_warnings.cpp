#include "core/analysis/levels/level_warnings.h"

#include "core/base/text.h"
#include "core/model/places.h"
#include "core/world/ground_probe.h"

#include <fmt/format.h>

namespace sightline {

namespace {

/// A sample of a level's faces, by which to judge it as a whole.
struct FaceSurvey {
    double floorArea = 0;
    std::vector<double> riserHeights; ///< Of the upright faces, which in any level are steps and walls.

    FaceSurvey(const WorldState& level, const Agent& agent) {
        constexpr std::size_t mostSamples = 20'000;
        const std::size_t count = level.world().objects().size();
        for (std::size_t object = 0; object < count; object += 1 + count / mostSamples) {
            const Solid* solid = level.solid(object);
            if (solid && solid->shape == Shape::Mesh)
                addMesh(*solid, agent, 1 + solid->mesh->triangles().size() * count / (10 * mostSamples));
            else if (solid)
                forEachTriangle(*solid, solid->bounds().grown(1),
                                [&](const Triangle& each) { add(each, false, agent); });
        }
    }

private:
    void addMesh(const Solid& solid, const Agent& agent, std::size_t stride) {
        const std::span<const Triangle> triangles = solid.mesh->triangles();
        for (std::size_t index = 0; index < triangles.size(); index += stride)
            add({solid.toWorld(triangles[index][0]), solid.toWorld(triangles[index][1]),
                 solid.toWorld(triangles[index][2])},
                true, agent);
    }

    void add(const Triangle& triangle, bool isSheet, const Agent& agent) {
        const Facet facet{triangle, 0, isSheet, agent.maxGradient()};
        if (facet.isFloor())
            floorArea += std::abs(areaVector(triangle).y);
        else if (const double height = 2 * facet.bounds().half().y; height > 0 && facet.gradient() > 5)
            riserHeights.push_back(height);
    }
};

class LevelValidator {
public:
    LevelValidator(const Document& document, const std::string& sceneName, const WorldState& level)
        : m_scene(document.scenes.at(sceneName)), m_path{"scenes", sceneName}, m_level(level),
          m_agent(Agent::of(walkerOf(document, m_scene), m_scene.gravity)) {}

    std::vector<Problem> run() && {
        if (!validateWhole())
            return std::move(m_warnings);
        for (const auto& [name, marker] : m_scene.markers)
            if (marker.kind == MarkerKind::Spawn)
                validateSpawn(m_path / "markers" / name / "position", marker.position);
        for (const auto& [name, link] : m_scene.links) {
            if (!link.hasTrigger())
                validateLinkEnd(m_path / "links" / name / "from", link.from);
            validateLinkEnd(m_path / "links" / name / "to", link.to);
        }
        return std::move(m_warnings);
    }

private:
    void warn(Path field, std::string cause) {
        m_warnings.push_back({std::move(field), std::move(cause), Problem::Severity::Warning});
    }

    /// Returns false if the level is so far out that a warning for each of its spawns would only add noise.
    bool validateWhole() {
        FaceSurvey faces{m_level, m_agent};
        const Vec3 size = m_level.world().bounds().half() * 2.0;
        const Path scale = m_scene.source ? m_path / "source" / "scale" : m_path;
        const std::string measures =
            fmt::format("this level is {} by {} m and {} m high, for a body of {} m", formatNumber(size.x),
                        formatNumber(size.z), formatNumber(size.y), formatNumber(m_agent.height));
        std::ranges::sort(faces.riserHeights);
        const double usualRiser =
            faces.riserHeights.size() < 12 ? 0 : faces.riserHeights[faces.riserHeights.size() / 4];
        // A level that is really large still has steps and kerbs of a body's scale.
        const double bodiesAcross = std::max(size.x, size.z) / m_agent.height;
        const bool isGiant = bodiesAcross > 150 && usualRiser > (bodiesAcross > 1000 ? 1.5 : 4) * m_agent.height;
        if (faces.floorArea <= 0)
            warn(m_path,
                 fmt::format("this level has no floor: no face is within {}° of level. Add one, or if its file has Z "
                             "up, import it again with that as the up axis",
                             formatNumber(m_agent.maxSlope)));
        else if (m_scene.source && std::max(size.x, size.z) < 1.5 * m_agent.height)
            warn(scale, measures + ", so its units may be wrong. Import it with a larger scale, such as 100");
        else if (m_scene.source && isGiant)
            warn(scale, measures + ", so its units may be wrong. Import it with a scale of 0.01 for centimetres, or "
                                   "0.0254 for inches");
        return m_warnings.empty();
    }

    void validateSpawn(const Path& field, Vec3 point) {
        const std::string name = quote(field.parent().name());
        const auto floor = standingPlace(m_level, m_agent, point);
        const auto solid = solidAround(m_level, point + worldUp * m_agent.stepHeight);
        if (solid)
            return warn(field, fmt::format("the spawn {} is inside {}; move it onto open floor", name,
                                           quote(m_level.nameOf(*solid))));
        if (!floor)
            return warn(field, fmt::format("the spawn {} has no floor under it; move it onto one", name));
        // Games round a body's size, so one that only brushes a wall is in order.
        Agent slim = m_agent;
        slim.radius *= 0.75;
        GroundProbe probe{slim};
        probe.moveTo(m_level, *floor);
        const double base = probe.baseOver(floor->y);
        if (const auto contact = probe.deepestContact({base + m_agent.stepHeight, base + m_agent.height}))
            warn(field, fmt::format("a body at the spawn {} is partly inside {}; move it clear", name,
                                    quote(m_level.nameOf(contact->object))));
    }

    void validateLinkEnd(const Path& field, Vec3 point) {
        const std::string end =
            fmt::format("the link {} {}", quote(field.parent().name()), field.name() == "to" ? "ends" : "starts");
        const auto floor = standingPlace(m_level, m_agent, point);
        if (!floor)
            warn(field, end + " in the air with no floor under it, so no route takes it; move this end onto a floor");
        else if (point.y - floor->y > m_agent.height)
            warn(
                field,
                fmt::format(
                    "{} in the air, and counts as on the floor {} m below; move this end onto the floor that it is for",
                    end, formatNumber(point.y - floor->y)));
        else if (floor->y - point.y > m_agent.height / 2)
            warn(field, fmt::format(
                            "{} inside a solid, and counts as on the surface {} m above; move this end onto open floor",
                            end, formatNumber(floor->y - point.y)));
    }

    const Scene& m_scene;
    Path m_path;
    const WorldState& m_level;
    Agent m_agent;
    std::vector<Problem> m_warnings;
};

} // namespace

std::vector<Problem> levelWarnings(const Document& document, const std::string& scene, const WorldState& level) {
    return LevelValidator{document, scene, level}.run();
}

} // namespace sightline
