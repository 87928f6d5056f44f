#include "core/nav/mesh/nav_source.h"

#include <bit>

namespace sightline {

namespace {

class Fingerprint {
public:
    template <class... Values>
    explicit Fingerprint(const Values&... values) {
        (add(values), ...);
    }

    void add(std::uint64_t bits) {
        m_value = (m_value ^ bits) * 0x9e3779b97f4a7c15U;
        m_value ^= m_value >> 29U;
        m_value *= 0xbf58476d1ce4e5b9U;
        m_value ^= m_value >> 32U;
    }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(bool flag) { add(std::uint64_t{flag ? 1U : 0U}); }
    template <class Enum>
        requires std::is_enum_v<Enum>
    void add(Enum choice) {
        add(static_cast<std::uint64_t>(choice));
    }
    void add(Vec3 vector) {
        for (const double part : {vector.x, vector.y, vector.z})
            add(part);
    }
    void add(const Solid& solid) {
        for (const Vec3 vector : {solid.center, solid.axes[0], solid.axes[1], solid.half, Vec3{solid.scale}})
            add(vector);
        add(solid.shape);
        // A mesh is known by its address, which no other can take while the source's level keeps it alive.
        if (solid.shape == Shape::Mesh)
            add(std::uint64_t{reinterpret_cast<std::uintptr_t>(solid.mesh.get())});
        for (const Plane& plane : solid.shape == Shape::Hull ? solid.mesh->planes() : std::span<const Plane>{}) {
            add(plane.normal);
            add(plane.offset);
        }
    }
    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 1;
};

/// Three cells to a radius find any gap that is a sixth wider than the body. An eighth of a metre suits most games.
double cellSizeFor(double radius) {
    constexpr double smallestCell = 0.05;
    return std::max(std::min(radius / 3, std::max(radius / 4, 0.125)), smallestCell);
}

std::size_t placeOfArea(const std::vector<NavArea>& areas, const NavArea& area) {
    return static_cast<std::size_t>(std::ranges::find(areas, area) - areas.begin());
}

} // namespace

NavSource::NavSource(const WorldState& now, const Scene& scene, const Agent& body, Traveller kind)
    : level(now.withDoorsShut()), agent(body), traveller(kind), cellSize(cellSizeFor(body.radius)),
      doors(doorsOf(level)), zones(kind == Traveller::Walker ? zonesOf(scene) : std::vector<Zone>{}),
      links(scene.links) {
    Fingerprint whole{agent.radius, agent.height,    agent.stepHeight, agent.maxSlope, agent.maxDrop,
                      agent.speed,  agent.jumpSpeed, agent.jumps,      agent.gravity,  traveller};
    const auto addPart = [&](const Fingerprint& part, const Bounds& bounds) {
        parts.push_back({part.value(), bounds});
        whole.add(part.value());
        return part.value();
    };
    for (std::size_t object = 0; object < level.world().objects().size(); ++object) {
        whole.add(std::uint64_t{object});
        if (const Solid* solid = level.solid(object); solid && !level.fieldsOf(object).door)
            addPart(Fingerprint{*solid}, solid->bounds());
    }
    for (const Door& door : doors) {
        Fingerprint leaves{NavArea::Kind::Door};
        for (const std::size_t object : door.objects)
            leaves.add(*level.solid(object));
        doorAreas.push_back({NavArea::Kind::Door, addPart(leaves, door.bounds)});
        whole.add(door.seconds);
    }
    for (const Zone& zone : zones) {
        const auto area = zone.kind == Zone::Kind::Hazard ? NavArea::Kind::Hazard : NavArea::Kind::Trigger;
        zoneAreas.push_back({area, addPart(Fingerprint{area, zone.box}, zone.box.bounds())});
        whole.add(std::uint64_t{zone.index});
    }
    for (const auto& [name, link] : links)
        whole.add(Fingerprint{link.from, link.to, link.oneWay, link.kind, link.time.value_or(-1)}.value());
    std::ranges::sort(parts, {}, &Part::fingerprint);
    fingerprint = whole.value();
}

const Door& NavSource::doorOf(const NavArea& area) const {
    return doors.at(placeOfArea(doorAreas, area));
}

const Zone& NavSource::zoneOf(const NavArea& area) const {
    return zones.at(placeOfArea(zoneAreas, area));
}

std::vector<Bounds> NavSource::changesSince(const NavSource& earlier) const {
    std::vector<Part> changed;
    std::ranges::set_symmetric_difference(parts, earlier.parts, std::back_inserter(changed), {}, &Part::fingerprint,
                                          &Part::fingerprint);
    std::vector<Bounds> bounds(changed.size());
    std::ranges::transform(changed, bounds.begin(), &Part::bounds);
    return bounds;
}

} // namespace sightline
