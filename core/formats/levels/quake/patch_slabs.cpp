#include "core/formats/levels/quake/patch_slabs.h"

namespace sightline::quake {
namespace {

/// The control points of one quadratic Bézier surface.
using ControlNet = std::array<std::array<Vec3, 3>, 3>;

constexpr double slabThickness = 1;
/// How far a slab may lie from the true surface. The game's own collision is coarser.
constexpr double surfaceError = 2;
constexpr double mostCuts = 8;

Vec3 onCurve(const std::array<Vec3, 3>& controls, double along) {
    return glm::mix(glm::mix(controls[0], controls[1], along), glm::mix(controls[1], controls[2], along), along);
}

Vec3 onSurface(const ControlNet& net, double across, double along) {
    return onCurve({onCurve(net[0], along), onCurve(net[1], along), onCurve(net[2], along)}, across);
}

/// Returns the farthest that a curve strays from its chord.
double bulgeOf(Vec3 start, Vec3 control, Vec3 end) {
    const Vec3 chord = unitOr(end - start, Vec3{0});
    const Vec3 offset = control - start;
    return glm::length(offset - chord * glm::dot(offset, chord)) / 2;
}

/// Returns how many slabs a surface needs across its rows and along them.
glm::ivec2 cutsFor(const ControlNet& net) {
    const Vec3 normal = unitOr(glm::cross(net[2][2] - net[0][0], net[0][2] - net[2][0]), Vec3{0});
    Vec2 bulge{std::abs(glm::dot(net[0][0] - net[0][2] - net[2][0] + net[2][2], normal)) / 2}; // This is its twist.
    for (std::size_t index = 0; index < 3; ++index)
        bulge = glm::max(bulge, {bulgeOf(net[0][index], net[1][index], net[2][index]),
                                 bulgeOf(net[index][0], net[index][1], net[index][2])});
    // The error falls with the square of the cuts. In this order, the comparisons also make a number of a NaN.
    const auto cuts = [](double most) {
        return std::min(mostCuts, std::max(1.0, std::ceil(std::sqrt(most / surfaceError))));
    };
    return {cuts(bulge.x), cuts(bulge.y)};
}

void addSlabs(const ControlNet& net, std::vector<std::vector<Vec3>>& slabs) {
    const glm::ivec2 cuts = cutsFor(net);
    const auto at = [&](double row, double column) { return onSurface(net, row / cuts.x, column / cuts.y); };
    for (int row = 0; row < cuts.x; ++row) {
        for (int column = 0; column < cuts.y; ++column) {
            const std::array face{at(row, column), at(row + 1, column), at(row + 1, column + 1), at(row, column + 1)};
            const Vec3 front = unitOr(glm::cross(face[2] - face[0], face[3] - face[1]), Vec3{0});
            if (front == Vec3{0})
                continue;
            std::vector<Vec3>& slab = slabs.emplace_back();
            for (const Vec3 corner : face)
                if (std::ranges::find(slab, corner) == slab.end())
                    slab.insert(slab.end(), {corner, corner - front * slabThickness});
        }
    }
}

} // namespace

std::vector<std::vector<Vec3>> slabsOf(const QuakeMap::Patch& patch) {
    std::vector<std::vector<Vec3>> slabs;
    for (std::size_t row = 0; row + 2 < patch.rows.size(); row += 2) {
        for (std::size_t column = 0; column + 2 < patch.rows[row].size(); column += 2) {
            ControlNet net{};
            for (std::size_t index = 0; index < 9; ++index)
                net[index / 3][index % 3] = patch.rows[row + index / 3][column + index % 3];
            addSlabs(net, slabs);
        }
    }
    return slabs;
}

} // namespace sightline::quake
