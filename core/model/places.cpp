#include "core/model/places.h"

#include "core/base/text.h"

namespace sightline {

const char* tableOfPlace(const Scene& scene, std::string_view name) {
    if (scene.actors.find(name))
        return "actors";
    return scene.pickups.find(name) ? "pickups" : "markers";
}

std::vector<std::string> placeNames(const Scene& scene) {
    std::vector<std::string> names = scene.markers.names();
    std::ranges::move(scene.pickups.names(), std::back_inserter(names));
    std::ranges::move(scene.actors.names(), std::back_inserter(names));
    return names;
}

Result<Vec3> pointOfPlace(const Scene& scene, const Value& place) {
    if (const auto point = place.point())
        return *point;
    const std::string* name = place.text();
    if (!name)
        return Error{.cause =
                         "expected a point or the name of a marker, pickup or actor, but found " + place.summary()};
    if (const Marker* marker = scene.markers.find(*name))
        return marker->position;
    if (const Pickup* pickup = scene.pickups.find(*name))
        return pickup->position;
    if (const Actor* actor = scene.actors.find(*name))
        return actor->position;
    return Error{.cause = "there is no marker, pickup or actor " + quote(*name) + didYouMean(*name, placeNames(scene))};
}

std::vector<Value> placesOf(const SceneRoute& route) {
    std::vector<Value> places{route.from};
    places.insert(places.end(), route.via.begin(), route.via.end());
    places.push_back(route.to);
    return places;
}

const Character& walkerOf(const Document& document, const Scene& scene, const std::string& character) {
    return document.characters.findOrDefault(character.empty() ? scene.player : character);
}

} // namespace sightline
