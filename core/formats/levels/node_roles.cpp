#include "core/formats/levels/node_roles.h"

#include "core/base/text.h"

#include <algorithm>
#include <cctype>

namespace sightline {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// Takes off an ending such as "_01" or Blender's ".001", if the name has one that starts with `sign`.
std::string_view withoutNumber(std::string_view name, char sign) {
    const std::size_t last = name.find_last_not_of(decimalDigits);
    return last != std::string_view::npos && last + 1 < name.size() && name[last] == sign ? name.substr(0, last) : name;
}

/// Returns what comes before one of Godot's endings, such as "-noimp", or none if the name lacks it.
std::optional<std::string> beforeEnding(std::string_view name, std::string_view ending) {
    const std::string_view plain = withoutNumber(name, '.');
    if (plain.size() <= ending.size() || !plain.ends_with(ending))
        return std::nullopt;
    const std::size_t sign = plain.size() - ending.size() - 1;
    if (plain[sign] != '-' && plain[sign] != '_' && plain[sign] != '$')
        return std::nullopt;
    return std::string{plain.substr(0, sign)}.append(name.substr(plain.size()));
}

/// Splits "wall_lod2" into "wall" and 2. A name with no level of detail has level 0.
std::pair<std::string, int> detailOf(std::string_view name) {
    const std::string_view plain = withoutNumber(name, '.');
    const std::size_t numberStart = plain.find_last_not_of(decimalDigits) + 1;
    const auto stem = plain.substr(0, numberStart) == "lod" ? "" : beforeEnding(plain.substr(0, numberStart), "lod");
    const auto number = parseNumber(plain.substr(numberStart));
    if (!stem || !number)
        return {std::string{name}, 0};
    return {*stem, static_cast<int>(std::min(*number, 1000.0))};
}

} // namespace

bool isSpawnName(std::string_view name) {
    if (name.find("$AssimpFbx$") != std::string_view::npos) // Assimp adds these for the pivots of the node itself.
        return false;
    const std::vector<std::string> words = wordsInName(name);
    const auto has = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::find_first_of(words, wanted) != words.end();
    };
    if (has({"enemy", "monster", "npc", "item", "weapon", "pickup", "ammo", "health", "loot", "bullet", "projectile"}))
        return false;
    return has({"spawn", "respawn", "spawnpoint", "playerspawn", "playerstart"}) ||
           (has({"player"}) && has({"start", "deathmatch"}));
}

NodeRoles::NodeRoles(std::span<const std::string> meshNodes) {
    std::set<std::string> stems;
    for (const std::string& node : meshNodes) {
        const auto detail = detailOf(lowered(node));
        stems.insert(detail.first);
        m_details.insert(detail);
    }
    for (const std::string& node : meshNodes) {
        const std::string name = lowered(node);
        for (const std::string_view prefix : {"ucx_", "ubx_", "usp_", "ucp_"}) {
            if (!name.starts_with(prefix))
                continue;
            // UCX_Wall_01 is the hull of Wall_01 if there is such a mesh, and else the first hull of Wall.
            const std::string whole = detailOf(name.substr(prefix.size())).first;
            m_replaced.insert(stems.contains(whole) ? whole
                                                    : detailOf(withoutNumber(withoutNumber(whole, '.'), '_')).first);
        }
        for (const std::string_view ending : {"colonly", "convcolonly"})
            if (const auto mesh = beforeEnding(name, ending))
                m_replaced.insert(*mesh);
    }
}

const char* NodeRoles::omissionOfBranch(std::string_view name) const {
    const std::string lower = lowered(name);
    if (beforeEnding(lower, "noimp"))
        return "marked -noimp";
    const auto [stem, detail] = detailOf(lower);
    // A mesh that was exported at one low level alone is all that there is of it.
    const auto finest = m_details.lower_bound({stem, 0});
    const bool isFinest = finest != m_details.end() && *finest == std::pair{stem, detail};
    return detail > 0 && !isFinest ? "at a lower level of detail" : nullptr;
}

const char* NodeRoles::omissionOfMesh(std::string_view name) const {
    return m_replaced.contains(detailOf(lowered(name)).first) ? "replaced by a collision hull" : nullptr;
}

} // namespace sightline
