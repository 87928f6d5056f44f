#include "app/import/mesh_locator.h"

#include "app/document/open_document.h"
#include "core/edit/scene_edits.h"
#include "core/formats/levels/level_import.h"

#include <QFileDialog>

namespace sightline {

void locateMeshFile(OpenDocument& open, const Path& object, QWidget* window) {
    const std::string& scene = object.key(1);
    const std::string old = open.document().scenes.findOrDefault(scene).objects.findOrDefault(object.name()).file;
    const std::filesystem::path chosen = QFileDialog::getOpenFileName(window, QObject::tr("Locate the mesh file"), {},
                                                                      QObject::tr("Meshes (*.gltf *.glb *.obj *.fbx)"))
                                             .toStdU16String();
    if (chosen.empty())
        return;
    Document document = open.document();
    const std::string name = holdMesh(document, open.meshes().fetch(folderOf(chosen) / chosen.filename()));
    if (const auto& missing = open.document().meshes.findOrDefault(old))
        document = withSourceMoved(document, missing->location, document.meshes.at(name)->location);
    const Selection users = objectsWhere(
        document, scene, [&](const SceneObject& each) { return each.shape == Shape::Mesh && each.file == old; });
    open.apply(QObject::tr("Locate a mesh file"),
               withObjectsEdited(std::move(document), scene, users, [&](SceneObject& each) { each.file = name; }));
}

} // namespace sightline
