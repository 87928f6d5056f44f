#include "core/geometry/panel.h"

#include <numeric>

namespace sightline {
namespace {

using Piece = Panel::Piece;

double wedge(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

Vec2 middleOfPiece(const Piece& piece) {
    return std::accumulate(piece.begin(), piece.end(), Vec2{0}) / static_cast<double>(piece.size());
}

/// The parts before and beyond the line through `point` that lies across `direction`.
std::array<Piece, 2> halvesOf(const Piece& piece, Vec2 point, Vec2 direction) {
    std::array<Piece, 2> halves;
    for (Piece& half : halves)
        half.reserve(piece.size() + 1);
    Vec2 from = piece.back();
    for (const Vec2 to : piece) {
        const double start = glm::dot(from - point, direction);
        const double end = glm::dot(to - point, direction);
        if ((start > 0) != (end > 0))
            for (Piece& half : halves)
                half.push_back(glm::mix(from, to, start / (start - end)));
        halves[end > 0 ? 1 : 0].push_back(from = to);
    }
    return halves;
}

struct PieceSplitter {
    const Panel::Cutter& cutter;
    RandomStream& dice;
    std::vector<Piece> kept;
    std::vector<Piece> taken;

    void cut(Piece piece) {
        const Vec2 middle = middleOfPiece(piece);
        const Vec2 longest =
            std::ranges::max(piece, {}, [&](Vec2 corner) { return glm::dot(corner - middle, corner - middle); }) -
            middle;
        const double radius = glm::length(longest);
        const bool isNear = cutter.mayReach(middle, radius);
        if (!isNear || radius <= cutter.shardRadius) {
            (isNear && cutter.takes(middle) ? taken : kept).push_back(std::move(piece));
            return;
        }
        const std::size_t keptBefore = kept.size();
        const std::size_t takenBefore = taken.size();
        const Vec2 tilted = longest + Vec2{-longest.y, longest.x} * dice.between(-0.4, 0.4);
        // Off the middle, which is where people aim.
        for (Piece& half : halvesOf(piece, middle + longest * dice.between(-0.1, 0.1), tilted))
            cut(std::move(half));
        // A piece from which nothing was taken stays whole.
        if (taken.size() == takenBefore) {
            kept.resize(keptBefore);
            kept.push_back(std::move(piece));
        }
    }
};

/// Pieces were cut apart at different times, so an edge of one may be only a stretch of the other's.
bool shareEdge(const Piece& first, const Piece& second) {
    constexpr double hair = 1e-7;
    Vec2 from = first.back();
    for (const Vec2 to : first) {
        const double length = glm::distance(from, to);
        const Vec2 along = (to - from) / length;
        double low = infinity;
        double high = -infinity;
        for (const Vec2 corner : second) {
            if (std::abs(wedge(along, corner - from)) < hair) {
                low = std::min(low, glm::dot(corner - from, along));
                high = std::max(high, glm::dot(corner - from, along));
            }
        }
        if (std::min(high, length) - std::max(low, 0.0) > hair)
            return true;
        from = to;
    }
    return false;
}

} // namespace

Panel::Panel(Vec3 half, Vec3 viewpoint) {
    const double least = std::min({half.x, half.y, half.z});
    const int through = std::ranges::max({0, 1, 2}, {}, [&](int axis) {
        return std::pair{half[axis] <= 2 * least, std::abs(viewpoint[axis]) - half[axis]};
    });
    m_axes = {Mat3{1}[(through + 1) % 3], Mat3{1}[(through + 2) % 3], Mat3{1}[through]};
    m_halfThickness = half[through];
    const Vec2 corner = placeOf(half);
    m_pieces = {{-corner, {corner.x, -corner.y}, corner, {-corner.x, corner.y}}};
}

double Panel::area() const {
    double total = 0;
    for (const Piece& piece : m_pieces)
        for (std::size_t corner = 2; corner < piece.size(); ++corner)
            total += wedge(piece[corner - 1] - piece[0], piece[corner] - piece[0]) / 2;
    return total;
}

Vec3 Panel::pointAt(Vec2 place, Vec3 viewpoint) const {
    return m_axes * Vec3{place, std::clamp(glm::dot(viewpoint, normal()), -m_halfThickness, m_halfThickness)};
}

std::vector<Vec3> Panel::cornersOf(const Piece& piece) const {
    std::vector<Vec3> corners;
    for (const Vec2 corner : piece)
        for (const double depth : {m_halfThickness, -m_halfThickness})
            corners.push_back(m_axes * Vec3{corner, depth});
    return corners;
}

std::shared_ptr<const Mesh> Panel::mesh() const {
    Mesh::Triangles triangles;
    for (const Piece& piece : m_pieces) {
        const std::vector<Vec3> corners = cornersOf(piece);
        const auto front = [&](std::size_t index) { return corners[2 * index % corners.size()]; };
        const auto back = [&](std::size_t index) { return corners[2 * index % corners.size() + 1]; };
        for (std::size_t index = 0; index < piece.size(); ++index) {
            triangles.push_back({front(index), back(index), back(index + 1)});
            triangles.push_back({front(index), back(index + 1), front(index + 1)});
            if (index >= 2) {
                triangles.push_back({front(0), front(index - 1), front(index)});
                triangles.push_back({back(0), back(index), back(index - 1)});
            }
        }
    }
    return std::make_shared<const Mesh>(std::move(triangles));
}

Panel Panel::cut(const Cutter& cutter, RandomStream& dice) {
    PieceSplitter cutting{cutter, dice};
    for (Piece& piece : m_pieces)
        cutting.cut(std::move(piece));
    m_pieces = std::move(cutting.kept);
    return withPieces(std::move(cutting.taken));
}

std::vector<Panel> Panel::islands() const {
    std::vector<Bounds> boxes;
    boxes.reserve(m_pieces.size());
    for (const Piece& piece : m_pieces)
        boxes.push_back(Bounds::of(cornersOf(piece)));
    const Bvh tree{boxes};
    std::vector<bool> found(m_pieces.size());
    std::vector<Panel> all;
    for (std::size_t seed = 0; seed < m_pieces.size(); ++seed) {
        if (found[seed])
            continue;
        found[seed] = true;
        std::vector<Piece> island;
        for (std::vector<std::size_t> waiting{seed}; !waiting.empty();) {
            const std::size_t piece = waiting.back();
            waiting.pop_back();
            island.push_back(m_pieces[piece]);
            tree.within(boxes[piece], [&](std::size_t other) {
                if (!found[other] && shareEdge(m_pieces[piece], m_pieces[other])) {
                    found[other] = true;
                    waiting.push_back(other);
                }
            });
        }
        all.push_back(withPieces(std::move(island)));
    }
    return all;
}

Panel Panel::withPieces(std::vector<Piece> pieces) const {
    Panel other{Vec3{0}, Vec3{0}};
    other.m_axes = m_axes;
    other.m_halfThickness = m_halfThickness;
    other.m_pieces = std::move(pieces);
    return other;
}

} // namespace sightline
