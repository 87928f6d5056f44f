#include "core/formats/levels/mesh_reader.h"

#include "core/base/text.h"
#include "core/formats/levels/gltf_text.h"
#include "core/formats/levels/level_import.h"
#include "core/formats/levels/node_roles.h"
#include "core/formats/levels/obj_text.h"
#include "core/formats/levels/posed_mesh.h"
#include "core/geometry/mesh.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/model/things/unique_names.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

Error tooManyTriangles() {
    return {.cause = fmt::format("is past the limit of {} triangles", limits::triangles)};
}

/// An FBX file says which of its axes are right, up and toward the viewer, and how many centimetres its unit is.
glm::dmat4 conventionOf(const aiMetadata& settings) {
    const auto setting = [&](const std::string& key, auto fallback) {
        settings.Get(key, fallback);
        return fallback;
    };
    const auto axis = [&](const std::string& key, std::int32_t usual) {
        return Mat3{1}[std::clamp(setting(key, usual), 0, 2)] *
               std::copysign(1.0, setting(key + "Sign", std::int32_t{1}));
    };
    const double metres = setting("UnitScaleFactor", static_cast<double>(setting("UnitScaleFactor", 1.0F))) / 100;
    return glm::dmat4{glm::transpose(Mat3{axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2)}) * metres};
}

/// Empty for the white or grey that formats give a material with no colour of its own.
std::string colorOf(const aiMaterial& material, bool isLinear) {
    aiColor3D color;
    if (material.Get(AI_MATKEY_COLOR_DIFFUSE, color) != AI_SUCCESS ||
        (color.r == color.g && color.g == color.b && color.r >= 0.6F))
        return {};
    const auto byte = [&](float part) {
        return std::lround(255 * std::pow(std::clamp(part, 0.0F, 1.0F), isLinear ? 1 / 2.2 : 1));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(color.r), byte(color.g), byte(color.b));
}

/// A node faces along its -Z. One from a program that has Z up is turned so that this points down, and faces along its
/// Y.
Vec3 forwardOf(const glm::dmat4& transform) {
    const Vec3 forward = unitOr(-Vec3{transform[2]}, {0, 0, -1});
    return std::abs(forward.y) > 0.999 ? unitOr(Vec3{transform[1]}, {0, 0, -1}) : forward;
}

/// Assimp gives an OBJ file's empty objects no place, so each goes to its vertex. One with none is left out.
void placeObjSpawns(MeshFile& mesh, const std::map<std::string, Vec3>& vertices) {
    for (MeshFile::Spawn& spawn : std::exchange(mesh.spawns, {})) {
        const auto vertex = vertices.find(spawn.name);
        if (vertex == vertices.end())
            ++mesh.leftOut.edit("named as a spawn, but with no vertex");
        else
            mesh.spawns.push_back({std::move(spawn.name), vertex->second});
    }
}

void listMeshNodes(const aiNode& node, std::vector<std::string>& names) {
    if (node.mNumMeshes > 0)
        names.push_back(asValidText(node.mName.C_Str()));
    for (const aiNode* child : std::span{node.mChildren, node.mNumChildren})
        listMeshNodes(*child, names);
}

NodeRoles rolesIn(const aiScene& scene) {
    std::vector<std::string> names;
    listMeshNodes(*scene.mRootNode, names);
    return NodeRoles{names};
}

/// Passes on Assimp's progress. Its readers ignore what `Update` returns, so an exception is the way to stop one.
class ReadingProgress final : public Assimp::ProgressHandler {
public:
    explicit ReadingProgress(JobContext job) : m_job(std::move(job)) {}

    bool Update(float share) override {
        if (m_job.stop_requested())
            throw std::runtime_error{importCancelled().cause};
        m_job.report(std::clamp(share, 0.0F, 1.0F));
        return true;
    }

private:
    JobContext m_job;
};

/// Serves Assimp the files that it asks for, from the disk or from a commit.
class ServedFiles final : public Assimp::IOSystem {
public:
    ServedFiles(FileReader read, const std::filesystem::path& file, std::string bytes) : m_read(std::move(read)) {
        m_files.emplace(located(displayName(file), {}), std::move(bytes));
    }

    bool Exists(const char* name) const override { return static_cast<bool>(bytesOf(name)); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const Result<std::string>& bytes = bytesOf(name);
        return bytes ? std::make_unique<Assimp::MemoryIOStream>(reinterpret_cast<const std::uint8_t*>((*bytes).data()),
                                                                bytes->size())
                           .release()
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { std::default_delete<Assimp::IOStream>{}(stream); }

private:
    const Result<std::string>& bytesOf(const char* name) const {
        const std::filesystem::path file = located(name, {});
        if (const auto known = m_files.find(file); known != m_files.end())
            return known->second;
        Result<std::string> bytes = m_read(file);
        return m_files.emplace(file, bytes && endingOf(file) == ".mtl" ? ObjText::of(*bytes).text : std::move(bytes))
            .first->second;
    }

    FileReader m_read;
    mutable std::map<std::filesystem::path, Result<std::string>> m_files;
};

/// Lays a file's triangles out node by node and material by material, so that each part is one run of them.
class Flattener {
public:
    Flattener(const aiScene& scene, const glm::dmat4& rootPlacement, bool hasLinearColors)
        : m_scene(scene), m_rootPlacement(rootPlacement), m_roles(rolesIn(scene)), m_hasLinearColors(hasLinearColors) {}

    /// `omission` is why a node above this one is left out with all that it holds, or else null.
    Status add(const aiNode& node, const glm::dmat4& transform, const char* omission = nullptr) {
        const std::string name = asValidText(node.mName.C_Str());
        omission = omission ? omission : m_roles.omissionOfBranch(name);
        const auto isLonePoint = [&](unsigned mesh) { return m_scene.mMeshes[mesh]->mNumVertices == 1; };
        if (std::ranges::all_of(std::span{node.mMeshes, node.mNumMeshes}, isLonePoint))
            addEmpty(node, name, transform, omission);
        else if (auto added = addMeshes(node, name, transform, omission); !added)
            return added;
        for (const aiNode* child : std::span{node.mChildren, node.mNumChildren})
            if (auto added = add(*child, transform * transformOf(*child), omission); !added)
                return added;
        return success;
    }

    MeshFile finish() && {

        for (MeshFile::Spawn& spawn : m_file.spawns)
            spawn.name = m_names.give(spawn.name);
        m_runs.push_back({"", 0, m_triangles.size()});
        const auto all = std::make_shared<const Mesh::Triangles>(std::move(m_triangles));
        for (const auto& [name, start, end] : m_runs)
            m_file.parts[name] = std::make_shared<const Mesh>(all, start, end - start);
        return std::move(m_file);
    }

private:
    struct Run {
        std::string name;
        std::size_t start = 0;
        std::size_t end = 0;
    };

    void addEmpty(const aiNode& node, const std::string& name, const glm::dmat4& transform, const char* omission) {
        const Vec3 position{transform[3]};
        const bool isPlaced = Bounds::around(Vec3{0}, Vec3{limits::meshCoordinate}).contains(position);
        if (isPlaced && !omission && (GltfThings::isOne(name) || (isSpawnName(name) && !holdsSpawn(node))))
            m_file.spawns.push_back({name, position, forwardOf(transform)});
        else if (node.mNumChildren == 0)
            ++m_file.leftOut.edit(omission ? omission : "with no mesh");
    }

    /// A node that is named for the spawns in it is only their folder.
    static bool holdsSpawn(const aiNode& node) {
        return std::ranges::any_of(std::span{node.mChildren, node.mNumChildren}, [](const aiNode* child) {
            return child->mNumMeshes == 0 && isSpawnName(child->mName.C_Str());
        });
    }

    /// What is left out is still a part, so that a design that names it keeps it.
    Status addMeshes(const aiNode& node, const std::string& given, const glm::dmat4& transform, const char* omission) {
        std::map<unsigned, std::vector<const aiMesh*>> byMaterial;
        for (const unsigned index : std::span{node.mMeshes, node.mNumMeshes})
            if (const aiMesh* mesh = m_scene.mMeshes[index]; (mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0)
                byMaterial[mesh->mMaterialIndex].push_back(mesh);
        omission = byMaterial.empty() ? "with only lines or points"
                   : omission         ? omission
                                      : m_roles.omissionOfMesh(given);
        if (omission)
            ++m_file.leftOut.edit(omission);
        const std::size_t nodeStart = m_triangles.size();
        const std::size_t piecesBefore = m_file.pieces.size();
        const std::string name = byMaterial.empty() ? "" : m_names.give(given.empty() ? "mesh" : given);
        for (const auto& [material, meshes] : byMaterial) {
            const std::size_t start = m_triangles.size();
            for (const aiMesh* mesh : meshes)
                if (auto added = addTriangles(*mesh, transform); !added)
                    return added;
            addPiece(name, *m_scene.mMaterials[material], byMaterial.size() > 1, start);
        }
        if (byMaterial.size() > 1)
            m_runs.push_back({name, nodeStart, m_triangles.size()});
        if (omission)
            m_file.pieces.resize(piecesBefore);
        return success;
    }

    void addPiece(const std::string& node, const aiMaterial& material, bool isOneOfSeveral, std::size_t start) {
        const std::string given = asValidText(material.GetName().C_Str());
        const std::string name = given == AI_DEFAULT_MATERIAL_NAME ? "" : given;
        m_file.pieces.push_back({isOneOfSeveral ? m_names.give(node + "/" + (name.empty() ? "plain" : name)) : node,
                                 name, colorOf(material, m_hasLinearColors)});
        m_runs.push_back({m_file.pieces.back().part, start, m_triangles.size()});
    }

    Status addTriangles(const aiMesh& mesh, const glm::dmat4& transform) {
        if (m_triangles.size() + mesh.mNumFaces > limits::triangles)
            return tooManyTriangles();
        const std::vector<Vec3> vertices = posedVertices(m_scene, mesh, transform, m_rootPlacement);
        const bool isMirrored = glm::determinant(transform) < 0;
        for (const aiFace& face : std::span{mesh.mFaces, mesh.mNumFaces}) {
            if (face.mNumIndices != 3)
                continue;
            Triangle& triangle = m_triangles.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                triangle[corner] = vertices[face.mIndices[isMirrored ? 2 - corner : corner]];
                if (!Bounds::around(Vec3{0}, Vec3{limits::meshCoordinate}).contains(triangle[corner]))
                    return Error{.cause = fmt::format("has a point in {} that is not a number, or past the limit of {}",
                                                      quote(mesh.mName.C_Str()), limits::meshCoordinate)};
            }
        }
        return success;
    }

    const aiScene& m_scene;
    glm::dmat4 m_rootPlacement;
    NodeRoles m_roles;
    bool m_hasLinearColors;
    Mesh::Triangles m_triangles;
    std::vector<Run> m_runs;
    UniqueNames m_names;
    MeshFile m_file;
};

Result<MeshFile> readByAssimp(const std::filesystem::path& file, std::string bytes, const JobContext& job,
                              const FileReader& read) {
    Assimp::Importer importer;
    // The importer deletes these two.
    importer.SetProgressHandler(std::make_unique<ReadingProgress>(job).release());
    importer.SetIOHandler(std::make_unique<ServedFiles>(read, file, std::move(bytes)).release());
    // They go before the scene is validated, so that a fault in one of them refuses no level.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                aiComponent_LIGHTS | aiComponent_CAMERAS | aiComponent_ANIMATIONS);
    const aiScene* scene = importer.ReadFile(
        displayName(file), endingOf(file) == ".fbx" ? aiProcess_RemoveComponent : aiProcess_ValidateDataStructure);
    if (scene)
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_ValidateDataStructure);
    if (job.stop_requested())
        return importCancelled();
    if (!scene || !scene->mRootNode)
        return Error{.cause = fmt::format("is broken: {}", trimmed(importer.GetErrorString()))};

    // Later versions of Assimp put the same conversion in the root, so for FBX it takes the place of the root's.
    const bool isFbx = endingOf(file) == ".fbx" && scene->mMetaData;
    const glm::dmat4 root = isFbx ? conventionOf(*scene->mMetaData) : transformOf(*scene->mRootNode);
    Flattener flattener{*scene, root, endingOf(file).starts_with(".gl")};
    const Status added = flattener.add(*scene->mRootNode, root);
    return added ? Result<MeshFile>{std::move(flattener).finish()} : added.error();
}

Result<MeshFile> readObj(const std::filesystem::path& file, std::string_view bytes, const JobContext& job,
                         const FileReader& read) {
    if (const auto encoding = notUtf8Text(bytes))
        return *encoding;
    ObjText obj = ObjText::of(bytes);
    if (obj.triangles > limits::triangles)
        return tooManyTriangles();
    auto mesh = readByAssimp(file, std::move(obj.text), job, read);
    if (mesh)
        placeObjSpawns(*mesh, obj.firstVertices);
    if (mesh && obj.freeFormSurfaces > 0)
        mesh->leftOut.edit("that are free-form surfaces") = obj.freeFormSurfaces;
    return mesh;
}

Result<MeshFile> readGltf(const std::filesystem::path& file, std::string_view bytes, const JobContext& job,
                          const FileReader& read) {
    auto gltf = GltfText::of(bytes);
    if (!gltf)
        return gltf.error();
    if (gltf->triangles > static_cast<double>(limits::triangles))
        return tooManyTriangles();
    auto mesh = readByAssimp(file, std::move(gltf->bytes), job, read);
    if (mesh)
        gltf->things.placeIn(*mesh);
    if (mesh && gltf->otherScenes > 0)
        mesh->leftOut.edit("that are scenes other than the file's default one") = gltf->otherScenes;
    return mesh;
}

Result<MeshFile> readGeometry(const std::filesystem::path& file, const JobContext& job, const FileReader& read) {
    if (!isMeshFile(file))
        return Error{.cause = "is not a .gltf, .glb, .obj or .fbx file"};
    auto bytes = read(file);
    if (!bytes)
        return bytes.error();
    auto mesh = endingOf(file) == ".fbx" ? readByAssimp(file, *std::move(bytes), job, read)
                                         : (endingOf(file) == ".obj" ? readObj : readGltf)(file, *bytes, job, read);
    // A level that the Godot add-on wrote may have only boxes and other plain shapes.
    const auto hasShape = [](const EmbeddedThing& thing) { return thing.fields.find("shape") != nullptr; };
    if (mesh && mesh->parts.at("")->triangles().empty() && std::ranges::none_of(mesh->things, hasShape))
        return Error{.cause = "has no triangles"};
    return mesh;
}

} // namespace

bool isMeshFile(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    return ending == ".gltf" || ending == ".glb" || ending == ".obj" || ending == ".fbx";
}

std::shared_ptr<const MeshFile> readMeshFile(const std::filesystem::path& file, const JobContext& job,
                                             const FileReader& read) {
    auto geometry = readGeometry(file, job, read);
    MeshFile mesh = geometry ? *std::move(geometry) : MeshFile{.fault = geometry.error().cause};
    mesh.location = file;
    return std::make_shared<const MeshFile>(std::move(mesh));
}

} // namespace sightline
