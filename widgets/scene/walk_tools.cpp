#include "widgets/scene/walk_tools.h"

#include "core/model/edits/grid_edits.h"
#include "core/model/things.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {
namespace {

std::optional<Cell> cellMet(const Grid& grid, const ScenePointer& pointer) {
    const auto point = meetPlane(pointer.ray, grid.origin, worldUp);
    return point ? std::optional{grid.cellUnder(*point)} : std::nullopt;
}

/// `document` must have the link.
SceneDrag movingLinkEnd(const QString& label, const Stage& stage, const Document& document, const Path& link,
                        Vec3 Link::*end) {
    return {label, [=](const ScenePointer& now) {
                Document edited = document;
                if (const auto surface = pickFooting(stage, now.ray))
                    edited.scenes.edit(stage.sceneName).links.edit(link.name()).*end = now.roundedPoint(*surface);
                return Edit{std::move(edited), Selection{link}};
            }};
}

} // namespace

DrawList WalkBrush::preview(const Stage& stage, const ScenePointer& pointer) const {
    const Grid& grid = stage.document.grids.findOrDefault(m_choice.grid);
    DrawList list;
    if (const auto cell = cellMet(grid, pointer); cell && grid.contains(*cell))
        list.addPolyline(borderOf(grid, {*cell, *cell}), selectedLook());
    return list;
}

std::optional<SceneDrag> WalkBrush::press(const Stage& stage, const ScenePointer& down) const {
    const Grid* grid = stage.document.grids.find(m_choice.grid);
    const auto first = grid ? cellMet(*grid, down) : std::nullopt;
    if (!first)
        return std::nullopt;
    const auto stroke = [document = stage.document, choice = m_choice, last = *first](const ScenePointer& now) mutable {
        Grid& painted = document.grids.edit(choice.grid);
        const Cell from = std::exchange(last, cellMet(painted, now).value_or(last));
        painted = withLine(std::move(painted), from, last, {choice.symbol});
        return document;
    };
    return SceneDrag{QObject::tr("Paint"), stroke, true};
}

std::optional<SceneDrag> LinkTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto first = pickFooting(stage, down.ray);
    if (!first)
        return std::nullopt;
    Document document = stage.document;
    const std::string name = freeName(document, {"scenes", stage.sceneName, "links"}, "stairs");
    document.scenes.edit(stage.sceneName).links.edit(name) = {.from = down.roundedPoint(*first),
                                                              .to = down.roundedPoint(*first)};
    return movingLinkEnd(QObject::tr("Add a link"), stage, document, stage.pathOf("links", name), &Link::to);
}

std::vector<Handle> linkHandles(const Stage& stage, const Camera& camera) {
    const Link* link = stage.scene().links.find(stage.onlySelected("links"));
    if (!link)
        return {};
    const auto handleOf = [&](const QString& name, Vec3 Link::*end) {
        return Handle{name, projected(camera, std::array{link->*end}), theme().selection, Handle::Tip::Dot,
                      [stage, end](const ScenePointer& /*down*/) {
                          return movingLinkEnd(QObject::tr("Move a link's end"), stage, stage.document,
                                               stage.selection.front(), end);
                      }};
    };
    return {handleOf("from", &Link::from), handleOf("to", &Link::to)};
}

} // namespace sightline
