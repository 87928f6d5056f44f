#include "core/formats/levels/quake/map_linked_groups.h"

#include "core/base/text.h"

namespace sightline::quake {
namespace {

/// The text is a matrix of four by four, row after row. A group that has not been moved has none.
std::optional<Placement> placementIn(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : split(text, ' '))
        if (const auto number = parseNumber(word))
            numbers.push_back(*number);
    if (numbers.size() != 16)
        return text.empty() ? std::optional{Placement{}} : std::nullopt;
    const auto column = [&](std::size_t index) {
        return inMetres({numbers[index], numbers[4 + index], numbers[8 + index]});
    };
    const Vec3 east = column(0) * unitsPerMetre;
    const Vec3 north = column(1) * unitsPerMetre;
    const Vec3 up = column(2) * unitsPerMetre;
    constexpr double slack = 1e-6;
    if (glm::distance(up, worldUp) > slack || std::abs(glm::length(glm::cross(east, north)) - 1) > slack)
        return std::nullopt;
    return Placement{withoutDust(column(3)), snapped(lookAlong(north).x, 1e-7), glm::cross(east, north).y < 0};
}

} // namespace

void LinkedGroupFinder::add(const Entity& entity, const Named<SceneObject>& objects, std::size_t first) {
    const std::string& id = entity.text("_tb_linked_group_id");
    const auto placement = placementIn(entity.text("_tb_transformation"));
    if (id.empty() || !placement || first == objects.size())
        return;
    LinkedGroups::Group& group = m_byId[id].groups.emplace_back();
    group = {entity.text("_tb_name").empty() ? "group" : entity.text("_tb_name"), *placement};
    for (std::size_t index = first; index < objects.size(); ++index)
        group.objects.push_back(objects[index].name);
}

std::vector<LinkedGroups> LinkedGroupFinder::finish() && {
    std::vector<LinkedGroups> all;
    for (auto& [id, linked] : m_byId)
        if (linked.groups.size() > 1)
            all.push_back(std::move(linked));
    return all;
}

} // namespace sightline::quake
