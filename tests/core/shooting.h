#pragma once

#include "tests/core/ai/thinking.h"

namespace sightline::test {

/// "a" holds the weapon and faces "b", who is 10 m to the north. Each argument is JSON.
inline Document shootingWith(std::string_view weapon, std::string_view script, std::string_view target = "{}") {
    return documentWith(fmt::format(
        R"("weapons": {{"gun": {}}}, "characters": {{"man": {{"eye_height": 1.4}}, "target": {}}},
           "explosives": {{"fire": {{"effect": "fire", "radius": 3, "damage": 20, "duration": 3}}}},
           "scenes": {{"s": {{"duration": 10, "script": {},
               "objects": {{"floor": {{"position": [0, -0.5, 0], "size": [200, 1, 200]}}}},
               "actors": {{"a": {{"character": "man", "team": "red", "weapons": ["gun"]}},
                           "b": {{"character": "target", "team": "blue", "position": [0, 0, -10]}}}}}}}})",
        weapon, target, script));
}

} // namespace sightline::test
