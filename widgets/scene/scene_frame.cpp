#include "widgets/scene/scene_frame.h"

#include "core/edit/scene_edits.h"
#include "core/model/prefabs/placement.h"

#include <unordered_set>

namespace sightline {
namespace {

/// A change that the run made, carried over to where its object has been dragged since. None if it no longer fits.
std::optional<WorldState::Change> carriedOver(WorldState::Change change, const World& from, const World& to) {
    const std::size_t object = change.object;
    if (object >= to.objects().size() || to.objects()[object].name != from.objects()[object].name ||
        !to.solid(object) || to.solid(object)->half != from.solid(object)->half ||
        to.objects()[object].value.mass != from.objects()[object].value.mass)
        return std::nullopt;
    if (change.solid && to.objects()[object].value.mass > 0)
        change.solid->center += to.solid(object)->center - from.solid(object)->center;
    else if (change.solid)
        change.solid = remainsOf(*to.solid(object), change.solid->mesh);
    return change;
}

Marker markerAt(const Location& location) {
    return {.position = location.middle() - worldUp * location.size.value_or(Vec3{0}).y / 2.0,
            .yaw = location.rotation.value_or(Vec3{0}).x,
            .size = location.size ? location.size : location.zone};
}

} // namespace

void SceneFrame::setWorld(std::shared_ptr<const World> objects) {
    world = std::move(objects);
    std::vector<WorldState::Change> changes;
    for (const WorldState::Change& change : run ? changesBy(*run, moment()) : std::vector<WorldState::Change>{})
        if (const auto carried = carriedOver(change, *run->world, *world))
            changedObjects.push_back(changes.emplace_back(*carried).object);
    std::ranges::sort(changedObjects);
    changedObjects.erase(std::ranges::unique(changedObjects).begin(), changedObjects.end());
    auto changed = std::make_shared<WorldState>(world, document.materials);
    changed->apply(changes);
    level = std::move(changed);
}

Document SceneFrame::withScene(const std::function<void(Scene&)>& edit) const {
    Document edited = document;
    edit(edited.scenes.edit(sceneName));
    return edited;
}

Named<Actor> SceneFrame::cast() const {
    Named<Actor> all = scene().actors;
    if (run && scene().match)
        for (const auto& joined : run->scene().actors | std::views::drop(all.size()))
            all.push_back(joined);
    return all;
}

bool SceneFrame::isBot(const Path& thing) const {
    return isIn(thing, ThingKind::Actor) && !scene().actors.find(thing.name());
}

bool SceneFrame::isSelected(const char* table, const std::string& name) const {
    if (!bot.empty() && name == bot)
        return table == std::string_view{"actors"};
    return std::ranges::any_of(selection, [&](const Path& thing) {
        return thing.key(3) == name && thing.key(2) == table && thing.key(1) == sceneName;
    });
}

std::string SceneFrame::onlySelected(const char* table) const {
    return selection.size() == 1 && isSelected(table, selection.front().name()) ? selection.front().name() : "";
}

std::optional<std::size_t> SceneFrame::actionAt(const Path& thing) const {
    const std::size_t* place = thing.position();
    const bool isThere =
        thing.key(1) == sceneName && isIn(thing, ThingKind::Action) && place && *place < scene().script.size();
    return isThere ? std::optional{*place} : std::nullopt;
}

std::optional<std::size_t> SceneFrame::selectedAction() const {
    return selection.size() == 1 ? actionAt(selection.front()) : std::nullopt;
}

Selection SceneFrame::selectedThings() const {
    Selection things = selection;
    std::erase_if(things, [this](const Path& thing) {
        return thing.size() < 4 || thing.key(0) != "scenes" || thing.key(1) != sceneName;
    });
    return things;
}

std::vector<std::size_t> SceneFrame::selectedObjects() const {
    return indicesAmong(world->objects(), selection);
}

std::vector<std::size_t> SceneFrame::objectsAmong(const Selection& things) const {
    std::vector<std::size_t> objects = indicesAmong(world->objects(), things);
    std::unordered_set<std::string_view> copies;
    for (const Path& thing : things)
        if (thing.key(2) == "copies")
            copies.insert(thing.name());
    for (std::size_t index = 0; index < world->objects().size() && !copies.empty(); ++index)
        if (copies.contains(copyNameIn(world->objects()[index].name)))
            objects.push_back(index);
    std::ranges::sort(objects);
    return objects;
}

std::span<const Vec3> SceneFrame::selectedPatrol() const {
    return scene().actors.findOrDefault(onlySelected("actors")).patrol;
}

std::optional<Location> SceneFrame::locationOf(const Path& thing) const {
    const bool isHere = thing.key(0) == "scenes" && thing.key(1) == sceneName;
    return isHere && thing.key(2) != "objects" ? Location::of(document, thing) : std::nullopt;
}

std::optional<Location> SceneFrame::selectedLocation() const {
    return selection.size() == 1 ? locationOf(selection.front()) : std::nullopt;
}

std::vector<std::pair<Path, Marker>> SceneFrame::markers() const {
    std::vector<std::pair<Path, Marker>> all;
    for (const auto& [name, marker] : scene().markers)
        all.emplace_back(pathOf("markers", name), marker);
    for (const ThingKindInfo& kind : thingKinds())
        if (kind.has(ThingKindInfo::ShownAsMarker))
            for (const Path table{"scenes", sceneName, std::string{kind.table.back()}};
                 const std::string& name : namesIn(document, table))
                if (const auto location = locationOf(table / name))
                    all.emplace_back(table / name, markerAt(*location));
    return all;
}

double SceneFrame::opacityAt(double height) const {
    constexpr double onOtherStoreys = 0.25;
    if (height >= section && section < storey.high)
        return 0;
    return storey.contains(height) ? 1 : onOtherStoreys;
}

WorldSnapshot SceneFrame::moment() const {
    return blastStage && blastStage != BlastStage::Destruction ? WorldSnapshot::justBefore(run->recording, *blast)
                                                               : WorldSnapshot{time};
}

double SceneFrame::outcomeTime() const {
    double latest = time;
    for (const Path& thing : selection)
        if (run && !blastStage && isIn(thing, ThingKind::Charge))
            if (const Event* explosion = explosionOf(run->recording, thing.name()))
                latest = std::max(latest, explosion->time);
    return latest;
}

std::vector<ActorStatus> SceneFrame::actorsSeenBy(const std::string& seer) const {
    const double age =
        scene().network && !seer.empty() ? scene().network->ageOfView(scene().actors.findOrDefault(seer).latency) : 0;
    std::vector<ActorStatus> statuses;
    for (const auto& [name, actor] : cast()) {
        const std::size_t index = statuses.size();
        if (!run || index >= run->scene().actors.size() || run->scene().actors[index].name != name) {
            statuses.push_back({.position = actor.position, .look = {actor.yaw, actor.pitch}, .health = infinity});
            continue;
        }
        const ActorStatus& start = run->recording.info().actors[index];
        ActorStatus& status = statuses.emplace_back(run->recording.statusAt(start, time));
        if (age > 0 && name != seer) {
            const Pose seen = run->recording.poseAt(start.name, time - age);
            status.position = seen.position;
            status.look = seen.look;
        }
        // An actor that is being dragged follows the pointer at once, ahead of the next run.
        if (!scene().match)
            status.position += actor.position - run->scene().actors[index].value.position;
        // One that is killed at this very instant has yet to fall, so that the rays end on it.
        if (!status.isAlive())
            status.health = run->recording.statusAt(start, time - 1e-6).health;
    }
    return statuses;
}

bool SceneFrame::shows(const Event& event) const {
    const RayEvent& ray = *event.as<RayEvent>();
    const std::array purposes{overlays.shotRays, overlays.blastRays, overlays.sightRays, overlays.shotRays};
    const std::array outcomes{overlays.reachedRays, overlays.reducedRays, overlays.stoppedRays};
    if (!purposes.at(static_cast<std::size_t>(ray.purpose)) || !outcomes.at(static_cast<std::size_t>(ray.outcome())))
        return false;
    const auto isChosen = [&](NameId name) {
        return name != NameId::None && std::ranges::count(selection, run->recording.name(name), &Path::name) > 0;
    };
    const Event* explosion = ray.purpose == RayPurpose::Blast ? run->recording.origin<ExplosionEvent>(event) : nullptr;
    return !overlays.onlyRaysOfSelected || isChosen(ray.actor) || isChosen(ray.target) ||
           (explosion && isChosen(explosion->as<ExplosionEvent>()->charge));
}

std::string selectedActor(const Selection& selection) {
    return selection.size() == 1 && isIn(selection.front(), ThingKind::Actor) ? selection.front().name() : "";
}

std::vector<Solid> solidsOf(const Character& character, const ActorStatus& status) {
    const Mat3 frame = rotationMatrix({status.look.x, status.isAlive() ? 0 : 90, 0});
    const Vec3 fallen = worldUp * character.radius * 0.6 - frame[1] * character.height / 2.0;
    std::vector<Solid> solids;
    for (const auto& part : status.posture == Posture::Crouched && status.isAlive()
                                ? character.inPosture(status.posture).hitboxes()
                                : character.hitboxes())
        if (const auto solid = Solid::from(part.value))
            solids.push_back(solid->placed(status.isAlive() ? status.position : status.position + fallen, frame));
    return solids;
}

Solid solidOf(const Charge& charge) {
    return {.shape = Shape::Sphere, .center = charge.position, .half = Vec3{0.15}};
}

Solid solidOf(const Pickup& pickup) {
    return {.center = pickup.position + worldUp * 0.06, .half = {0.4, 0.06, 0.1}};
}

Solid solidOf(const Marker& marker) {
    const Vec3 half = marker.size.value_or(Vec3{0.4, 0.1, 0.4}) / 2.0;
    return {.center = marker.position + worldUp * half.y, .axes = rotationMatrix({marker.yaw, 0, 0}), .half = half};
}

} // namespace sightline
