#include "widgets/scene/layers/object_painter.h"

#include "core/analysis/levels/cutaway/structure.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"
#include "widgets/viewport/contours.h"

namespace sightline {
namespace {

/// Past these counts, edges cost more than they show.
constexpr std::size_t mostBoxesWithEdges = 5000;
constexpr std::size_t mostHullsWithEdges = 1500;

QColor capColor(const QColor& material) {
    return blended(material, theme().text, 0.45);
}

bool isStudied(const SceneFrame& frame, std::size_t object) {
    return frame.visibility && frame.visibility->isKnown(object);
}

} // namespace

Cutaway::Cut cutOf(const SceneFrame& frame, std::size_t object) {
    if (isSky(frame.level->fieldsOf(object)))
        return {.ceiling = -infinity};
    return frame.visibility ? frame.visibility->cutOf(object) : Cutaway::Cut{};
}

double mapOpacityAt(const SceneFrame& frame, const FloorSpot& spot) {
    // The map may be an edit behind.
    if (spot.position.y >= frame.section || spot.object >= frame.world->objects().size() ||
        frame.level->fieldsOf(spot.object).hidden)
        return 0;
    const Cutaway::Cut cut = cutOf(frame, spot.object);
    const bool isShown = cut.hasFaces ? cut.carriesFloor : spot.position.y <= cut.ceiling;
    return isShown ? frame.opacityAt(spot.position.y) : 0;
}

DrawList::Tint tintOf(const SceneFrame& frame) {
    constexpr double leastRange = 5; // A step or two must not look like another storey.
    DrawList::Tint tint{.isMuted = frame.heat || frame.map, .fadedBelow = frame.storey.low};
    const Cutaway* cutaway = frame.visibility ? &frame.visibility->cutaway() : nullptr;
    if (cutaway && cutaway->storeys.size() > 1) {
        // One high ledge or deep pit must not squeeze the storeys into one colour.
        tint.low = std::max(cutaway->reached.low.y, cutaway->storeys.front().floor - 1);
        tint.high = std::min(cutaway->reached.high.y, cutaway->storeys.back().floor + 1);
    } else if (cutaway && !cutaway->reached.isEmpty()) {
        tint.low = cutaway->reached.low.y;
        tint.high = (cutaway->isEnclosed ? cutaway->reached : frame.world->bounds()).high.y;
    } else if (const Bounds& bounds = frame.world->bounds(); !bounds.isEmpty()) {
        tint.low = std::min(bounds.low.y + 0.5, bounds.high.y);
        tint.high = bounds.high.y;
    }
    tint.high = std::max(tint.high, tint.low + leastRange);
    return tint;
}

ObjectPainter::ObjectPainter(DrawList& list, const SceneFrame& frame) : m_list(list), m_frame(frame) {
    const double paling = theme().name == ThemeName::Dark ? 0.08 : 0.3;
    for (const std::string& material : frame.world->materialNames())
        m_colors.push_back(
            blended(materialColor(frame.document.materials.findOrDefault(material)), theme().floor, paling));
}

void ObjectPainter::add(std::size_t object) const {
    const SceneObject& fields = m_frame.level->fieldsOf(object);
    const Cutaway::Cut cut = cutOf(m_frame, object);
    if (const Solid* cutter = fields.cuts && !fields.hidden ? m_frame.world->uncutSolid(object) : nullptr;
        cutter && m_frame.viewer.empty())
        addEdges(*cutter, {faded(theme().reduced, 0.55), 1, true}, {});
    if (fields.hidden || cut.isLeftOut() || !m_frame.world->solid(object))
        return;
    if (fields.door)
        addDoor(object, cut);
    const Solid* solid = m_frame.level->solid(object);
    if (!solid)
        return;
    const Solid& whole = *m_frame.world->solid(object);
    const Vec3 half = whole.box().half;
    const bool isSlab = !whole.mesh && std::min(half.x, half.z) >= std::max(0.6, half.y * 4);
    const Material& material = m_frame.level->materialOf(object);
    const double opacity = material.blocksSight ? 1 : material.blocksShots ? 0.4 : 0.12;
    const QColor color = colorOf(object);
    const double ceiling = std::min(cut.ceiling, m_frame.section);
    const double kerb = std::min(cut.kerb, ceiling);
    const bool isFloor = !fields.door && (isSlab || cut.carriesFloor || (whole.mesh && !isStudied(m_frame, object)));
    m_list.bodies.push_back({*solid, faded(color, opacity), true, ceiling, isFloor, cut.front, kerb});

    const std::size_t most = whole.mesh ? mostHullsWithEdges : mostBoxesWithEdges;
    const bool isSmooth =
        fields.shape == Shape::Mesh || fields.shape == Shape::Sphere || fields.shape == Shape::Capsule;
    const bool isBreached = solid->mesh != whole.mesh;
    if (m_frame.world->objects().size() <= most && !isSmooth && !isBreached)
        addEdges(*solid, {blended(color, theme().text, isSlab ? 0.2 : 0.3)}, cut);
    if (ceiling < infinity && opacity == 1)
        addSection(*solid, ceiling, color, cut.front);
    if (cut.front)
        addSection(*solid, kerb, color, flipped(*cut.front));
}

void ObjectPainter::addCutaway() const {
    const Visibility& visibility = *m_frame.visibility;
    const Cutaway& cutaway = visibility.cutaway();
    const auto isInPlace = [&](std::size_t object) {
        const auto present = visibility.presentIndexOf(object);
        return present && !std::ranges::binary_search(m_frame.changedObjects, *present);
    };
    for (const Cutaway::Shade& shade : cutaway.shades)
        if (const Bounds bounds = Bounds::of(shade.corners); bounds.high.y <= m_frame.section &&
                                                             bounds.low.y >= m_frame.storey.low &&
                                                             std::ranges::all_of(shade.objects, isInPlace))
            m_list.shades.push_back({shade.corners, shade.front});
    if (visibility.isWhole())
        return;
    for (const Cutaway::Face& face : cutaway.faces)
        if (visibility.shows(face))
            addFace(face);
    for (const auto& [from, to, object, front] : cutaway.edges)
        if (isInPlace(object))
            addEdge(from, to, {theme().edge}, front, !front || front->normal.y > floorNormal);
}

void ObjectPainter::addGhost(std::size_t object) const {
    const Solid* solid = m_frame.level->solid(object);
    const Cutaway::Cut cut = cutOf(m_frame, object);
    if (solid && !m_frame.level->fieldsOf(object).hidden && !cut.hasFaces && (cut.isLeftOut() || cut.front))
        m_list.bodies.push_back({*solid, faded(colorOf(object), 0.3), false, m_frame.section, false,
                                 cut.front ? std::optional{flipped(*cut.front)} : std::nullopt});
}

QColor ObjectPainter::colorOf(std::size_t object) const {
    const QColor& color = m_colors[m_frame.world->materialOf(object)];
    return m_frame.level->fieldsOf(object).door ? blended(color, theme().door, 0.75) : color;
}

void ObjectPainter::addEdge(Vec3 from, Vec3 to, const LineLook& look, const std::optional<Plane>& front,
                            bool bordersFloor) const {
    const auto add = [&](double bottom, double top, const LineLook& partLook) {
        if (const auto part = partBetween(from, to, bottom, top))
            m_list.lines.push_back({(*part)[0], (*part)[1], partLook, EventId::None, front});
    };
    const Storey& storey = m_frame.storey;
    add(storey.low, m_frame.section, look);
    add(-infinity, std::min(storey.low, m_frame.section), {faded(look.color, 0.25)});
    // Only the plans of the storeys above are left.
    if (m_frame.section == storey.high && bordersFloor)
        add(storey.high, infinity, {faded(theme().dim, 0.28)});
}

void ObjectPainter::addEdges(const Solid& solid, const LineLook& look, const Cutaway::Cut& cut) const {
    for (const auto& [from, to] : edgesOf(solid)) {
        const auto part = partBetween(from, to, -infinity, cut.ceiling);
        if (!part)
            continue;
        addEdge((*part)[0], (*part)[1], look, cut.front, cut.carriesFloor && std::min(from.y, to.y) > solid.center.y);
        if (cut.front)
            addEdge((*part)[0], (*part)[1], {faded(theme().dim, 0.16)}, flipped(*cut.front), false);
    }
}

void ObjectPainter::addSection(const Solid& solid, double height, const QColor& color,
                               const std::optional<Plane>& front) const {
    const Slice slice = sliceOf(solid, height);
    for (const Triangle& triangle : slice.face)
        m_list.faces.push_back({triangle, capColor(color), false, front});
    if (slice.face.empty())
        for (const auto& [from, to] : slice.rim)
            m_list.lines.push_back({from, to, {capColor(color), 2}, EventId::None, front});
}

/// A shut door has a panel on each side, and an open one is a dashed outline.
void ObjectPainter::addDoor(std::size_t object, const Cutaway::Cut& cut) const {
    Solid box = m_frame.world->solid(object)->box();
    const Bounds bounds = box.bounds();
    const double top = std::min(bounds.high.y, cut.ceiling);
    const bool isOpen = !m_frame.level->solid(object);
    if (const double opacity = m_frame.opacityAt(bounds.low.y + 0.1); opacity > 0 && m_frame.viewer.empty())
        m_list.symbols.push_back(
            {.at = {box.center.x, (bounds.low.y + top) / 2, box.center.z},
             .glyph = DrawList::Symbol::Glyph::Door,
             .color = theme().door,
             .text = qt(m_frame.level->nameOf(object)) + (isOpen ? QObject::tr(" · open") : QObject::tr(" · shut")),
             .thing = m_frame.pathOf("objects", m_frame.level->nameOf(object)),
             .bodyHeight = (top - bounds.low.y) / 2,
             .opacity = opacity,
             .isGone = isOpen});
    if (isOpen) {
        addEdges(box, {theme().door, 1.2F, true}, cut);
        return;
    }
    const int thinnest = std::ranges::min({0, 1, 2}, {}, [&](int axis) { return box.half[axis]; });
    for (int axis = 0; axis < 3; ++axis)
        box.half[axis] -= axis == thinnest ? 0 : std::min(0.2, box.half[axis] / 3);
    addEdges(box, {blended(theme().door, Qt::black, 0.55), 1.2F}, cut);
}

void ObjectPainter::addFace(const Cutaway::Face& face) const {
    const std::size_t object = *m_frame.visibility->presentIndexOf(face.object);
    const QColor color = colorOf(object);
    const bool isFloor = !face.isCap && m_frame.visibility->cutOf(object).carriesFloor;
    const bool isCut = face.polygon.bounds().high.y > m_frame.section;
    const Polygon shown = isCut ? face.polygon.behind({worldUp, m_frame.section}) : face.polygon;
    for (const Triangle& triangle : shown.triangles())
        m_list.faces.push_back({triangle, face.isCap ? capColor(color) : color, isFloor, face.front});
    for (std::size_t index = 0; isCut && index < shown.corners.size(); ++index) {
        const Vec3 from = shown.corners[index];
        const Vec3 to = shown.corners[(index + 1) % shown.corners.size()];
        if (std::min(from.y, to.y) > m_frame.section - 1e-4)
            m_list.lines.push_back({from, to, {capColor(color), 2}, EventId::None, face.front});
    }
}

} // namespace sightline
