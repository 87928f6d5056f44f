// Loads a design, gives it a mesh, finds a path and a route, fires a weapon and drives a machine.
#include <core/io/document_file.h>
#include <core/model/problems.h>
#include <core/nav/route.h>
#include <core/path/pathfinder.h>
#include <core/sim/simulation.h>
#include <core/world/game_meshes.h>

#include <cmath>
#include <iostream>

namespace {

using sightline::Document;
using sightline::Result;
using sightline::Status;

/// The design's one mesh is a floor. A real game looks each name up among its own assets.
Result<Document> withMeshes(Result<Document> document) {
    const std::vector<std::array<sightline::Vec3, 3>> floor{{{{-20, 0, -20}, {-20, 0, 20}, {20, 0, 20}}},
                                                            {{{-20, 0, -20}, {20, 0, 20}, {20, 0, -20}}}};
    for (const sightline::MeshName& mesh : document ? missingMeshes(*document) : std::vector<sightline::MeshName>{})
        if (document)
            document = withTriangles(*document, mesh, floor);
    return document;
}

Status findPath(const Document& document) {
    const sightline::WalkMap map{document.grids.at("yard")};
    const sightline::PathResult path = sightline::Pathfinder{}.find(map, {0, 0}, {4, 0});
    std::cout << "the path has " << path.cells.size() << " cells and costs " << path.cost << '\n';
    return sightline::success;
}

Status fire(const Document& document) {
    auto range = sightline::Simulation::start(document, "range");
    if (!range)
        return range.error();
    range->submit({.verb = sightline::Verb::Fire, .actor = "shooter", .shots = 2});
    while (!range->isFinished())
        range->tick();
    std::cout << "after two shots the target has " << range->actors().back().health << " health\n";
    return sightline::success;
}

Status findRoute(const Document& document) {
    const auto route = sightline::measureRoute(document, "yard", {.from = "guard", .to = "gate"});
    if (!route)
        return route.error();
    if (!route->isFound())
        return sightline::Error{.cause = route->obstacle->cause};
    std::cout << "the route to the gate is " << std::lround(route->metres()) << " m long\n";
    return sightline::success;
}

/// The guard's machine waits for an alarm, which only the game can raise.
Status driveMachine(const Document& document) {
    auto yard = sightline::Simulation::start(document, "yard");
    if (!yard)
        return yard.error();
    const auto runUntil = [&](double time) {
        while (yard->time() < time && !yard->isFinished())
            yard->tick();
        const sightline::ActorStatus guard = yard->actors().front();
        std::cout << "the guard is " << yard->name(guard.state) << " at x = " << std::lround(guard.position.x) << '\n';
    };
    runUntil(1);
    if (const auto error = yard->setVariable(0, "alarm", 1))
        return *error;
    runUntil(5);
    return sightline::success;
}

int fail(const sightline::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    const auto document = withMeshes(sightline::loadDocument(argc > 1 ? argv[1] : "range.sightline"));
    if (!document)
        return fail(document.error());
    for (const sightline::Problem& problem : sightline::findProblems(*document))
        if (problem.isError())
            return fail(problem.toError());
    for (const auto step : {findPath, fire, findRoute, driveMachine})
        if (const Status done = step(*document); !done)
            return fail(done.error());
}
