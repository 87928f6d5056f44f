#include "widgets/viewport/renderer.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/gpu_batch.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace sightline {
namespace {

/// Where pictures of one quality are drawn.
struct Target {
    std::unique_ptr<QOpenGLFramebufferObject> whole;
    std::unique_ptr<QOpenGLFramebufferObject> backdrop;
    std::optional<Camera> backdropSeenBy; ///< None when it must be drawn again.
};

class GlRenderer final : public Renderer, private QOpenGLExtraFunctions {
public:
    GlRenderer() = default;
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;
    ~GlRenderer() override { m_context.makeCurrent(&m_surface); } // The members free what they hold in it.

    bool start() {
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_context.setFormat(format);
        m_surface.setFormat(format);
        m_surface.create();
        if (!m_context.create() || !m_context.makeCurrent(&m_surface) || !m_programs.build())
            return false;
        initializeOpenGLFunctions();
        m_isSoftware = QByteArray{reinterpret_cast<const char*>(glGetString(GL_RENDERER))}.contains("llvmpipe");
        m_backdrop = std::make_unique<GpuBatch>(m_programs);
        m_rest = std::make_unique<GpuBatch>(m_programs);
        return true;
    }

    QImage render(const DrawList& list, const Camera& camera, double pixelRatio, Quality quality) override {
        m_context.makeCurrent(&m_surface);
        loadBackdrop(list.backdrop, camera);
        m_rest->load(list, camera.eye());
        const QSize size = (camera.screen * pixelRatio).toSize();
        Target& target = targetFor(size, quality);
        glViewport(0, 0, size.width(), size.height());
        glEnable(GL_DEPTH_TEST);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glDepthMask(GL_TRUE);
        // A camera that has just moved is likely to move again, so a copy of its backdrop would go to waste.
        if (std::exchange(m_lastCamera, camera) != camera) {
            drawBackdrop(*target.whole, camera, quality);
        } else {
            if (std::exchange(target.backdropSeenBy, camera) != camera)
                drawBackdrop(*target.backdrop, camera, Quality::Smooth);
            QOpenGLFramebufferObject::blitFramebuffer(target.whole.get(), target.backdrop.get(),
                                                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            target.whole->bind();
        }
        drawOpaque(*m_rest, camera);
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        m_rest->drawSheets(camera);
        m_backdrop->drawBodies(camera, true);
        m_rest->drawBodies(camera, true);
        m_rest->drawLines(camera);
        QImage picture = target.whole->toImage(false);
        picture.reinterpretAsFormat(QImage::Format_RGB32); // Every pixel is opaque.
        picture.setDevicePixelRatio(pixelRatio);
        return picture;
    }

    [[nodiscard]] bool isSoftware() const override { return m_isSoftware; }

private:
    void loadBackdrop(const std::shared_ptr<const DrawList>& backdrop, const Camera& camera) {
        if (std::exchange(m_backdropLoaded, backdrop) == backdrop && backdrop)
            return;
        const DrawList none;
        m_backdrop->load(backdrop ? *backdrop : none, camera.target);
        if (m_isSoftware)
            m_backdrop->loadHairlines(backdrop ? *backdrop : none);
        for (Target& target : m_targets)
            target.backdropSeenBy.reset();
    }

    Target& targetFor(QSize size, Quality quality) {
        Target& target = m_targets.at(static_cast<std::size_t>(quality));
        if (!target.whole || target.whole->size() != size) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
            format.setSamples(quality == Quality::Smooth ? 4 : 0);
            target = {std::make_unique<QOpenGLFramebufferObject>(size, format),
                      std::make_unique<QOpenGLFramebufferObject>(size, format)};
        }
        return target;
    }

    /// A draft has plain lines, and no shade in its corners.
    void drawBackdrop(QOpenGLFramebufferObject& canvas, const Camera& camera, Quality quality) {
        const glm::vec4 background = channelsOf(theme().background);
        canvas.bind();
        glClearColor(background.r, background.g, background.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        drawOpaque(*m_backdrop, camera);
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        if (quality == Quality::Draft) {
            m_backdrop->drawHairlines(camera);
        } else {
            m_backdrop->drawShades(camera);
            m_backdrop->drawLines(camera);
        }
        glDepthMask(GL_TRUE);
    }

    void drawOpaque(GpuBatch& batch, const Camera& camera) {
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
        batch.drawBodies(camera, false);
        batch.drawFaces(camera);
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    ShaderPrograms m_programs;
    std::unique_ptr<GpuBatch> m_backdrop;
    std::unique_ptr<GpuBatch> m_rest;
    std::shared_ptr<const DrawList> m_backdropLoaded;
    std::array<Target, 2> m_targets;
    std::optional<Camera> m_lastCamera;
    bool m_isSoftware = false;
};

} // namespace

std::unique_ptr<Renderer> Renderer::create() {
    auto renderer = std::make_unique<GlRenderer>();
    return renderer->start() ? std::move(renderer) : nullptr;
}

} // namespace sightline
