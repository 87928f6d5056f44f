#include "core/analysis/levels/cutaway/inner_faces.h"

#include "core/analysis/levels/cutaway/intervals.h"

namespace sightline {
namespace {

/// Returns a polygon's middle, and points a little way inside its edges.
std::vector<Vec3> samplesOf(const Polygon& polygon) {
    constexpr double spacing = 1.5;
    constexpr double inset = 0.1;
    const Vec3 middle = polygon.center();
    std::vector<Vec3> samples{middle};
    for (std::size_t index = 0; index < polygon.corners.size(); ++index) {
        const Vec3 from = polygon.corners[index];
        const Vec3 to = polygon.corners[(index + 1) % polygon.corners.size()];
        const int count = static_cast<int>(std::min(std::round(glm::distance(from, to) / spacing), 20.0));
        for (int place = 0; place < count; ++place) {
            const Vec3 onEdge = glm::mix(from, to, (place + 0.5) / count);
            samples.push_back(glm::mix(onEdge, middle, std::min(inset / glm::distance(onEdge, middle), 1.0)));
        }
    }
    return samples;
}

const FloorPatch* patchTouchingFloor(const Polygon& floor, const PlayerSpace& space) {
    for (const Vec3 sample : samplesOf(floor))
        if (const FloorPatch* patch = space.patchTouching(sample, sample, floor.normal))
            return patch;
    return nullptr;
}

bool isStoodOn(const Polygon& floor, const PlayerSpace& reached) {
    return std::ranges::any_of(samplesOf(floor), [&](Vec3 sample) {
        return reached.hasFloorIn(Bounds::around(sample, {0.7, 0.5, 0.7}));
    });
}

bool isOverhead(const Polygon& floor, const PlayerSpace& reached) {
    const Vec3 middle = floor.center();
    return reached.hasFloorIn({middle - Vec3{0.3, 1e4, 0.3}, middle + Vec3{0.3, -1.7, 0.3}});
}

/// Returns the lowest and the highest point at which an upright plane crosses a wall.
std::pair<Vec3, Vec3> lineUp(const Polygon& wall, const Plane& across) {
    std::vector<Vec3> points = wall.behind(across).corners;
    std::erase_if(points, [&](Vec3 point) { return across.heightOf(point) < -1e-4; });
    if (points.empty())
        return {wall.center(), wall.center()};
    const auto [low, high] = std::ranges::minmax(points, {}, [](Vec3 point) { return point.y; });
    return {low, high};
}

/// Cuts a wall into upright strips, each as high as the floor in front of it asks.
void addWallStrips(std::vector<InnerFace>& faces, const Polygon& wall, std::size_t object, const PlayerSpace& space) {
    const Vec3 along = glm::normalize(glm::cross(worldUp, wall.normal));
    const auto placeOf = [&](Vec3 corner) { return glm::dot(corner, along); };
    const auto [first, last] = std::ranges::minmax(wall.corners, {}, placeOf);
    const double start = placeOf(first);
    const double highest = wall.bounds().high.y;
    const auto topAt = [&](double place) {
        const auto [low, high] = lineUp(wall, {along, start + place});
        const FloorPatch* patch = space.patchTouching(low, high, wall.normal);
        return patch ? std::min(patch->top, highest + 1e-2) : -infinity;
    };
    for (const auto& [from, to, top] : intervalsAlong(placeOf(last) - start, 1, topAt)) {
        if (top == -infinity)
            continue;
        const Polygon strip = wall.behind({-along, -start - from}).behind({along, start + to}).behind({worldUp, top});
        if (!strip.isEmpty())
            faces.push_back({{strip, object, wall.plane()}, top});
    }
}

class InnerFaceFinder {
public:
    InnerFaceFinder(const Structure& structure, const PlayerSpace& reached, bool isEnclosed, const JobContext& job)
        : m_structure(structure), m_reached(reached), m_indoors(indoorsOf(reached, structure)),
          m_isEnclosed(isEnclosed), m_job(job) {}

    void add(std::size_t object) {
        const Solid& solid = *m_structure.level().solid(object);
        const bool isMesh = solid.shape == Shape::Mesh;
        // An open mesh has no inside, so either side of a face may be the one that players see.
        const bool hasTwoSides = isMesh && !solid.mesh->isClosed();
        for (const Polygon& face : m_structure.facesOf(object)) {
            if (!m_isEnclosed && !isOfRoom(face)) {
                m_found.push_back({{face, object}});
            } else if (isMesh) {
                file({face, object});
                if (hasTwoSides)
                    file({face.reversed(), object});
            } else if (face.normal.y > ceilingNormal) {
                for (Structure::Piece& piece : m_structure.piecesOf(face, object))
                    file(std::move(piece));
            }
        }
    }

    std::vector<InnerFace> finish() && {
        std::vector<FloorPatch> patches = findFloors();
        std::ranges::copy((m_isEnclosed ? m_reached : m_indoors).patches(), std::back_inserter(patches));
        const PlayerSpace space{std::move(patches), m_structure};
        std::vector<std::vector<InnerFace>> strips(m_walls.size());
        forEachInParallel(m_walls.size(), m_job, [&](std::size_t index) {
            addWallStrips(strips[index], m_walls[index].polygon, m_walls[index].object, space);
        });
        for (std::vector<InnerFace>& some : strips)
            std::ranges::move(some, std::back_inserter(m_found));
        for (const Structure::Piece& piece : m_buried)
            if (m_reached.hasFloorIn(piece.polygon.bounds().grown(0.7)))
                keep(piece);
        return std::move(m_found);
    }

private:
    /// Returns whether a face is over a room, or is either side of one of its walls.
    [[nodiscard]] bool isOfRoom(const Polygon& face) const {
        const Vec3 middle = face.center();
        const double lowest = face.bounds().low.y;
        const Vec3 beside{1.2, 0, 1.2};
        const Bounds below{level(middle) - beside - worldUp * 1e6, level(middle) + beside + worldUp * (lowest - 1.7)};
        if (m_indoors.hasFloorIn(below))
            return true;
        const Bounds foot{level(middle) - beside + worldUp * (lowest - 1.7), middle + beside};
        return std::abs(face.normal.y) < 0.2 && m_indoors.hasFloorIn(foot);
    }

    void file(Structure::Piece piece) {
        if (piece.buriedBy)
            m_buried.push_back(std::move(piece));
        else if (piece.polygon.normal.y > floorNormal)
            m_floors.push_back(std::move(piece));
        else if (piece.polygon.normal.y > ceilingNormal)
            m_walls.push_back(std::move(piece));
    }

    void keep(const Structure::Piece& floor) {
        m_found.push_back({{floor.polygon, floor.object, floor.polygon.plane(), floor.buriedBy}});
    }

    /// Keeps the floors that are stood on, and spreads from them to the pits and low ledges that are not. Returns the
    /// patches of those, since their walls are drawn too.
    std::vector<FloorPatch> findFloors() {
        constexpr int mostRounds = 8;
        std::vector<FloorPatch> spread;
        std::vector<FloorPatch> latest{m_reached.patches().begin(), m_reached.patches().end()};
        for (int round = 0; round < mostRounds && !latest.empty(); ++round) {
            const PlayerSpace space{std::exchange(latest, {}), m_structure};
            std::vector<const FloorPatch*> touching(m_floors.size());
            forEachInParallel(m_floors.size(), m_job, [&](std::size_t index) {
                touching[index] = patchTouchingFloor(m_floors[index].polygon, space);
            });
            std::vector<Structure::Piece> untouched;
            for (std::size_t index = 0; index < m_floors.size(); ++index) {
                if (touching[index])
                    takeFloor(m_floors[index], touching[index]->top, latest);
                else
                    untouched.push_back(std::move(m_floors[index]));
            }
            m_floors = std::move(untouched);
            std::ranges::copy(latest, std::back_inserter(spread));
        }
        return spread;
    }

    void takeFloor(const Structure::Piece& floor, double top, std::vector<FloorPatch>& spread) {
        const bool isReached = isStoodOn(floor.polygon, m_reached);
        if (!isReached && isOverhead(floor.polygon, m_reached))
            return;
        keep(floor);
        if (!isReached && m_isEnclosed)
            for (const Triangle& triangle : floor.polygon.triangles())
                spread.push_back({triangle, std::min(top, wallTopOver(floor.polygon.center().y))});
    }

    const Structure& m_structure;
    const PlayerSpace& m_reached;
    PlayerSpace m_indoors;
    bool m_isEnclosed;
    const JobContext& m_job;
    std::vector<Structure::Piece> m_floors;
    std::vector<Structure::Piece> m_walls;
    std::vector<Structure::Piece> m_buried;
    std::vector<InnerFace> m_found;
};

} // namespace

std::vector<InnerFace> findInnerFaces(std::span<const std::size_t> objects, const Structure& structure,
                                      const PlayerSpace& reached, bool isEnclosed, const JobContext& job) {
    InnerFaceFinder finder{structure, reached, isEnclosed, job};
    for (const std::size_t object : objects)
        if (!job.stop_requested())
            finder.add(object);
    return std::move(finder).finish();
}

double topBeside(std::size_t object, const Structure& structure, const PlayerSpace& reached) {
    double top = -infinity;
    for (const Polygon& side : polygonsOf(structure.level().solid(object)->box())) {
        std::vector<InnerFace> strips;
        if (side.normal.y > floorNormal) {
            if (const FloorPatch* patch = patchTouchingFloor(side, reached))
                top = std::max(top, patch->top);
        } else if (side.normal.y > ceilingNormal) {
            addWallStrips(strips, side, object, reached);
        }
        for (const InnerFace& strip : strips)
            top = std::max(top, strip.top);
    }
    return top;
}

PlayerSpace indoorsOf(const PlayerSpace& reached, const Structure& structure) {
    std::vector<FloorPatch> patches;
    std::ranges::copy_if(reached.patches(), std::back_inserter(patches), &FloorPatch::isIndoors);
    return {std::move(patches), structure};
}

} // namespace sightline
