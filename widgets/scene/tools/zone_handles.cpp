#include "core/model/schema/access.h"
#include "widgets/scene/tools/handles.h"

namespace sightline {
namespace {

constexpr double thinnestZone = 0.1;

/// A Spatial::Zone, such as a marker's zone or a link's trigger.
struct StandingBox {
    Path zoneField;
    Path footField; ///< It is empty if the foot must stay, as the start of a link does.
    Vec3 foot{0};
    Mat3 axes{1};
    Vec3 size{0};

    [[nodiscard]] Vec3 corner(Vec3 side) const { return foot + axes * (side * size / 2.0); }
};

std::optional<StandingBox> selectedBox(const SceneFrame& frame, bool offersBox) {
    constexpr Vec3 usualSize{2};
    const auto location = frame.selectedLocation();
    if (!location || location->zoneField.empty() || (!location->zone && !offersBox))
        return std::nullopt;
    const auto& [field, foot] = location->points.front();
    return StandingBox{location->zoneField, location->points.size() == 1 ? field : Path{}, foot, location->axes(),
                       location->zone.value_or(usualSize)};
}

Document withBox(Document document, const StandingBox& box) {
    if (!box.footField.empty())
        document = *withValue(std::move(document), box.footField, snapped(box.foot, 1e-4));
    return *withValue(std::move(document), box.zoneField, box.size);
}

/// A zone's opposite corner stays where it is. A trigger grows on all sides, since its middle is the link's start.
SceneDrag pullingCorner(const SceneFrame& frame, const StandingBox& box, Vec3 side) {
    return {QObject::tr("Resize"), [before = frame.document, box, side](const ScenePointer& now) {
                const bool keepsMiddle = box.footField.empty();
                const Vec3 fixed = keepsMiddle ? box.foot : box.corner(-side);
                const Vec3 reach =
                    (meetPlane(now.ray, box.foot, worldUp).value_or(box.corner(side)) - fixed) * box.axes * side;
                StandingBox pulled = box;
                for (const int axis : {0, 2})
                    pulled.size[axis] = std::max(now.roundedLength(reach[axis] * (keepsMiddle ? 2 : 1)), thinnestZone);
                pulled.foot = keepsMiddle ? fixed : fixed + box.axes * (side * pulled.size / 2.0);
                return withBox(before, pulled);
            }};
}

SceneDrag pullingTop(const SceneFrame& frame, const StandingBox& box, Vec3 corner) {
    return {QObject::tr("Resize"), [before = frame.document, box, corner](const ScenePointer& now) {
                StandingBox pulled = box;
                pulled.size.y = std::max(now.roundedLength(alongLine(now.ray, corner, worldUp)), thinnestZone);
                return withBox(before, pulled);
            }};
}

} // namespace

std::vector<Handle> zoneHandles(const SceneFrame& frame, const Camera& camera, bool offersBox) {
    const auto box = selectedBox(frame, offersBox);
    if (!box)
        return {};
    const double steepness = std::abs(camera.axes()[2].y);
    std::vector<Handle> handles;
    using Corner = std::pair<const char*, Vec3>;
    for (const auto& [name, side] : {Corner{"north-west", {-1, 0, -1}}, Corner{"north-east", {1, 0, -1}},
                                     Corner{"south-east", {1, 0, 1}}, Corner{"south-west", {-1, 0, 1}}})
        if (steepness > 0.02)
            handles.push_back(
                Handle::at(name, camera, box->corner(side), pullingCorner(frame, *box, side), Handle::Tip::Square));
    if (const Vec3 corner = box->corner({-1, 0, -1}); steepness < 0.97)
        handles.push_back(Handle::at("height", camera, corner + worldUp * box->size.y, pullingTop(frame, *box, corner),
                                     Handle::Tip::Square, theme().axes[1]));
    return handles;
}

} // namespace sightline
