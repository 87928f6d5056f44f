#pragma once

#include "core/base/math.h"

#include <array>
#include <string_view>

namespace sightline {

/// How an engine's places and angles become Sightline's. Each is the turn that the engine's own glTF exporter gives a
/// level, so that a trace lies on the level that was imported from it.
struct TraceAxes {
    std::string_view name;
    Mat3 basis{1};     ///< Its columns are where the engine's X, Y and Z point.
    double metres = 1; ///< In its unit of length.
    double yawAtZero = 0;
    Vec2 lookSigns{1};

    [[nodiscard]] Vec3 point(Vec3 theirs) const { return basis * theirs * metres; }
    [[nodiscard]] Vec2 look(Vec2 theirs) const { return theirs * lookSigns + Vec2{yawAtZero, 0}; }
};

inline const std::array<TraceAxes, 4> traceAxes{{
    {"sightline"},
    {"godot", Mat3{1}, 1, 0, {-1, 1}},
    {"unity", Mat3{-1, 0, 0, 0, 1, 0, 0, 0, 1}, 1, 180, {1, -1}},
    {"unreal", Mat3{1, 0, 0, 0, 0, 1, 0, 1, 0}, 0.01, 90, {1, 1}},
}};

} // namespace sightline
