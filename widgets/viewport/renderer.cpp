#include "widgets/viewport/renderer.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/unit_meshes.h"

#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace sightline {
namespace {

// Each of these three matches the inputs of a shader in resources/shaders.
struct BodyInstance {
    glm::vec3 center;
    glm::mat3 axes;
    glm::vec3 halves;
    glm::vec4 colorAndRuling;
};

struct LineInstance {
    glm::vec3 start;
    glm::vec3 finish;
    glm::vec4 color;
    glm::vec3 look;
};

struct SheetVertex {
    glm::vec3 corner;
    glm::vec4 color;
};

glm::vec4 channelsOf(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

/// A shader program with the buffers that feed it.
struct Pass {
    QOpenGLShaderProgram program;
    QOpenGLVertexArrayObject layout;
    QOpenGLBuffer vertices;
    QOpenGLBuffer instances;

    bool build(const QString& name) {
        return layout.create() && vertices.create() && instances.create() &&
               program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + name + ".vert") &&
               program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + name + ".frag") &&
               program.link();
    }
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
        if (!m_context.create() || !m_context.makeCurrent(&m_surface))
            return false;
        initializeOpenGLFunctions();
        m_isSoftware = QByteArray{reinterpret_cast<const char*>(glGetString(GL_RENDERER))}.contains("llvmpipe");
        return m_solids.build("solid") && m_sheets.build("sheet") && m_lines.build("line");
    }

    QImage render(const DrawList& list, const Camera& camera, double pixelRatio, Quality quality) override {
        m_context.makeCurrent(&m_surface);
        const QSize size = (camera.screen * pixelRatio).toSize();
        QOpenGLFramebufferObject& target = targetFor(size, quality);
        target.bind();
        glViewport(0, 0, size.width(), size.height());
        const glm::vec4 background = channelsOf(theme().background);
        glClearColor(background.r, background.g, background.b, 1);
        glDepthMask(GL_TRUE);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
        drawBodies(list, camera);

        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        drawSheets(list, camera);
        drawLines(list, camera);
        QImage picture = target.toImage().convertToFormat(QImage::Format_RGB32);
        picture.setDevicePixelRatio(pixelRatio);
        return picture;
    }

    [[nodiscard]] bool isSoftware() const override { return m_isSoftware; }

private:
    QOpenGLFramebufferObject& targetFor(QSize size, Quality quality) {
        auto& target = m_targets.at(static_cast<std::size_t>(quality));
        if (!target || target->size() != size) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
            format.setSamples(quality == Quality::Smooth ? 4 : 0);
            target = std::make_unique<QOpenGLFramebufferObject>(size, format);
        }
        return *target;
    }

    static void begin(Pass& pass, const Camera& camera) {
        const glm::mat4 projection = glm::transpose(camera.projection());
        pass.program.bind();
        pass.layout.bind();
        pass.program.setUniformValue("projection", QMatrix4x4{&projection[0][0]});
    }

    /// Uploads items that are runs of floats, and points the shader's inputs from `location` on at them.
    template <class Item>
    void feed(Pass& pass, QOpenGLBuffer& buffer, const std::vector<Item>& items, int location,
              std::initializer_list<int> floatCounts) {
        buffer.bind();
        buffer.allocate(items.data(), static_cast<int>(items.size() * sizeof(Item)));
        int offset = 0;
        for (const int count : floatCounts) {
            pass.program.enableAttributeArray(location);
            pass.program.setAttributeBuffer(location, GL_FLOAT, offset, count, sizeof(Item));
            glVertexAttribDivisor(static_cast<GLuint>(location++), &buffer == &pass.instances ? 1 : 0);
            offset += count * static_cast<int>(sizeof(float));
        }
    }

    void drawBodies(const DrawList& list, const Camera& camera) {
        const Vec3 eye = camera.eye();
        begin(m_solids, camera);
        const glm::vec3 eyeInSquare{glm::fract(eye)};
        const glm::vec4 ruling = channelsOf(theme().dim);
        m_solids.program.setUniformValue("eyeInSquare", eyeInSquare.x, eyeInSquare.z);
        m_solids.program.setUniformValue("rulingColor", ruling.r, ruling.g, ruling.b);
        glEnable(GL_CULL_FACE);
        for (const auto& [shape, mesh] : m_meshes) {
            std::vector<BodyInstance> instances;
            for (const auto& [solid, color, isRuled] : list.bodies)
                if ((solid.shape == Shape::Sphere ? Shape::Capsule : solid.shape) == shape)
                    instances.push_back(
                        {solid.center - eye, solid.axes, solid.half, {glm::vec3{channelsOf(color)}, isRuled}});
            feed(m_solids, m_solids.vertices, mesh, 0, {3, 4});
            feed(m_solids, m_solids.instances, instances, 2, {3, 3, 3, 3, 3, 4});
            glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh.size()),
                                  static_cast<GLsizei>(instances.size()));
        }
        glDisable(GL_CULL_FACE);
    }

    void drawSheets(const DrawList& list, const Camera& camera) {
        const Vec3 eye = camera.eye();
        std::vector<SheetVertex> vertices;
        for (const auto& [corners, color] : list.sheets)
            for (const Vec3 corner : corners)
                vertices.push_back({corner - eye, channelsOf(color)});
        begin(m_sheets, camera);
        feed(m_sheets, m_sheets.vertices, vertices, 0, {3, 4});
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
    }

    void drawLines(const DrawList& list, const Camera& camera) {
        const Vec3 eye = camera.eye();
        std::vector<LineInstance> instances;
        instances.reserve(list.lines.size());
        for (const auto& [from, to, look, event] : list.lines)
            instances.push_back(
                {from - eye, to - eye, channelsOf(look.color), {look.width, look.dashed, look.opacityBehind}});
        begin(m_lines, camera);
        feed(m_lines, m_lines.instances, instances, 0, {3, 3, 4, 3});
        m_lines.program.setUniformValue("halfScreen", camera.screen / 2);
        for (const bool behind : {true, false}) {
            glDepthFunc(behind ? GL_GREATER : GL_LEQUAL);
            m_lines.program.setUniformValue("behind", static_cast<GLint>(behind));
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
        }
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    Pass m_solids;
    Pass m_sheets;
    Pass m_lines;
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 2> m_targets;
    std::map<Shape, std::vector<MeshVertex>> m_meshes{{Shape::Box, unitMesh(Shape::Box)},
                                                      {Shape::Cylinder, unitMesh(Shape::Cylinder)},
                                                      {Shape::Capsule, unitMesh(Shape::Capsule)}};
    bool m_isSoftware = false;
};

} // namespace

std::unique_ptr<Renderer> Renderer::create() {
    auto renderer = std::make_unique<GlRenderer>();
    return renderer->start() ? std::move(renderer) : nullptr;
}

} // namespace sightline
