#include "core/base/text.h"
#include "core/geometry/hull.h"
#include "core/model/places.h"
#include "core/model/schema/enum_words.h"
#include "core/model/sides.h"
#include "core/model/storeys.h"
#include "core/model/things/thing_names.h"
#include "core/model/validate/thing_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace sightline {
namespace {

void validateMesh(const Form& form, const MeshFiles& files, const Path& path, ProblemCollector& problems) {
    const auto& file = files.findOrDefault(form.file);
    if (form.file.empty()) {
        problems.error(path / "file", "a mesh needs a file");
    } else if (!file || !file->fault.empty()) {
        problems.error(path / "file", form.file + ": " + (file ? file->fault : "has not been read"));
    } else if (!file->parts.contains(form.part)) {
        std::vector<std::string> known;
        std::ranges::transform(file->pieces, std::back_inserter(known), &MeshFile::Piece::part);
        problems.error(path / "part",
                       fmt::format("{} has no piece {}{}", form.file, quote(form.part), didYouMean(form.part, known)));
    }
}

void validateObjects(const Scene& scene, const MeshFiles& files, const Path& table, ProblemCollector& problems) {
    for (const auto& [name, object] : scene.objects) {
        if (object.shape == Shape::Hull)
            addHullProblems(object, table / name, problems);
        else if (object.shape == Shape::Mesh)
            validateMesh(object, files, table / name, problems);
        if (object.cuts && object.shape != Shape::Box && object.shape != Shape::Cylinder && object.shape != Shape::Hull)
            problems.error(table / name / "shape",
                           fmt::format("a cutter is a box, a cylinder or a hull, and this has the shape {}",
                                       wordFor(object.shape)));
    }
}

void validateAction(const Scene& scene, const Action& action, const Path& path, ProblemCollector& problems) {
    const auto need = [&](bool applies, bool missing, const char* key) {
        if (applies && missing)
            problems.error(path / key, fmt::format("{} needs \"{}\"", wordFor(action.verb), key));
    };
    using enum Verb;
    const Verb verb = action.verb;
    need(verb != Damage && verb != Noise && verb != Detonate, action.actor.empty(), "actor");
    need(verb == Aim, action.at.isNull() && !action.yaw && !action.pitch, "at");
    need(verb == Move || verb == Teleport, !action.to, "to");
    need(verb == Switch, action.weapon.empty(), "weapon");
    need(verb == Damage, action.target.empty(), "target");
    need(verb == Detonate, action.charge.empty(), "charge");
    if (!action.at.isNull() && !action.at.point() && (!action.at.text() || action.at.text()->empty()))
        problems.error(path / "at", "expected a point or an actor's name, but found " + action.at.summary());
    if (action.time > scene.duration + tolerance)
        problems.warn(path / "time", "time is past the scene's duration, so this never happens");
    if (const Actor* actor = scene.actors.find(action.actor);
        actor && verb == Fire && actor->weapons.empty() && std::ranges::count(scene.script, Pickup, &Action::verb) == 0)
        problems.warn(path / "actor", quote(action.actor) + " has no weapons to fire");
}

void validateLinkEnd(const Document& document, const Scene& scene, Vec3 end, const Path& path,
                     ProblemCollector& problems) {
    const auto gridOf = [&](const std::string& name) -> const Grid& { return document.grids.findOrDefault(name); };
    const std::string* storey = storeyUnder(end, scene.grids, gridOf);
    if (!storey || gridOf(*storey).width() == 0)
        return problems.warn(path, "none of the scene's grids lies under this end, so nobody takes the link");
    const Grid& grid = gridOf(*storey);
    if (grid.terrains().findOrDefault(std::string{grid.symbolAt(grid.cellNearest(end))}).blocked)
        problems.warn(path,
                      fmt::format("this end is on a blocked cell of {}, so nobody takes the link", quote(*storey)));
}

/// A name that nothing has is already reported, as any broken reference is.
void validateRoute(const Scene& scene, const SceneRoute& route, const Path& path, ProblemCollector& problems) {
    const auto validate = [&](const Value& place, const Path& field) {
        if (const auto point = pointOfPlace(scene, place); !point && !place.text())
            problems.error(field, point.error().cause);
    };
    validate(route.from, path / "from");
    for (std::size_t index = 0; index < route.via.size(); ++index)
        validate(route.via[index], path / "via" / index);
    validate(route.to, path / "to");
}

void validatePlaces(const Scene& scene, const Path& path, ProblemCollector& problems) {
    for (const auto& [name, marker] : scene.markers)
        if (marker.kind == MarkerKind::Hazard && !marker.size)
            problems.warn(path / "markers" / name / "size", "this hazard hurts nobody; give it a size");
    for (const auto& [name, spawn] : spawnsOf(scene))
        for (const auto& [zone, hazard] : scene.markers)
            if (hazard.kind == MarkerKind::Hazard && hazard.damage > 0 && hazard.holds(spawn.position) &&
                spawn.position.y >= hazard.position.y && spawn.position.y < hazard.position.y + hazard.size->y)
                problems.warn(path / "markers" / name / "position", "this spawn is in the hazard " + quote(zone));
    for (const auto& [name, pickup] : scene.pickups)
        if (pickup.weapon.empty() && pickup.health <= 0 && pickup.armor <= 0 && pickup.ammo <= 0)
            problems.warn(path / "pickups" / name / "weapon",
                          "this pickup gives nothing; give it a weapon, health, armor or ammo");
    for (const auto& [name, route] : scene.routes)
        validateRoute(scene, route, path / "routes" / name, problems);
}

void validateStoreys(const Document& document, const Scene& scene, const Path& path, ProblemCollector& problems) {
    const auto heightOf = [&](const std::string& name) { return document.grids.findOrDefault(name).origin.y; };
    for (std::size_t index = 0; index < scene.grids.size(); ++index)
        if (const auto first = std::ranges::find(scene.grids, heightOf(scene.grids[index]), heightOf);
            *first != scene.grids[index] && document.grids.find(*first))
            problems.warn(path / index, fmt::format("nobody walks on {}, because {} lies at the same height",
                                                    quote(scene.grids[index]), quote(*first)));
}

void validateMatch(const Document& document, const Scene& scene, const Path& path, ProblemCollector& problems) {
    const Match& match = *scene.match;
    const std::vector<std::string> sides = sidesOf(playersOf(scene));
    if (match.bots > 0 && spawnsOf(scene).empty())
        problems.error(path / "bots",
                       "bots need a place to start, and the scene has no spawn; add a marker of that kind");
    else if (sides.size() < 2)
        problems.error(path / "bots",
                       fmt::format("a match needs two sides, and this has {}; add {}",
                                   sides.empty() ? "none" : "only " + quote(sides.front()),
                                   spawnTeamsOf(scene).size() == 1 ? "a spawn or an actor of another team"
                                                                   : "bots, or actors who are not of one team"));
    if (scene.isControlMatch() &&
        std::ranges::none_of(scene.markers, [](const auto& marker) { return marker.value.isObjectiveZone(); }))
        problems.error(path / "mode",
                       "a control match needs an objective zone; add a marker of the kind objective, with a size");
    if (match.bots > 0)
        addThinkerProblems(document, scene, {.character = scene.player, .machine = match.machine}, path, problems);
}

} // namespace

void addHullProblems(const Form& form, const Path& path, ProblemCollector& problems) {
    if (form.shape == Shape::Hull && !spansVolume(form.points))
        problems.error(path / "points", "this hull is flat; it needs four points that are not in one plane");
}

void addSceneProblems(const Document& document, const Path& path, ProblemCollector& problems) {
    const Scene& scene = document.scenes.at(path.name());
    std::unordered_set<std::string> names;
    forEachSharedName(document, path.name(), [&](const ThingKindInfo& info, const std::string& name) {
        // A marker may be named after the object that it is on, since nothing refers to either as the other.
        const bool namesObject = info.kind == ThingKind::Marker && scene.objects.find(name);
        if (!names.insert(name).second && !namesObject)
            problems.error(path / std::string{info.table.back()} / name,
                           "the name " + quote(name) + " is used twice in this scene");
    });

    validateObjects(scene, document.meshes, path / "objects", problems);
    addCopyProblems(document, scene.copies, scene.objects, path / "copies", problems);
    std::set<std::pair<std::string, std::string>> pairings;
    for (const auto& [name, actor] : scene.actors)
        if (pairings.emplace(actor.machine, actor.character).second)
            addThinkerProblems(document, scene, actor, path / "actors" / name, problems);
    for (const auto& [name, charge] : scene.charges)
        if (charge.time.value_or(0) > scene.duration + tolerance)
            problems.warn(path / "charges" / name / "time", "time is past the scene's duration, so it never goes off");
    validateStoreys(document, scene, path / "grids", problems);
    validatePlaces(scene, path, problems);
    if (scene.match)
        validateMatch(document, scene, path / "match", problems);
    for (const auto& [name, link] : scene.grids.empty() ? Named<Link>{} : scene.links) {
        validateLinkEnd(document, scene, link.from, path / "links" / name / "from", problems);
        validateLinkEnd(document, scene, link.to, path / "links" / name / "to", problems);
    }
    for (std::size_t i = 0; i < scene.script.size(); ++i)
        validateAction(scene, scene.script[i], path / "script" / i, problems);
}

} // namespace sightline
