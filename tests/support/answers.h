#pragma once

#include "tests/support/helpers.h"

#include <cstdlib>

namespace sightline::test {

/// A gun of 30 at 600 rpm. A bomb of 100 at its middle and 0 at 10 m goes off at 1 s, 3 m from the victim's skin and
/// level with its middle, and so does 70. The watcher faces the victim, and has the hider behind a wall.
inline constexpr const char* provingGround = R"(
    "materials": {"wood": {"pierce": 0.5, "resistance": 10}},
    "grids": {"hall": {"rows": ["....", "...."], "costs": {"diagonal": 1.5}, "routes": {"across": {"from": [0, 0], "to": [3, 1]}}}},
    "weapons": {"gun": {"damage": 30}},
    "explosives": {"bomb": {"radius": 10, "damage": [[0, 100], [10, 0]]}},
    "characters": {"soldier": {}},
    "scenes": {"room": {"duration": 2,
        "objects": {"floor": {"size": [20, 1, 20], "position": [0, -0.5, 0]},
                    "wall": {"size": [0.2, 3, 8], "position": [-5, 1.5, 0]},
                    "fence": {"size": [4, 3, 0.2], "position": [0, 1.5, 9], "material": "wood"}},
        "actors": {"victim": {"character": "soldier", "position": [3.3, 0, -8]},
                   "watcher": {"character": "soldier", "position": [0, 0, 6], "weapons": ["gun"]},
                   "hider": {"character": "soldier", "position": [-8, 0, 0]}},
        "charges": {"mine": {"explosive": "bomb", "position": [0, 0.9, -8], "time": 1}}}})";

inline Document provingGroundWith(std::initializer_list<const char*> overrides = {}) {
    Document document = documentWith(provingGround);
    for (const char* assignment : overrides)
        document = required(withOverride(document, assignment));
    return document;
}

/// The shooter's cone at 10 m covers twice the solid angle of the target, so half of all seeds hit.
inline constexpr const char* coinToss = R"(
    "weapons": {"gun": {"damage": 20, "spread": {"min": 8.12}}},
    "characters": {"ball": {"parts": {"ball": {"shape": "sphere", "radius": 1, "position": [0, 1.6, 0]}}}},
    "scenes": {"range": {"duration": 0.5,
        "actors": {"shooter": {"weapons": ["gun"]}, "target": {"character": "ball", "position": [0, 0, -10]}},
        "script": [{"time": 0.25, "do": "fire", "actor": "shooter"}]}},
    "checks": {"unhurt": {"measure": "health", "of": "target", "equals": 100, "runs": 400}})";

/// Runs Git in a folder. The thread sanitizer cannot follow the way that QProcess forks.
inline void runGit(const QString& folder, std::string_view words) {
    const std::string command = fmt::format(R"(git -C "{}" {})", folder.toStdString(), words);
    if (std::system(command.c_str()) != 0)
        throw std::runtime_error{"this failed: " + command};
}

/// Makes a folder a Git repository, with one commit.
inline void commitAll(const QString& folder) {
    runGit(folder, "init -q");
    runGit(folder, "add .");
    runGit(folder, "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Start");
}

} // namespace sightline::test
