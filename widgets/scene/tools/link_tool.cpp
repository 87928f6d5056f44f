#include "widgets/scene/tools/link_tool.h"

#include "core/edit/things.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// Returns the seconds of a throw that peaks a little above the higher end, and more above it the farther it goes.
double secondsToClear(const Link& pad, double gravity) {
    const double peak = std::max(pad.from.y, pad.to.y) + 1 + glm::length(level(pad.to - pad.from)) / 10;
    return snapped(std::sqrt(2 * (peak - pad.from.y) / gravity) + std::sqrt(2 * (peak - pad.to.y) / gravity), 0.01);
}

SceneDrag movingLinkEnd(const Stage& stage, Vec3 Link::*end) {
    return {QObject::tr("Move a link's end"), [stage, end](const ScenePointer& now) {
                Document edited = stage.document;
                if (const auto surface = pickFooting(*now.stage, now.ray))
                    edited.scenes.edit(stage.sceneName).links.edit(stage.onlySelected("links")).*end =
                        now.roundedPoint(*surface);
                return edited;
            }};
}

} // namespace

std::optional<SceneDrag> LinkTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto first = pickFooting(stage, down.ray);
    if (!first)
        return std::nullopt;
    Link link = m_prefab.value;
    link.from = link.to = down.roundedPoint(*first);
    const std::string name = freeName(stage.document, {"scenes", stage.sceneName, "links"}, m_prefab.name);
    const auto draw = [stage, name, link](const ScenePointer& now) mutable {
        if (const auto surface = pickFooting(*now.stage, now.ray))
            link.to = now.roundedPoint(*surface);
        if (link.to == link.from)
            return Edit{stage.document, Selection{}};
        if (link.kind == LinkKind::Pad && stage.scene().gravity > 0)
            link.time = secondsToClear(link, stage.scene().gravity);
        Document document = stage.document;
        document.scenes.edit(stage.sceneName).links.edit(name) = link;
        return Edit{std::move(document), Selection{stage.pathOf("links", name)}};
    };
    return SceneDrag{QObject::tr("Add a link"), draw};
}

std::vector<Handle> linkHandles(const Stage& stage, const Camera& camera) {
    const Link* link = stage.scene().links.find(stage.onlySelected("links"));
    if (!link)
        return {};
    const auto handleOf = [&](const QString& name, Vec3 Link::*end) {
        return Handle{name, projected(camera, std::array{link->*end}), theme().selection, Handle::Tip::Dot,
                      [stage, end](const ScenePointer& /*down*/) { return movingLinkEnd(stage, end); }};
    };
    return {handleOf("from", &Link::from), handleOf("to", &Link::to)};
}

} // namespace sightline
