#include "widgets/viewport/gpu_batch.h"

#include "core/world/unit_meshes.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

// Each of these matches the inputs of a shader.
struct BodyInstance {
    glm::vec4 centerAndCeiling{0};
    glm::mat3x4 axesAndHalves{0};
    glm::vec4 color{0};
    glm::vec4 finishAndKerb{0};
    glm::vec4 front{0};
};

struct MeshCorner {
    glm::vec4 cornerAndMesh;
    glm::vec4 normalAndClosed;
};

struct FaceVertex {
    glm::vec4 cornerAndTinting;
    glm::vec3 normal;
    glm::vec4 front;
    glm::vec4 color;
};

struct LineVertex {
    glm::vec3 end;
    glm::vec4 color;
    glm::vec4 front;
};

struct ShadeVertex {
    glm::vec4 cornerAndNearness;
    glm::vec4 front;
};

struct LineInstance {
    glm::vec3 start;
    glm::vec3 finish;
    glm::vec4 color;
    glm::vec3 look;
    glm::vec4 front;
};

struct SheetVertex {
    glm::vec3 corner;
    glm::vec4 color;
};

/// Returns a vector whose product with the eye is below 0 only if that is behind the plane.
glm::vec4 frontOf(const std::optional<Plane>& plane, Vec3 anchor) {
    return plane ? glm::vec4{plane->normal, plane->heightOf(anchor)} : glm::vec4{0};
}

double heightOver(Vec3 origin, double height) {
    return std::clamp(height - origin.y, -1e30, 1e30);
}

/// A strong colour, such as that of grass or a road, keeps more of itself than a grey does.
float tintShareOf(const QColor& color) {
    const glm::vec4 channels = channelsOf(color);
    const float chroma =
        std::max({channels.r, channels.g, channels.b}) - std::min({channels.r, channels.g, channels.b});
    return std::max(0.8F - 0.9F * chroma, 0.5F);
}

glm::vec3 normalOf(const Triangle& triangle) {
    return unitOr(areaVector(triangle) * 1e6, worldUp);
}

/// A large mesh is not asked, since finding out would hold up the window.
bool hasHiddenInside(const Mesh& mesh) {
    constexpr std::size_t mostTrianglesAsked = 20'000;
    return !mesh.planes().empty() || (mesh.triangles().size() <= mostTrianglesAsked && mesh.isClosed());
}

QVector3D vectorOf(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

BodyInstance placementOf(const DrawList::Body& body, Vec3 anchor) {
    const Solid& solid = body.solid;
    const Vec3 half = solid.mesh ? Vec3{solid.scale} : solid.half;
    return {{solid.center - anchor, heightOver(anchor, body.ceiling)},
            {glm::vec4{solid.axes[0], half.x}, glm::vec4{solid.axes[1], half.y}, glm::vec4{solid.axes[2], half.z}},
            channelsOf(body.color),
            {body.isRuled, body.isFloor ? tintShareOf(body.color) : 0, heightOver(anchor, body.kerb), 0},
            frontOf(body.front, anchor)};
}

bool link(QOpenGLShaderProgram& program, const QString& vertex, const QString& fragment) {
    return program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + vertex + ".vert") &&
           program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + fragment + ".frag") &&
           program.link();
}

} // namespace

bool ShaderPrograms::build() {
    for (QOpenGLShaderProgram* program : {&solid, &mesh, &face})
        if (!program->addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/surface.vert"))
            return false;
    return link(solid, "solid", "solid") && link(mesh, "mesh", "solid") && link(face, "face", "solid") &&
           link(shade, "shade", "shade") && link(sheet, "sheet", "sheet") && link(line, "line", "line") &&
           link(hairline, "hairline", "sheet");
}

/// Uploads items that are runs of floats, and points the shader's inputs from `location` on at them.
template <class Item>
void GpuBatch::send(Feed& feed, QOpenGLBuffer Feed::*buffer, const std::vector<Item>& items, GLuint location,
                    std::initializer_list<int> floatCounts) {
    feed.layout.bind();
    (feed.*buffer).bind();
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_DYNAMIC_DRAW);
    feed.count = static_cast<int>(items.size());
    std::uintptr_t offset = 0;
    for (const int count : floatCounts) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, sizeof(Item), reinterpret_cast<void*>(offset));
        glVertexAttribDivisor(location++, buffer == &Feed::instances ? 1 : 0);
        offset += static_cast<std::size_t>(count) * sizeof(float);
    }
}

GpuBatch::GpuBatch(ShaderPrograms& programs) : m_programs(programs) {
    initializeOpenGLFunctions();
    for (Feed* feed : {m_solids.data(), &m_solids[1], &m_solids[2], &m_meshes, &m_faces, &m_shades, &m_sheets, &m_lines,
                       &m_hairlines}) {
        feed->layout.create();
        feed->vertices.create();
        feed->instances.create();
    }
    for (std::size_t index = 0; index < m_solids.size(); ++index)
        send(m_solids[index], &Feed::vertices, unitMesh(instancedShapes[index]), 0, {3, 4});
    glGenTextures(1, &m_placements);
}

GpuBatch::~GpuBatch() {
    glDeleteTextures(1, &m_placements);
}

void GpuBatch::load(const DrawList& list, Vec3 anchor) {
    m_anchor = anchor;
    m_tint = (list.backdrop ? *list.backdrop : list).tint;
    m_hasSeeThrough = std::ranges::any_of(list.bodies, [](const auto& body) { return body.color.alpha() < 255; });
    for (std::size_t index = 0; index < m_solids.size(); ++index) {
        std::vector<BodyInstance> placements;
        for (const DrawList::Body& body : list.bodies)
            if ((body.solid.shape == Shape::Sphere ? Shape::Capsule : body.solid.shape) == instancedShapes[index])
                placements.push_back(placementOf(body, anchor));
        send(m_solids[index], &Feed::instances, placements, 2, {4, 4, 4, 4, 4, 4, 4});
    }
    loadMeshes(list);
    loadFaces(list);

    std::vector<SheetVertex> vertices;
    vertices.reserve(3 * list.sheets.size());
    for (const auto& [corners, color] : list.sheets)
        for (const glm::vec4 channels = channelsOf(color); const Vec3 corner : corners)
            vertices.push_back({corner - anchor, channels});
    send(m_sheets, &Feed::vertices, vertices, 0, {3, 4});

    std::vector<LineInstance> lines;
    lines.reserve(list.lines.size());
    for (const auto& [from, to, look, event, front] : list.lines)
        lines.push_back({from - anchor,
                         to - anchor,
                         channelsOf(look.color),
                         {look.width, look.dashed, look.opacityBehind},
                         frontOf(front, anchor)});
    m_hasLinesBehind = std::ranges::any_of(list.lines, [](const auto& line) { return line.look.opacityBehind > 0; });
    send(m_lines, &Feed::instances, lines, 0, {3, 3, 4, 3, 4});
}

void GpuBatch::loadHairlines(const DrawList& list) {
    std::vector<LineVertex> ends;
    ends.reserve(2 * list.lines.size());
    for (const DrawList::Line& line : list.lines)
        for (const Vec3 end : {line.from, line.to})
            ends.push_back({end - m_anchor, channelsOf(line.look.color), frontOf(line.front, m_anchor)});
    send(m_hairlines, &Feed::vertices, ends, 0, {3, 4, 4});
}

void GpuBatch::loadMeshes(const DrawList& list) {
    std::vector<std::shared_ptr<const Mesh>> meshes;
    for (const DrawList::Body& body : list.bodies)
        if (body.solid.mesh)
            meshes.push_back(body.solid.mesh);
    // A mesh that moves or goes changes only its placement. Triangles are sent when one comes.
    auto sent = m_meshesSent.begin();
    const bool areSent = std::ranges::all_of(meshes, [&](const auto& mesh) {
        sent = std::find(sent, m_meshesSent.end(), mesh);
        return sent != m_meshesSent.end() && *sent++;
    });
    if (!areSent || meshes.empty()) {
        m_meshesSent = std::move(meshes);
        std::vector<MeshCorner> corners;
        for (std::size_t place = 0; place < m_meshesSent.size(); ++place)
            for (const Triangle& triangle : m_meshesSent[place]->triangles())
                for (const glm::vec4 normal{normalOf(triangle), hasHiddenInside(*m_meshesSent[place])};
                     const Vec3 corner : triangle)
                    corners.push_back({{corner, place}, normal});
        send(m_meshes, &Feed::vertices, corners, 0, {4, 4});
    }
    std::vector<BodyInstance> placements(m_meshesSent.size());
    sent = m_meshesSent.begin();
    for (const DrawList::Body& body : list.bodies) {
        if (body.solid.mesh) {
            sent = std::find(sent, m_meshesSent.end(), body.solid.mesh);
            placements[static_cast<std::size_t>(sent++ - m_meshesSent.begin())] = placementOf(body, m_anchor);
        }
    }
    m_meshes.instances.bind();
    m_meshes.instances.allocate(placements.data(), static_cast<int>(placements.size() * sizeof(BodyInstance)));
}

void GpuBatch::loadFaces(const DrawList& list) {
    std::vector<FaceVertex> vertices;
    vertices.reserve(3 * list.faces.size());
    for (const auto& [corners, color, isFloor, front] : list.faces) {
        FaceVertex vertex{{}, normalOf(corners), frontOf(front, m_anchor), channelsOf(color)};
        for (const float tinting = isFloor ? tintShareOf(color) : 0; const Vec3 corner : corners) {
            vertex.cornerAndTinting = {corner - m_anchor, tinting};
            vertices.push_back(vertex);
        }
    }
    send(m_faces, &Feed::vertices, vertices, 0, {4, 3, 4, 4});

    std::vector<ShadeVertex> strips;
    strips.reserve(6 * list.shades.size());
    for (const auto& [corners, front] : list.shades)
        for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U})
            strips.push_back({{corners[index] - m_anchor, index < 2}, frontOf(front, m_anchor)});
    send(m_shades, &Feed::vertices, strips, 0, {4, 4});
}

void GpuBatch::use(QOpenGLShaderProgram& program, const Camera& camera, double nearer) const {
    // The picture is drawn upside down, so that its rows are read back in the order that Qt keeps them.
    const glm::mat4 projection = glm::transpose(glm::mat4{glm::mat2{1, 0, 0, -1}} * camera.projection(nearer));
    const glm::vec3 shift{m_anchor - camera.eye()};
    program.bind();
    program.setUniformValue("projection", QMatrix4x4{&projection[0][0]});
    program.setUniformValue("shift", shift.x, shift.y, shift.z);
    const glm::vec4 eye = camera.isFlat ? glm::vec4{camera.axes()[2], 0} : glm::vec4{-shift, 1};
    program.setUniformValue("eye", eye.x, eye.y, eye.z, eye.w);
}

void GpuBatch::useForBodies(QOpenGLShaderProgram& program, const Camera& camera, bool seeThrough) const {
    const Vec3 eye = camera.eye();
    glm::mat3 tints;
    for (int index = 0; index < 3; ++index)
        tints[index] = channelsOf(blended(floorTint(index / 2.0), theme().floor, m_tint.isMuted ? 0.85 : 0));
    const glm::mat3 rows = glm::transpose(tints);
    const double tintScale = 2 / (m_tint.high - m_tint.low);
    use(program, camera, 0);
    program.setUniformValue("tints", QMatrix3x3{&rows[0][0]});
    program.setUniformValue("tintScale", QPointF{tintScale, (eye.y - m_tint.low) * tintScale});
    program.setUniformValue("fadedBelow", static_cast<GLfloat>(heightOver(eye, m_tint.fadedBelow)));
    program.setUniformValue("seeThrough", static_cast<GLint>(seeThrough));
    program.setUniformValue("eyeInCube", vectorOf(glm::fract(eye)));
    program.setUniformValue("backward", vectorOf(camera.axes()[2]));
    program.setUniformValue("rulingColor", vectorOf(channelsOf(theme().text)));
    program.setUniformValue("background", vectorOf(channelsOf(theme().background)));
}

void GpuBatch::drawBodies(const Camera& camera, bool seeThrough) {
    if (seeThrough && !m_hasSeeThrough)
        return;
    glEnable(GL_CLIP_DISTANCE0);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    useForBodies(m_programs.solid, camera, seeThrough);
    for (std::size_t index = 0; index < m_solids.size(); ++index) {
        m_solids[index].layout.bind();
        glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(unitMesh(instancedShapes[index]).size()),
                              m_solids[index].count);
    }
    glDisable(GL_CULL_FACE); // Real meshes are open, and some are inside out.
    if (m_meshes.count > 0) {
        useForBodies(m_programs.mesh, camera, seeThrough);
        m_meshes.layout.bind();
        glBindTexture(GL_TEXTURE_BUFFER, m_placements);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, m_meshes.instances.bufferId());
        glDrawArrays(GL_TRIANGLES, 0, m_meshes.count);
    }
    glDisable(GL_CLIP_DISTANCE0);
}

void GpuBatch::drawFaces(const Camera& camera) {
    if (m_faces.count == 0)
        return;
    useForBodies(m_programs.face, camera, false);
    m_faces.layout.bind();
    glDrawArrays(GL_TRIANGLES, 0, m_faces.count);
}

void GpuBatch::drawShades(const Camera& camera) {
    use(m_programs.shade, camera, 0.0005);
    m_programs.shade.setUniformValue("darkness", theme().name == ThemeName::Dark ? 0.42F : 0.26F);
    m_shades.layout.bind();
    glDrawArrays(GL_TRIANGLES, 0, m_shades.count);
}

void GpuBatch::drawSheets(const Camera& camera) {
    use(m_programs.sheet, camera, 0.001);
    m_sheets.layout.bind();
    glDrawArrays(GL_TRIANGLES, 0, m_sheets.count);
}

void GpuBatch::drawLines(const Camera& camera) {
    use(m_programs.line, camera, 0.002);
    m_lines.layout.bind();
    m_programs.line.setUniformValue("halfScreen", camera.screen / 2);
    for (const bool behind : {true, false}) {
        if (behind && !m_hasLinesBehind)
            continue;
        glDepthFunc(behind ? GL_GREATER : GL_LEQUAL);
        m_programs.line.setUniformValue("behind", static_cast<GLint>(behind));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, m_lines.count);
    }
}

void GpuBatch::drawHairlines(const Camera& camera) {
    use(m_programs.hairline, camera, 0.002);
    m_hairlines.layout.bind();
    glDrawArrays(GL_LINES, 0, m_hairlines.count);
}

glm::vec4 channelsOf(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

} // namespace sightline
