#include "core/formats/engines/game_data.h"
#include "core/formats/engines/glb.h"
#include "core/formats/export_formats.h"
#include "core/io/json.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::string_view unityLoader =
    R"cs(// Written by Sightline. It loads design.json: SightlineDesign.Load(textAsset.text).
using System;
using UnityEngine;

[Serializable]
public class SightlineDesign
{{
    [Serializable] public struct Key {{ public float time, value, inTangent, outTangent; }}
    [Serializable] public class Keys {{ public string id; public Key[] keys; }}
    [Serializable] public struct Share {{ public string name; public float value; }}
    [Serializable] public struct Setting {{ public string name, value; }}

    public Keys[] curves;
{}
    public static SightlineDesign Load(string json) {{ return JsonUtility.FromJson<SightlineDesign>(json); }}

    // Its time is a distance in metres. Keep the result, since each call makes a new one.
    public AnimationCurve Curve(string id)
    {{
        Keys found = Array.Find(curves, curve => curve.id == id);
        if (found == null)
            throw new ArgumentException("The design has no curve " + id);
        return new AnimationCurve(
            Array.ConvertAll(found.keys, key => new Keyframe(key.time, key.value, key.inTangent, key.outTangent)));
    }}

    // The tables have Sightline's axes. These give the same place and heading in a level that was imported from a .glb.
    public static Vector3 Place(float x, float y, float z) {{ return new Vector3(-x, y, z); }}
    public static Quaternion Facing(float yaw) {{ return Quaternion.Euler(0, yaw + 180, 0); }}

    // Makes each mesh of an imported level solid.
    public static void AddColliders(GameObject level)
    {{
        foreach (MeshFilter filter in level.GetComponentsInChildren<MeshFilter>())
            filter.gameObject.AddComponent<MeshCollider>().sharedMesh = filter.sharedMesh;
    }}
{}}}
)cs";

std::string unityClass(const GameTable& table) {
    constexpr auto types =
        std::to_array({"bool", "int", "float", "string", "Vector2[]", "Vector3[]", "Share[]", "Setting[]", "string[]"});
    std::string text = fmt::format("\n    [Serializable]\n    public class {}Row\n    {{\n", pascalCase(table.noun));
    for (const GameColumn& column : table.columns) {
        const bool isKeyword = column.key == "class" || column.key == "do";
        text += fmt::format("        public {} {}{}; // {}\n", types.at(static_cast<std::size_t>(column.type)),
                            isKeyword ? "@" : "", column.key, column.help);
    }
    return text + "    }\n";
}

} // namespace

std::vector<ExportedFile> unityFiles(const ExportJob& job) {
    const GameData data = GameData::of(job.document);
    std::string members;
    std::string classes;
    for (const GameTable& table : gameTables()) {

        members += fmt::format("    public {}Row[] {};\n", pascalCase(table.noun), table.key);
        classes += unityClass(table);
    }
    std::vector<ExportedFile> files{{"design.json", toJsonLines(data.toMembers(), 2)}};
    for (const auto& [id, scene] : data.levels)
        files.push_back({id + ".glb", glbOf(job.document, scene, Collision::Meshes)});
    files.push_back({"SightlineDesign.cs", fmt::format(unityLoader, members, classes)});
    return files;
}

} // namespace sightline
