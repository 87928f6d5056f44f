#include "core/analysis/levels/problem_report.h"

#include "core/analysis/levels/level_warnings.h"
#include "core/base/text.h"
#include "core/model/validate/validated_objects.h"
#include "core/world/contact.h"

#include <map>
#include <set>

namespace sightline {
namespace {

/// A firing range has no need of a floor, so only a scene that is set up for getting about in is held to having one.
bool isWalkedOnNavmesh(const Scene& scene) {
    return scene.grids.empty() &&
           (scene.source || !scene.markers.empty() || !scene.routes.empty() || !scene.links.empty());
}

/// A scene with no source does not follow its mesh files, so a part that one has gained is not in the level.
void addUnusedParts(const Document& document, const NamedEntry<Scene>& scene, std::vector<Problem>& problems) {
    std::map<std::string, std::set<std::string_view>> partsByFile;
    for (const auto& [name, object] : scene.value.objects)
        if (object.shape == Shape::Mesh && (!scene.value.source || scene.value.source->file != object.file))
            partsByFile[object.file].insert(object.part);
    for (const auto& [name, used] : partsByFile) {
        const auto& file = document.meshes.findOrDefault(name);
        if (!file || used.contains(""))
            continue;
        std::vector<std::string_view> unused;
        for (const MeshFile::Piece& piece : file->pieces)
            if (!used.contains(piece.part) &&
                !used.contains(std::string_view{piece.part}.substr(0, piece.part.rfind('/'))))
                unused.push_back(piece.part);
        if (!unused.empty())
            problems.push_back({{"scenes", scene.name, "source"},
                                fmt::format("{} has {} that no object uses, such as {}. To bring in new parts, make "
                                            "that file the scene's source",
                                            name, counted(unused.size(), "part"), quote(unused.front())),
                                Problem::Severity::Warning});
    }
}

void addBuriedCharges(const Document& document, const NamedEntry<Scene>& scene, const World& world,
                      std::vector<Problem>& problems) {
    const std::vector<NamedEntry<Charge>> charges{scene.value.charges.begin(), scene.value.charges.end()};
    for (std::size_t index = 0; index < world.objects().size() && !charges.empty(); ++index) {
        const Solid* solid = world.solid(index);
        const auto& [objectName, object] = world.objects()[index];
        const Bounds bounds = solid ? solid->bounds() : Bounds{};
        for (const auto& [name, charge] : charges)
            if (bounds.contains(charge.position) && document.materials.findOrDefault(object.material).blocksBlast &&
                isBuriedIn(*solid, charge.position))
                problems.push_back(
                    {{"scenes", scene.name, "charges", name, "position"},
                     "the charge is inside " + quote(objectName) + ", which blocks blasts, so it reaches nothing else",
                     Problem::Severity::Warning});
    }
}

void addIdleCutters(const Path& objects, const World& world, std::vector<Problem>& problems) {
    for (const std::size_t cutter : world.idleCutters()) {
        Problem& problem = problems.emplace_back();
        problem.path = objects / world.objects()[cutter].name / "position";
        problem.cause = "this cutter overlaps no fixed object, so it cuts nothing";
        problem.severity = Problem::Severity::Warning;
    }
}

} // namespace

ProblemReport ProblemReport::of(const Document& document, const ProblemReport* earlier,
                                const std::stop_token& /*stop*/) {
    ProblemReport report{
        document,
        findProblems(earlier ? withoutValidatedObjects(document, earlier->document, earlier->problems) : document)};
    for (const auto& scene : document.scenes) {
        const auto world = World::reusing(earlier ? earlier->worlds.findOrDefault(scene.name) : nullptr,
                                          scene.value.objects, document.meshes);
        report.worlds.push_back({scene.name, world});
        addBuriedCharges(document, scene, *world, report.problems);
        addIdleCutters({"scenes", scene.name, "objects"}, *world, report.problems);
        addUnusedParts(document, scene, report.problems);
        // A level whose mesh file cannot be read has no floor either, and that is not what the designer must mend.
        const auto lacksItsMesh = [&](const auto& object) {
            const auto& file = document.meshes.findOrDefault(object.value.file);
            return file && !file->fault.empty();
        };
        if (!isWalkedOnNavmesh(scene.value) || std::ranges::any_of(scene.value.objects, lacksItsMesh))
            continue;
        std::ranges::move(levelWarnings(document, scene.name, WorldState{world}), std::back_inserter(report.problems));
    }
    return report;
}

} // namespace sightline
