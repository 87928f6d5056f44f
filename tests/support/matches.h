#pragma once

#include "core/base/text.h"
#include "core/edit/field_edits.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/model/things/thing_names.h"
#include "tests/support/helpers.h"

namespace sightline::test {

/// A floor of 30 by 24 m that is the same when turned half round. Two red and two blue spawns lie either side of a
/// screen, and four bots play it for a minute. Each of `changes` is as `--set` takes it, within the scene "yard".
inline Document matchYard(const std::vector<std::string>& changes = {}) {
    Document document = documentWith(R"(
        "materials": {"glass": {"blocks_sight": false}},
        "weapons": {"gun": {"damage": 10}, "cannon": {"damage": 100}, "spare": {"damage": 10}},
        "characters": {"runner": {"weapons": ["gun"]}, "tank": {"health": 1e9, "fov": 360}},
        "machines": {"turret": {"states": {"fire": {"do": "fight"}}},
                     "courier": {"states": {"walk": {"do": "go", "with": {"marker": "blue 1"}}}}},
        "scenes": {"yard": {"duration": 60, "player": "runner", "match": {"bots": 4},
            "objects": {"floor": {"size": [30, 1, 24], "position": [0, -0.5, 0]},
                        "screen": {"size": [16, 4, 0.2], "position": [0, 2, 0]}},
            "markers": {"red 1": {"kind": "spawn", "team": "red", "position": [-2, 0, -8], "yaw": 180},
                        "red 2": {"kind": "spawn", "team": "red", "position": [2, 0, -8], "yaw": 180},
                        "blue 1": {"kind": "spawn", "team": "blue", "position": [2, 0, 8]},
                        "blue 2": {"kind": "spawn", "team": "blue", "position": [-2, 0, 8]}}}})");
    for (const std::string& change : changes) {
        // A thing that is not there yet is added first.
        const std::vector<std::string_view> keys = split(std::string_view{change}.substr(0, change.find('=')), '.');
        if (const Path thing{"scenes", "yard", std::string{keys.front()}, std::string{keys.size() > 1 ? keys[1] : ""}};
            keys.size() > 1 && keys.front() != "match" && !hasThing(document, thing))
            document = withEntry(document, thing);
        document = required(withOverride(document, "scenes.yard." + change));
    }
    return document;
}

} // namespace sightline::test
