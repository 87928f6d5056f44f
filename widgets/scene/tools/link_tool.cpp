#include "widgets/scene/tools/link_tool.h"

#include "core/edit/thing_edits.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// Returns the seconds of a throw that peaks a little above the higher end, and more above it the farther it goes.
double secondsToClear(const Link& pad, double gravity) {
    const double peak = std::max(pad.from.y, pad.to.y) + 1 + glm::length(level(pad.to - pad.from)) / 10;
    return snapped(std::sqrt(2 * (peak - pad.from.y) / gravity) + std::sqrt(2 * (peak - pad.to.y) / gravity), 0.01);
}

SceneDrag movingLinkEnd(const SceneFrame& frame, Vec3 Link::*end) {
    return {QObject::tr("Move a link's end"), [frame, end](const ScenePointer& now) {
                Document edited = frame.document;
                if (const auto surface = pickGround(*now.frame, now.ray))
                    edited.scenes.edit(frame.sceneName).links.edit(frame.onlySelected("links")).*end =
                        now.roundedPoint(*surface);
                return edited;
            }};
}

} // namespace

std::optional<SceneDrag> LinkTool::press(const SceneFrame& frame, const ScenePointer& down) const {
    const auto first = pickGround(frame, down.ray);
    if (!first)
        return std::nullopt;
    Link link = m_prefab.value;
    link.from = link.to = down.roundedPoint(*first);
    const std::string name = freeName(frame.document, {"scenes", frame.sceneName, "links"}, m_prefab.name);
    const auto draw = [frame, name, link](const ScenePointer& now) mutable {
        if (const auto surface = pickGround(*now.frame, now.ray))
            link.to = now.roundedPoint(*surface);
        if (link.to == link.from)
            return Edit{frame.document, Selection{}};
        if (link.kind == LinkKind::Pad && frame.scene().gravity > 0)
            link.time = secondsToClear(link, frame.scene().gravity);
        Document document = frame.document;
        document.scenes.edit(frame.sceneName).links.edit(name) = link;
        return Edit{std::move(document), Selection{frame.pathOf("links", name)}};
    };
    return SceneDrag{QObject::tr("Add a link"), draw};
}

std::vector<Handle> linkHandles(const SceneFrame& frame, const Camera& camera) {
    const Link* link = frame.scene().links.find(frame.onlySelected("links"));
    if (!link)
        return {};
    const auto handleOf = [&](const QString& name, Vec3 Link::*end) {
        return Handle{name, projected(camera, std::array{link->*end}), theme().selection, Handle::Tip::Dot,
                      [frame, end](const ScenePointer& /*down*/) { return movingLinkEnd(frame, end); }};
    };
    return {handleOf("from", &Link::from), handleOf("to", &Link::to)};
}

} // namespace sightline
