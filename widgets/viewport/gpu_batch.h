#pragma once

#include "widgets/viewport/camera.h"
#include "widgets/viewport/draw_list.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace sightline {

/// Those of resources/shaders.
struct ShaderPrograms {
    QOpenGLShaderProgram solid;
    QOpenGLShaderProgram mesh;
    QOpenGLShaderProgram face;
    QOpenGLShaderProgram shade;
    QOpenGLShaderProgram sheet;
    QOpenGLShaderProgram line;
    QOpenGLShaderProgram hairline;

    bool build();
};

/// A DrawList's bodies, faces, sheets and lines on the graphics card, where any number of them take a few calls to
/// draw. Its context must be current for every use.
class GpuBatch : private QOpenGLExtraFunctions {
public:
    explicit GpuBatch(ShaderPrograms& programs);
    GpuBatch(const GpuBatch&) = delete;
    GpuBatch& operator=(const GpuBatch&) = delete;
    ~GpuBatch();

    /// Floats are measured from `anchor`, which should be near what is looked at.
    void load(const DrawList& list, Vec3 anchor);
    /// After `load`, this makes the same lines ready for `drawHairlines`.
    void loadHairlines(const DrawList& list);
    void drawBodies(const Camera& camera, bool seeThrough);
    void drawFaces(const Camera& camera);
    void drawShades(const Camera& camera);
    void drawSheets(const Camera& camera);
    void drawLines(const Camera& camera);
    /// Draws the lines one pixel wide and unbroken, which is far quicker without a graphics card.
    void drawHairlines(const Camera& camera);

private:
    /// The buffers that feed one call.
    struct Feed {
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer vertices;
        QOpenGLBuffer instances;
        int count = 0;
    };

    template <class Item>
    void send(Feed& feed, QOpenGLBuffer Feed::*buffer, const std::vector<Item>& items, GLuint location,
              std::initializer_list<int> floatCounts);
    void loadMeshes(const DrawList& list);
    void loadFaces(const DrawList& list);
    void use(QOpenGLShaderProgram& program, const Camera& camera, double nearer) const;
    void useForBodies(QOpenGLShaderProgram& program, const Camera& camera, bool seeThrough) const;

    static constexpr std::array instancedShapes{Shape::Box, Shape::Cylinder, Shape::Capsule};

    ShaderPrograms& m_programs;
    Vec3 m_anchor{0};
    DrawList::Tint m_tint;
    bool m_hasSeeThrough = false;
    bool m_hasLinesBehind = false;
    std::array<Feed, instancedShapes.size()> m_solids;
    /// Every triangle of m_meshesSent, with its mesh's place in a table of placements that a texture holds.
    Feed m_meshes;
    std::vector<std::shared_ptr<const Mesh>> m_meshesSent;
    GLuint m_placements = 0;
    Feed m_faces;
    Feed m_shades;
    Feed m_sheets;
    Feed m_lines;
    Feed m_hairlines;
};

glm::vec4 channelsOf(const QColor& color);

} // namespace sightline
