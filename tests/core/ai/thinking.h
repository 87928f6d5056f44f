#pragma once

#include "core/model/problems.h"
#include "tests/core/recordings.h"

namespace sightline::test {

/// For 6 s, "a" of the red team thinks with a machine in the middle of a floor, and faces north.
inline Document thinkingWith(std::string_view machine) {
    Document document = documentWith(fmt::format(R"("machines": {{"m": {}}})", machine));
    document.weapons = {{"gun", {.magazine = 5000}}};
    document.characters = {{"man", {}}};
    document.scenes = {{"s",
                        {.duration = 6,
                         .objects = {{"floor", {{.position = {0, -0.5, 0}, .size = {60, 1, 60}}}}},
                         .actors = {{"a", {.character = "man", .team = "red", .weapons = {"gun"}, .machine = "m"}}}}}};
    return document;
}

/// The same, with an enemy "b" to the north whom nothing kills.
inline Document facingAnEnemy(std::string_view machine, double distance) {
    Document document = thinkingWith(machine);
    document.scenes.edit("s").actors.push_back({"b", {.position = {0, 0, -distance}, .team = "blue", .health = 1e6}});
    return document;
}

/// Returns each state that is entered, with its time, as "walk 1, rest 2.5".
inline std::string statesOf(const Document& document) {
    const Recording run = required(simulate(document, "s"));
    std::string text;
    for (const Event* event : eventsOf<StateEvent>(run))
        text +=
            fmt::format("{}{} {:.3g}", text.empty() ? "" : ", ", run.name(event->as<StateEvent>()->to), event->time);
    return text;
}

inline double finalValueOf(const Document& document, const char* variable, std::size_t actor = 0) {
    Simulation run = required(Simulation::start(document, "s"));
    while (!run.isFinished())
        run.tick();
    return run.variables(actor).at(variable);
}

template <class Kind>
std::vector<double> timesOf(const Recording& run) {
    std::vector<double> times;
    for (const Event* event : eventsOf<Kind>(run))
        times.push_back(event->time);
    return times;
}

} // namespace sightline::test
