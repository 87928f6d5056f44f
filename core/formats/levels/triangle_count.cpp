#include "core/formats/levels/triangle_count.h"

#include "core/formats/grids/optional_members.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/model/limits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <unordered_map>
#include <unordered_set>

namespace sightline {
namespace {

/// A face has two triangles fewer than corners.
std::size_t trianglesOfObjLine(std::string_view line) {
    if (!line.starts_with("f ") && !line.starts_with("f\t"))
        return 0;
    std::size_t corners = 0;
    for (std::size_t place = 2; place < line.size() && line[place] != '#'; ++place) {
        const bool startsWord = line[place - 1] == ' ' || line[place - 1] == '\t';
        corners += startsWord && (line[place] == '-' || (line[place] >= '0' && line[place] <= '9')) ? 1 : 0;
    }
    return std::max<std::size_t>(corners, 2) - 2;
}

bool isObjPastLimit(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    std::size_t count = 0;
    for (std::string line; count <= limits::triangles && std::getline(stream, line);)
        count += trianglesOfObjLine(std::string_view{line}.substr(0, line.find('\r')));
    return count > limits::triangles;
}

/// Empty if the file is cut short.
std::string jsonOfGlb(const std::filesystem::path& file) {
    constexpr std::size_t lengthWord = 3;
    std::ifstream stream{file, std::ios::binary};
    std::array<std::uint32_t, 5> header{};
    if (!stream.read(reinterpret_cast<char*>(header.data()), sizeof header) || header[lengthWord] > limits::fileBytes)
        return {};
    std::string json(header[lengthWord], '\0');
    return stream.read(json.data(), std::ssize(json)) ? json : std::string{};
}

/// With its embedded buffers and pictures emptied, since they are nearly all that there is to parse.
std::string withoutDataUris(std::string_view json) {
    constexpr std::string_view opening = R"("data:)";
    std::string kept;
    for (std::size_t start = json.find(opening); start != std::string_view::npos; start = json.find(opening)) {
        kept += json.substr(0, start + 1);
        json.remove_prefix(std::min(json.find('"', start + 1), json.size()));
    }
    return kept.append(json);
}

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

bool isGltfPastLimit(std::string_view json) {
    const auto gltf = parseJson(withoutDataUris(json));
    return gltf && trianglesOfScene(*gltf) > static_cast<double>(limits::triangles);
}

} // namespace

bool declaresTooManyTriangles(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    if (ending == ".gltf") {
        const auto json = readFile(file);
        return json && isGltfPastLimit(*json);
    }
    if (ending == ".glb")
        return isGltfPastLimit(jsonOfGlb(file));
    return ending == ".obj" && isObjPastLimit(file);
}

} // namespace sightline
