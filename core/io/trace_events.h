#pragma once

#include "core/base/math.h"
#include "core/io/json_line.h"
#include "core/trace/recording.h"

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
    double rollSign = 1;

    [[nodiscard]] Vec3 point(Vec3 theirs) const { return basis * theirs * metres; }
    [[nodiscard]] Vec2 look(Vec2 theirs) const { return theirs * lookSigns + Vec2{yawAtZero, 0}; }
};

inline const std::array<TraceAxes, 4> traceAxes{{
    {"sightline"},
    {"godot", Mat3{1}, 1, 0, {-1, 1}, -1},
    {"unity", Mat3{-1, 0, 0, 0, 1, 0, 0, 0, 1}, 1, 180, {1, -1}, -1},
    {"unreal", Mat3{1, 0, 0, 0, 0, 1, 0, 1, 0}, 0.01, 90, {1, 1}},
}};

/// Reads one line's fields as those of an event. The first that is of the wrong kind is kept as the fault.
class TraceFields {
public:
    using Node = JsonLine::Node;

    /// `names` gives each name its id.
    TraceFields(const Node& object, const TraceAxes& axes, NameTable& names)
        : m_object(object), m_axes(axes), m_names(names) {}

    /// A number serves as a name too. Each gives nothing for a field that is missing.
    NameId name(std::string_view key) { return nameIn(m_object.find(key)); }
    std::optional<double> number(std::string_view key);
    std::optional<Pose> pose(double time);

    /// Of the kind that `type` names. With a fault, or without the fields that the kind is drawn from, an OtherEvent.
    AnyEvent event(const std::string& type);

    [[nodiscard]] const std::string& fault() const { return m_fault; }

private:
    using Detail = std::optional<AnyEvent>;

    NameId nameIn(const Node* node);
    std::optional<double> length(std::string_view key);
    std::optional<Vec3> pointIn(const Node* node, std::string_view key);
    std::optional<Vec3> point(std::string_view key) { return pointIn(m_object.find(key), key); }
    std::optional<Vec3> direction(std::string_view key);
    /// None for a word that Sightline does not know.
    template <class Enum>
    std::optional<Enum> choice(std::string_view key, std::optional<Enum> ifMissing);
    void refuse(std::string_view key, std::string_view wanted);

    Detail known(std::string_view type);
    Detail shot();
    Detail ray();
    Detail impact();
    /// Returns `rotation`, which is a list of yaw, pitch and roll, or an object as the engine writes one.
    Vec3 rotation();
    Detail explosion();
    Detail damage();
    Detail look();
    Detail plan();
    OtherEvent other(const std::string& type);

    const Node& m_object;
    const TraceAxes& m_axes;
    NameTable& m_names;
    std::string m_fault;
};

} // namespace sightline
