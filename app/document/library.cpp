#include "app/document/library.h"

#include "core/edit/thing_edits.h"
#include "core/io/document_file.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/path/long_route.h"
#include "widgets/common/text.h"

#include <QObject>

namespace sightline {
namespace {

Document builtIn(const QString& path) {
    return *parseDocument(resourceBytes(path).toStdString());
}

} // namespace

const Document& library() {
    static const Document document = builtIn(":/library.sightline");
    return document;
}

Document starterDocument() {
    Document starter = withoutEntry(library(), {"scenes", prefabScene});
    starter.machines = {};
    starter.attachments = {};
    starter.weapons = {starter.weapons[0]};
    starter.explosives = {starter.explosives[0]};
    return withoutEntry(std::move(starter), {"characters", "guard"});
}

AddedThings withStock(Document document, const std::string& table) {
    return borrowed(std::move(document), library(), {table, namesIn(library(), {table}).front()}, {table});
}

Document withRoutesToWatch(const AddedThings& imported) {
    Document document = imported.document;
    for (const Path& thing : imported.things)
        if (const Grid& grid = imported.document.grids.at(thing.name()); grid.routes.empty())
            document.grids.edit(thing.name()).routes.edit("across") = longRoute(grid);
    return document;
}

Document Sample::document() const {
    return builtIn(":/" + name + ".sightline");
}

std::vector<Sample> samples() {
    return {{"arena", QObject::tr("Arena"), QObject::tr("Time the routes through a level.")},
            {"market", QObject::tr("Market"), QObject::tr("Paint a grid, and step A* through it.")},
            {"armoury", QObject::tr("Armoury"), QObject::tr("Tune recoil and time to kill.")},
            {"yard", QObject::tr("Yard"), QObject::tr("Follow a bullet, lob a grenade, play.")},
            {"breach", QObject::tr("Breach"), QObject::tr("Move a grenade, and read why it hurt.")},
            {"house", QObject::tr("House"), QObject::tr("Blow in a wall, and then a floor.")},
            {"sentry", QObject::tr("Sentry"), QObject::tr("Step a guard through a chase.")},
            {"crypt", QObject::tr("Crypt"), QObject::tr("Debug the classic monster.")},
            {"stealth", QObject::tr("Stealth"), QObject::tr("See which footsteps a patrol hears.")},
            {"duel", QObject::tr("Duel"), QObject::tr("Ask why a hit did not count.")}};
}

} // namespace sightline
