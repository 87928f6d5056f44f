#pragma once

#include "core/formats/export_formats.h"
#include "core/formats/open_file.h"
#include "tests/support/helpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sightline::test {

/// It has one of each thing that an export must spell out. The shooter's line to the head is 30 m long.
inline constexpr const char* smallGame = R"(
    "materials": {"Soft Wood": {"pierce": 0.5}},
    "attachments": {"Long Barrel": {"slot": "barrel", "range_scale": 2, "fits": ["Rifle"], "scale": {"rpm": 0.5},
                                    "set": {"mode": "semi", "projectile.range": 400}}},
    "weapons": {"Rifle": {"damage": [[10, 30], [20, 20]], "rpm": 700, "part_multipliers": {"leg": 0.5, "head": 3},
                          "recoil": {"loop": [[0.1, 0.3]]}, "heat": {"cooling": 0.3}, "projectile": {"piercing": {"Soft Wood": 0.9}}},
                "Carbine": {"based_on": "Rifle", "magazine": 20},
                "Marksman": {"based_on": "Rifle+Long Barrel", "reserve": 0},
                "Launcher": {"damage": [[0, 50, "step"], [15, 20, "step"], [40, 5]], "projectile": {"speed": 30, "explosive": "Frag"}}},
    "explosives": {"Frag": {"damage": [[1, 100], [5, 0]]}},
    "characters": {"Soldier": {"weapons": ["Carbine"], "melee_damage": "2d6", "third_person": {"corner_margin": null},
                               "parts": {"head": {"shape": "sphere", "radius": 0.25, "position": [0, 1.6, 0], "armor": 0},
                                         "left leg": {"shape": "hull", "points": [[0, 0, 0], [0.2, 0, 0], [0, 1, 0], [0, 0, 0.2]]}}},
                   "Blob": {"height": 1}},
    "machines": {"Guard": {"variables": {"rage": 1}, "initial": "Calm", "any": [{"to": "Calm", "when": "rage < 0"}],
        "states": {"Calm": {"transitions": [{"to": "Firing", "when": "sees_target", "set": ["rage = rage + 1"]}]},
                   "Angry": {"states": {"Firing": {"do": ["strafe", "shoot"], "with": {"width": 2}, "transitions": [{"to": "Calm"}]}}}}}},
    "scenes": {"Yard": {"objects": {"floor": {"size": [80, 1, 80], "position": [0, -0.5, 0]},
                                    "hut": {"shape": "room", "size": [4, 3, 4], "position": [0, 1.5, 9]}},
        "markers": {"start": {"kind": "spawn", "team": "red", "position": [1, 0, 2]}},
        "actors": {"shooter": {"weapons": ["Rifle+Long Barrel"], "yaw": 90, "patrol": [[1, 0, 2]]},
                   "target": {"character": "Soldier", "position": [30.25, 0, 0], "health": 500}}}})";

inline void exportFor(std::string_view engine, const Document& design, const QString& folder) {
    required(exportDesign(*std::ranges::find(designFormats(), engine, &DesignFormat::key), {design},
                          folder.toStdU16String()));
}

inline QJsonObject cliAnswer(const QStringList& arguments) {
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(runProgram("sightline-cli", arguments + QStringList{"--json"}).output))
        .object();
}

/// Returns what `trace --again` says of each shot of a trace.
inline QList<QJsonObject> shotsRunAgain(const QString& trace, const QString& design) {
    QList<QJsonObject> answers;
    const QJsonArray events = cliAnswer({"trace", trace, "--over", design}).value("events").toArray();
    for (const QJsonValue event : events)
        if (event["type"] == "shot")
            answers << cliAnswer(
                {"trace", trace, "--over", design, "--again", QString::number(event["number"].toInt())});
    return answers;
}

} // namespace sightline::test
