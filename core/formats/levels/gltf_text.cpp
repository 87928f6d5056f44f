#include "core/formats/levels/gltf_text.h"

#include "core/base/text.h"
#include "core/formats/grids/optional_members.h"
#include "core/formats/levels/percent_coding.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <unordered_map>
#include <unordered_set>

namespace sightline {
namespace {

/// Null if `index` is not that of an item.
const Value* gltfItem(const Value& gltf, std::string_view table, const Value& index) {
    const std::span<const Value> items = listIn(gltf, table);
    const double* place = index.number();
    return place && *place >= 0 && *place < static_cast<double>(items.size()) ? &items[static_cast<std::size_t>(*place)]
                                                                              : nullptr;
}

double trianglesOfPrimitive(const Value& gltf, const Value& primitive) {
    constexpr double listMode = 4;
    constexpr double stripMode = 5;
    constexpr double fanMode = 6;
    const Value& index = primitive.find("indices") ? memberIn(primitive, "indices")
                                                   : memberIn(memberIn(primitive, "attributes"), "POSITION");
    const Value* accessor = gltfItem(gltf, "accessors", index);
    const double corners = accessor ? numberIn(*accessor, "count") : 0;
    const double mode = primitive.find("mode") ? numberIn(primitive, "mode") : listMode;
    if (mode == listMode)
        return std::floor(corners / 3);
    return mode == stripMode || mode == fanMode ? corners - 2 : 0;
}

/// A mesh counts once for each node of the default scene that shows it.
double trianglesOfScene(const Value& gltf) {
    const Value* scene = gltfItem(gltf, "scenes", numberIn(gltf, "scene"));
    std::vector<std::span<const Value>> pending;
    if (scene)
        pending.push_back(listIn(*scene, "nodes"));
    std::unordered_set<const Value*> visited;
    std::unordered_map<const Value*, double> uses;
    while (!pending.empty()) {
        const std::span<const Value> siblings = pending.back();
        pending.pop_back();
        for (const Value& index : siblings) {
            const Value* node = gltfItem(gltf, "nodes", index);
            if (!node || !visited.insert(node).second)
                continue;
            pending.push_back(listIn(*node, "children"));
            if (const Value* mesh = gltfItem(gltf, "meshes", memberIn(*node, "mesh")))
                ++uses[mesh];
        }
    }
    double count = 0;
    for (const auto& [mesh, times] : uses)
        for (const Value& primitive : listIn(*mesh, "primitives"))
            count += times * trianglesOfPrimitive(gltf, primitive);
    return count;
}

Status checkExtensions(const Value& gltf) {
    struct Unread {
        const char* name;
        const char* list; ///< Where a file names it, if its geometry would be wrong without it.
        const char* remedy;
    };
    constexpr auto unread =
        std::to_array<Unread>({{"EXT_meshopt_compression", "extensionsRequired", "meshopt compression"},
                               {"KHR_meshopt_compression", "extensionsRequired", "meshopt compression"},
                               {"KHR_mesh_quantization", "extensionsUsed", "quantization"},
                               {"KHR_mesh_quantization", "extensionsRequired", "quantization"},
                               {"EXT_mesh_gpu_instancing", "extensionsUsed", "GPU instances"}});
    for (const auto& [name, list, remedy] : unread)
        if (std::ranges::count(listIn(gltf, list), Value{name}) > 0)
            return Error{.cause = fmt::format("uses {}, which Sightline does not read; export it again without {}",
                                              name, remedy)};
    return success;
}

/// Returns its index.
std::size_t appendTo(Value& gltf, std::string_view table, Value::Object item) {
    Value& items = *memberToEdit(gltf, table);
    if (!items.list())
        items = Value::List{};
    items.list()->emplace_back(std::move(item));
    return items.list()->size() - 1;
}

void eraseMembers(Value& object, std::initializer_list<std::string_view> keys) {
    if (object.object())
        std::erase_if(*object.object(),
                      [&](const Value::Member& member) { return std::ranges::count(keys, member.key) > 0; });
}

void eraseTextures(Value& material) {
    if (!material.object())
        return;
    std::erase_if(*material.object(), [](const Value::Member& member) { return member.key.ends_with("Texture"); });
    for (Value::Member& member : *material.object())
        eraseTextures(member.value);
}

/// Assimp takes morph weights only from a mesh, so a node that has its own gets a mesh of its own.
void moveWeightsToMeshes(Value& gltf) {
    for (Value& node : itemsToEdit(gltf, "nodes")) {
        const Value* shared = gltfItem(gltf, "meshes", memberIn(node, "mesh"));
        if (!shared || !shared->object() || listIn(node, "weights").empty())
            continue;
        Value own = *shared;
        *memberToEdit(own, "weights") = memberIn(node, "weights");
        *memberToEdit(node, "mesh") = appendTo(gltf, "meshes", std::move(*own.object()));
    }
}

/// Assimp finds a joint by its name, which glTF lets it share with other nodes.
void nameJoints(Value& gltf) {
    std::unordered_map<std::string, int> uses;
    for (const Value& node : listIn(gltf, "nodes"))
        ++uses[textIn(node, "name")];
    for (const Value& skin : listIn(gltf, "skins")) {
        for (const Value& index : listIn(skin, "joints")) {
            const Value* joint = gltfItem(gltf, "nodes", index);
            if (joint && joint->object() && uses[textIn(*joint, "name")] > 1)
                *memberToEdit(itemsToEdit(gltf, "nodes")[static_cast<std::size_t>(*index.number())], "name") =
                    fmt::format("joint of node {}", *index.number());
        }
    }
}

/// A skin may leave its matrices out, which means identities. Assimp crashes on that.
void spellOutBindMatrices(Value& gltf) {
    constexpr std::string_view paddedIdentity =
        "AACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAACAPwAAAAAAAAAA";
    constexpr std::size_t stride = paddedIdentity.size() / 4 * 3;
    for (std::size_t index = 0; index < listIn(gltf, "skins").size(); ++index) {
        const Value& skin = listIn(gltf, "skins")[index];
        const std::size_t joints = listIn(skin, "joints").size();
        if (!skin.object() || memberIn(skin, "inverseBindMatrices").number())
            continue;
        std::string uri = "data:application/octet-stream;base64,";
        for (std::size_t joint = 0; joint < joints; ++joint)
            uri += paddedIdentity;
        constexpr int floats = 5126;
        const std::size_t buffer = appendTo(gltf, "buffers", {{"byteLength", joints * stride}, {"uri", uri}});
        const std::size_t view = appendTo(
            gltf, "bufferViews", {{"buffer", buffer}, {"byteLength", joints * stride}, {"byteStride", stride}});
        const std::size_t matrices = appendTo(
            gltf, "accessors", {{"bufferView", view}, {"componentType", floats}, {"type", "MAT4"}, {"count", joints}});
        *memberToEdit(itemsToEdit(gltf, "skins")[index], "inverseBindMatrices") = matrices;
    }
}

void prepareForAssimp(Value& gltf) {
    eraseMembers(gltf, {"animations", "cameras", "extensions", "images", "samplers", "textures"});
    for (Value& node : itemsToEdit(gltf, "nodes"))
        eraseMembers(node, {"camera", "extensions"});
    for (Value& material : itemsToEdit(gltf, "materials"))
        eraseTextures(material);
    for (Value& buffer : itemsToEdit(gltf, "buffers"))
        if (const std::string& uri = textIn(buffer, "uri"); !uri.empty() && !uri.starts_with("data:"))
            *memberToEdit(buffer, "uri") = percentDecoded(uri);
    moveWeightsToMeshes(gltf);
    nameJoints(gltf);
    spellOutBindMatrices(gltf);
}

/// A GLB starts with this, and then has its JSON and its buffer.
struct GlbHeader {
    std::array<char, 4> magic{};
    std::uint32_t version = 0;
    std::uint32_t length = 0;
    std::uint32_t jsonLength = 0;
    std::array<char, 4> jsonType{};
};

} // namespace

Result<GltfText> GltfText::of(std::string_view bytes) {
    GlbHeader header;
    const bool isGlb = bytes.starts_with("glTF");
    if (isGlb) {
        std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof header));
        if (bytes.size() < sizeof header + header.jsonLength || bytes.size() < header.length)
            return Error{.cause = "is broken: it ends too soon, and may have been cut off"};
        if (header.version != 2)
            return Error{.cause = fmt::format("is a GLB of version {}; export it again as glTF 2.0", header.version)};
    }
    auto gltf = parseJson(isGlb ? bytes.substr(sizeof header, header.jsonLength) : bytes);
    if (!gltf)
        return Error{.cause = "is broken: " + gltf.error().message()};
    if (const Status readable = checkExtensions(*gltf); !readable)
        return readable.error();
    GltfThings things{*gltf};
    prepareForAssimp(*gltf);
    GltfText text{toJson(*gltf), trianglesOfScene(*gltf), std::max<std::size_t>(listIn(*gltf, "scenes").size(), 1) - 1,
                  std::move(things)};
    if (!isGlb)
        return text;
    const std::string_view buffer = bytes.substr(sizeof header + header.jsonLength);
    text.bytes.append(-text.bytes.size() % 4, ' ');
    header.jsonLength = static_cast<std::uint32_t>(text.bytes.size());
    header.length = static_cast<std::uint32_t>(sizeof header + text.bytes.size() + buffer.size());
    text.bytes.insert(0, std::bit_cast<std::array<char, sizeof header>>(header).data(), sizeof header).append(buffer);
    return text;
}

} // namespace sightline
