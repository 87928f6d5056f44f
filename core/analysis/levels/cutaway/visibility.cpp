#include "core/analysis/levels/cutaway/visibility.h"

#include "core/world/world.h"

namespace sightline {

Visibility::Visibility(std::shared_ptr<const Cutaway> cutaway, std::shared_ptr<const World> world, bool isWhole)
    : m_cutaway(std::move(cutaway)), m_world(std::move(world)), m_isWhole(isWhole), m_present(m_cutaway->cuts.size()),
      m_former(m_world->objects().size()) {
    const Named<SceneObject>& before = m_cutaway->world->objects();
    std::unordered_map<std::string_view, std::size_t> placesBefore;
    const auto placeOf = [&](const std::string& name, std::size_t likeliest) {
        if (likeliest < before.size() && before[likeliest].name == name)
            return likeliest;
        if (placesBefore.empty())
            for (std::size_t place = 0; place < before.size(); ++place)
                placesBefore.emplace(before[place].name, place);
        const auto found = placesBefore.find(name);
        return found == placesBefore.end() ? likeliest : found->second;
    };
    const auto meshOf = [](const World& of, std::size_t object) {
        const Solid* solid = of.solid(object);
        return solid && solid->shape == Shape::Mesh ? solid->mesh.get() : nullptr;
    };
    for (std::size_t object = 0; object < m_former.size(); ++object) {
        const auto& entry = m_world->objects()[object];
        const std::size_t place = placeOf(entry.name, object);
        if (place < before.size() && (&before[place] == &entry || before[place].value == entry.value) &&
            meshOf(*m_cutaway->world, place) == meshOf(*m_world, object)) {
            m_former[object] = place;
            m_present[place] = object;
        }
    }
}

std::shared_ptr<const Visibility> Visibility::reusing(std::shared_ptr<const Visibility> earlier,
                                                      std::shared_ptr<const Cutaway> cutaway,
                                                      std::shared_ptr<const World> world, bool isWhole) {
    if (earlier && earlier->m_cutaway == cutaway && earlier->m_world == world && earlier->m_isWhole == isWhole)
        return earlier;
    return cutaway ? std::make_shared<const Visibility>(std::move(cutaway), std::move(world), isWhole) : nullptr;
}

Cutaway::Cut Visibility::cutOf(std::size_t object) const {
    if (!m_former[object])
        return {};
    const Cutaway::Cut& cut = m_cutaway->cuts[*m_former[object]];
    return m_isWhole ? Cutaway::Cut{.carriesFloor = cut.carriesFloor} : cut;
}

bool Visibility::shows(const Cutaway::Face& face) const {
    return !m_isWhole && m_present[face.object] && (!face.buriedBy || !m_present[*face.buriedBy]);
}

std::optional<Visibility::FaceHit> Visibility::firstFace(const Ray& ray, Vec3 eye,
                                                         const std::function<bool(std::size_t)>& counts) const {
    std::optional<FaceHit> first;
    Ray left = ray;
    m_cutaway->faceTree.along(ray, [&](std::size_t item) {
        const Cutaway::Face& face = m_cutaway->faces[item];
        if (!shows(face) || (face.front && face.front->heightOf(eye) < 0) || !counts(*m_present[face.object]))
            return left.length;
        if (const auto distance = face.polygon.distanceAlong(left)) {
            left.length = *distance;
            first = {*m_present[face.object], *distance, face.polygon.normal};
        }
        return left.length;
    });
    return first;
}

} // namespace sightline
