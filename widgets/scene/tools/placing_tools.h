#pragma once

#include "widgets/scene/tools/scene_tool.h"

/// Tools that add to a scene where they are clicked or dragged.
namespace sightline {

/// Puts a copy of a ready-made thing on the surface under the pointer. A timed charge goes off at the playhead.
class PlaceTool final : public SceneTool {
public:
    /// `prefab` is a thing in a scene of `library` that stands on the origin.
    PlaceTool(Document library, Path prefab) : m_library(std::move(library)), m_prefab(std::move(prefab)) {}

    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;

private:
    Document m_library;
    Path m_prefab;
};

/// Draws boxes that stand on the surface where the drag began, between there and the pointer.
class DrawTool final : public SceneTool {
public:
    enum class Kind : std::uint8_t { Box, Wall, Floor, Room };

    /// They take the material of `prefab`, which is an object of `library`.
    DrawTool(Kind kind, Document library, Path prefab)
        : m_kind(kind), m_library(std::move(library)), m_prefab(std::move(prefab)) {}

    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;

private:
    Kind m_kind;
    Document m_library;
    Path m_prefab;
};

/// A tape from one surface to another.
class MeasureTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] PreviewDrag sketch(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// A playhead's place, as a time that reads well in a file and is not after it.
double scriptTime(double playhead);

} // namespace sightline
