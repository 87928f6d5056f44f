#include "core/formats/engines/game_data.h"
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
{}}}
)cs";

std::string unityClass(const GameTable& table) {
    constexpr auto types = std::to_array({"bool", "int", "float", "string", "Vector2[]", "Share[]"});
    std::string text = fmt::format("\n    [Serializable]\n    public class {}Row\n    {{\n", pascalCase(table.noun));
    for (const auto& [key, type, help] : table.columns)
        text += fmt::format("        public {} {}{}; // {}\n", types.at(static_cast<std::size_t>(type)),
                            key == "class" ? "@" : "", key, help); // That is a keyword.
    return text + "    }\n";
}

} // namespace

std::vector<ExportedFile> unityFiles(const ExportJob& job) {
    Value::List curves;
    for (const GameCurve& curve : gameCurves(job.document)) {
        Value::List keys;
        for (const auto& [x, y, in, out] : slopedKeys(curve.curve))
            keys.emplace_back(Value::Object{{"time", x}, {"value", y}, {"inTangent", in}, {"outTangent", out}});
        curves.emplace_back(Value::Object{{"id", curve.id}, {"keys", std::move(keys)}});
    }
    Value::Object design{{"curves", std::move(curves)}};
    std::string members;
    std::string classes;
    for (const GameTable& table : gameTables(job.document)) {
        design.push_back({table.key, table.toValue()});
        members += fmt::format("    public {}Row[] {};\n", pascalCase(table.noun), table.key);
        classes += unityClass(table);
    }
    return {{"design.json", toJsonLines(design, 2)},
            {"SightlineDesign.cs", fmt::format(unityLoader, members, classes)}};
}

} // namespace sightline
