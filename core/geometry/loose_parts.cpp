#include "core/geometry/loose_parts.h"

#include "core/geometry/polygon.h"

namespace sightline {
namespace {

/// A larger part counts as held, so that a hole in a whole level does not walk all of it.
constexpr std::size_t mostLooseTriangles = 5000;

/// Carving leaves corners part of the way along their neighbours' edges, and a level's shells may only cross.
bool hasEdgeOn(const Triangle& one, const Triangle& other) {
    const Polygon face = Polygon::of(other);
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Ray edge = Ray::between(one[corner], one[(corner + 1) % 3]);
        const auto isOnEdge = [&](Vec3 point) {
            const double along = std::clamp(glm::dot(point - edge.origin, edge.direction), 0.0, edge.length);
            return glm::distance(point, edge.at(along)) < 2 * planeSlack;
        };
        if (std::ranges::any_of(other, isOnEdge) ||
            face.distanceAlong({edge.at(-planeSlack), edge.direction, edge.length + 2 * planeSlack}))
            return true;
    }
    return false;
}

class LoosePartFinder {
public:
    LoosePartFinder(const Mesh& mesh, const std::function<bool(const Triangle&)>& isHeld)
        : m_mesh(mesh), m_isHeld(isHeld), m_marks(mesh.triangles().size()) {}

    /// Returns the part that has a triangle, or null if that is held or has been returned before.
    std::shared_ptr<const Mesh> loosePartAt(std::size_t seed) {
        if (m_marks[seed] != Mark::Unseen)
            return nullptr;
        std::vector<std::size_t> part{seed};
        m_marks[seed] = Mark::Loose;
        // A shell that faces inward is a cavity in another.
        if (!growsWithoutHold(part) || (m_mesh.isClosed() && volumeOf(trianglesAt(part)) <= 0)) {
            std::ranges::for_each(part, [this](std::size_t index) { m_marks[index] = Mark::Held; });
            return nullptr;
        }
        if (m_mesh.isClosed())
            addCavities(part);
        return meshLike(m_mesh, trianglesAt(part));
    }

    [[nodiscard]] std::shared_ptr<const Mesh> rest() const {
        Mesh::Triangles held;
        for (std::size_t index = 0; index < m_marks.size(); ++index)
            if (m_marks[index] != Mark::Loose)
                held.push_back(m_mesh.triangles()[index]);
        return meshLike(m_mesh, std::move(held));
    }

private:
    enum class Mark : std::uint8_t { Unseen, Held, Loose };

    bool growsWithoutHold(std::vector<std::size_t>& part) {
        bool isHeld = false;
        for (std::size_t next = 0; next < part.size() && !isHeld; ++next) {
            const Triangle& triangle = m_mesh.triangles()[part[next]];
            isHeld = part.size() > mostLooseTriangles || m_isHeld(triangle);
            m_mesh.forEachTriangleIn(Bounds::of(triangle).grown(2 * planeSlack), [&](std::size_t index) {
                const Triangle& other = m_mesh.triangles()[index];
                if (isHeld || m_marks[index] == Mark::Loose ||
                    !(hasEdgeOn(triangle, other) || hasEdgeOn(other, triangle)))
                    return;
                isHeld = std::exchange(m_marks[index], Mark::Loose) == Mark::Held;
                part.push_back(index);
            });
        }
        return !isHeld;
    }

    void addCavities(std::vector<std::size_t>& part) {
        const auto shell = Mesh::closed(trianglesAt(part));
        m_mesh.forEachTriangleIn(shell->bounds(), [&](std::size_t index) {
            if (m_marks[index] != Mark::Loose && shell->contains(Polygon::of(m_mesh.triangles()[index]).center())) {
                m_marks[index] = Mark::Loose;
                part.push_back(index);
            }
        });
    }

    [[nodiscard]] Mesh::Triangles trianglesAt(std::span<const std::size_t> indices) const {
        Mesh::Triangles triangles(indices.size());
        std::ranges::transform(indices, triangles.begin(), [this](std::size_t at) { return m_mesh.triangles()[at]; });
        return triangles;
    }

    const Mesh& m_mesh;
    const std::function<bool(const Triangle&)>& m_isHeld;
    std::vector<Mark> m_marks;
};

} // namespace

LooseParts splitOffLooseParts(const std::shared_ptr<const Mesh>& mesh, const Bounds& hole,
                              const std::function<bool(const Triangle&)>& isHeld) {
    LoosePartFinder finder{*mesh, isHeld};
    LooseParts split;
    mesh->forEachTriangleIn(hole, [&](std::size_t index) {
        if (auto part = hole.overlaps(Bounds::of(mesh->triangles()[index])) ? finder.loosePartAt(index) : nullptr)
            split.parts.push_back(std::move(part));
    });
    split.rest = split.parts.empty() ? mesh : finder.rest();
    return split;
}

} // namespace sightline
