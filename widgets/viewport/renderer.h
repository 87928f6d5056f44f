#pragma once

#include "widgets/viewport/camera.h"
#include "widgets/viewport/draw_list.h"

#include <QImage>

namespace sightline {

/// Draws a list's bodies, sheets and lines with OpenGL 3.3. It draws off screen, so that the rest of the window stays
/// an ordinary one: quick without a GPU, free to dock, and whole in a screenshot.
class Renderer {
public:
    /// Null if the machine has no OpenGL 3.3.
    static std::unique_ptr<Renderer> create();
    virtual ~Renderer() = default;

    enum class Quality : std::uint8_t { Draft, Smooth };
    virtual QImage render(const DrawList& list, const Camera& camera, double pixelRatio, Quality quality) = 0;
    /// Whether smooth pictures are too slow for dragging.
    [[nodiscard]] virtual bool isSoftware() const = 0;
};

} // namespace sightline
