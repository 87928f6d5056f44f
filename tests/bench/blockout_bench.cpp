#include "app/window/main_window.h"
#include "core/edit/arranging.h"
#include "core/edit/scene_edits.h"
#include "core/io/document_file.h"
#include "core/model/resolve.h"
#include "core/sim/simulation.h"
#include "core/world/world.h"
#include "tests/bench/frames.h"

#include <QApplication>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <fstream>

namespace sightline::bench {
namespace {

/// Has 1,000 copies of ten boxes, or the same boxes as its own. One more copy and a cutter are there to be dragged.
Document crowdedYard(bool areCopies) {
    Prefab prefab;
    for (int box = 0; box < 10; ++box)
        prefab.objects.push_back({fmt::format("box {}", box), {{.position = {box * 0.5, 1, 0}, .size = {0.4, 2, 2}}}});
    Scene scene{.duration = 1};
    for (int copy = 0; copy < 1000; ++copy)
        scene.copies.push_back(
            {fmt::format("copy {}", copy), {.prefab = "row", .position = glm::ivec3{copy % 25 * 6, 0, copy / 25 * 4}}});
    Document document =
        withCopiesPlaced({}, {.scenes = {{"s", scene}}, .prefabs = {{"row", prefab}}}, CopyEdits::ToPrefab);
    Scene& placed = document.scenes.edit("s");
    placed.copies = areCopies ? placed.copies : Named<PrefabCopy>{};
    placed.copies.push_back({"dragged", {.prefab = "row", .position = {0, 0, -4}}});
    placed.objects.edit("cutter").cuts = true;
    placed.objects.edit("cutter").position = {0, 1, 0};
    return *parseDocument(documentText(document));
}

/// The times are those for which the window's thread is busy before it draws.
TrialResult editingTrial() {
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    std::ofstream{folder.filePath("yard.sightline").toStdString()} << documentText(crowdedYard(false));
    MainWindow window;
    window.show();
    window.files().open(folder.filePath("yard.sightline"));
    QApplication::processEvents();
    OpenDocument& open = window.document();
    const Document start = open.document();
    if (start.scenes.empty())
        return {"  the level did not open", false};
    std::string text = "  ms among 10,000 objects:";
    for (const Path& thing : {Path{"scenes", "s", "objects", "cutter"}, {"scenes", "s", "copies", "dragged"}}) {
        open.select({thing});
        open.beginDrag({});
        std::vector<double> steps(60);
        for (double metres = 0; double& seconds : steps)
            seconds = secondsOf([&] {
                open.dragTo(withThingsTransformed(start, "s", std::array{thing}, {{metres += 0.25, 0, 0}}));
            });
        open.cancelDrag();
        text += fmt::format("\n  a step of dragging one of the {}: {:.1f}", thing.key(2), medianOf(steps) * 1e3);
    }
    Selection all = objectsWhere(start, "s", [](const SceneObject& object) { return !object.cuts; });
    all.resize(10'000);
    const double selecting = secondsOf([&] { open.select(all); });
    const double duplicating = secondsOf([&] {
        const AddedThings added = *withThingsDuplicated(start, "s", all, {0, 3, 0});
        open.apply({}, {added.document, added.things});
    });
    open.markSaved({});
    return {text +
                fmt::format("\n  selecting all: {:.0f}\n  duplicating all: {:.0f}", selecting * 1e3, duplicating * 1e3),
            open.document().scenes[0].value.objects.size() == 20'011};
}

Contender runningOf(bool areCopies) {
    return [document = crowdedYard(areCopies)] { return std::vector{simulate(document, "s")->info().duration}; };
}

} // namespace

void addBlockoutTrials() {
    addTrial("blockout/editing", [] { return withWidgets(editingTrial); });
    addContest("blockout/1000 copies", runningOf(true), "objects placed one by one", runningOf(false));
}

} // namespace sightline::bench
