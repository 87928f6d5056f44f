// Loads a design, finds a path and fires a weapon.
#include <core/io/document_file.h>
#include <core/model/problems.h>
#include <core/path/pathfinder.h>
#include <core/sim/simulation.h>

#include <iostream>

namespace {

int fail(const sightline::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    const auto document = sightline::loadDocument(argc > 1 ? argv[1] : "range.sightline");
    if (!document)
        return fail(document.error());
    for (const sightline::Problem& problem : sightline::findProblems(*document))
        if (problem.isError())
            return fail(problem.toError());

    const sightline::WalkMap map{document->grids.at("yard")};
    const sightline::PathResult path = sightline::Pathfinder{}.find(map, {0, 0}, {4, 0});
    std::cout << "the path has " << path.cells.size() << " cells and costs " << path.cost << '\n';

    auto range = sightline::Simulation::start(*document, "range");
    if (!range)
        return fail(range.error());
    range->submit({.verb = sightline::Verb::Fire, .actor = "shooter", .shots = 2});
    while (!range->isFinished())
        range->tick();
    std::cout << "after two shots the target has " << range->actors().back().health << " health\n";
}
