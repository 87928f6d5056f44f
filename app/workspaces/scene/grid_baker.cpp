#include "app/workspaces/scene/grid_baker.h"

#include "app/run/scene_playback.h"
#include "core/edit/thing_edits.h"
#include "core/world/bake.h"
#include "widgets/common/text.h"

namespace sightline {

GridBaker::GridBaker(OpenDocument& document, const ScenePlayback& player)
    : m_open(document), m_player(player), m_worker(document.workload()) {
    // What is being baked is of a document that is no longer there.
    for (const auto change : {&OpenDocument::editBegan, &OpenDocument::wentBack, &OpenDocument::loaded})
        connect(&document, change, &m_worker, &Worker::cancel);
    connect(&document.workload(), &Workload::cancelled, &m_worker, &Worker::cancel);
}

void GridBaker::bakeAgain(const std::string& grid, const std::string& character) {
    if (const Grid* found = m_open.document().grids.find(grid))
        bake(grid, *found, character);
}

void GridBaker::bakeNew(double height, const std::string& character) {
    bake(freeName(m_open.document(), {"grids"}, m_player.sceneName() + " floor"),
         gridOver(*m_player.frame().world, height), character);
}

void GridBaker::bake(const std::string& name, Grid grid, const std::string& character) {
    if (const auto problem = m_player.stoppedBy(); problem && problem->path.key(2) != "grids")
        return m_open.refuse(tr("First mend the scene: %1").arg(qt(problem->cause)));
    m_worker.submit([this, name, scene = m_player.sceneName(), grid = std::move(grid), world = m_player.frame().world,
                     meshes = m_open.document().meshes, character,
                     body = m_open.document().characters.findOrDefault(character)](const std::stop_token& stop) {
        return [this, name, scene, character, done = bakedInScene({name, grid}, world, meshes, body, stop)] {
            Document document = withGridInScene(m_open.document(), scene, name);
            const bool isNew = !document.grids.find(name);
            document.grids.edit(name) = isNew ? croppedToFloor(done) : done;
            const bool hasChanged = document != m_open.document();
            document.grids.edit(name).baked = Baking{.character = document.characters.find(character) ? character : ""};
            m_open.replace(tr("Bake"), std::move(document));
            emit baked(name, hasChanged);
        };
    });
}

Document withGridInScene(Document document, const std::string& scene, const std::string& grid) {
    if (std::ranges::count(document.scenes.at(scene).grids, grid) == 0)
        document.scenes.edit(scene).grids.push_back(grid);
    return document;
}

} // namespace sightline
