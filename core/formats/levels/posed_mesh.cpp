#include "core/formats/levels/posed_mesh.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <span>

namespace sightline {
namespace {

Vec3 pointOfVertex(const aiVector3D& vertex) {
    return {vertex.x, vertex.y, vertex.z};
}

glm::dmat4 matrixOf(const aiMatrix4x4& rows) {
    return glm::transpose(glm::dmat4{glm::make_mat4(&rows.a1)});
}

glm::dmat4 placementOf(const aiNode& node, const glm::dmat4& rootPlacement) {
    return node.mParent ? placementOf(*node.mParent, rootPlacement) * matrixOf(node.mTransformation) : rootPlacement;
}

} // namespace

glm::dmat4 transformOf(const aiNode& node) {
    return matrixOf(node.mTransformation);
}

std::vector<Vec3> posedVertices(const aiScene& scene, const aiMesh& mesh, const glm::dmat4& placement,
                                const glm::dmat4& rootPlacement) {
    std::vector<Vec3> vertices(mesh.mNumVertices);
    std::ranges::transform(std::span{mesh.mVertices, mesh.mNumVertices}, vertices.begin(), pointOfVertex);
    for (const aiAnimMesh* target : std::span{mesh.mAnimMeshes, mesh.mNumAnimMeshes})
        for (std::size_t index = 0;
             index < vertices.size() && target->mVertices && target->mNumVertices == vertices.size(); ++index)
            vertices[index] += (pointOfVertex(target->mVertices[index]) - pointOfVertex(mesh.mVertices[index])) *
                               double{target->mWeight};

    // Joints place a skinned vertex, and its own node has no say. Each sum's w is the weight so far.
    std::vector<glm::dvec4> sums(mesh.HasBones() ? vertices.size() : 0, glm::dvec4{0});
    for (const aiBone* bone : std::span{mesh.mBones, mesh.mNumBones}) {
        const aiNode* joint = scene.mRootNode->FindNode(bone->mName);
        const glm::dmat4 pose = joint ? placementOf(*joint, rootPlacement) * matrixOf(bone->mOffsetMatrix) : placement;
        for (const aiVertexWeight& share : std::span{bone->mWeights, bone->mNumWeights})
            sums[share.mVertexId] += pose * glm::dvec4{vertices[share.mVertexId], 1} * double{share.mWeight};
    }
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        const bool isSkinned = !sums.empty() && sums[index].w > 0;
        vertices[index] = isSkinned ? sums[index] / sums[index].w : placement * glm::dvec4{vertices[index], 1};
    }
    return vertices;
}

} // namespace sightline
