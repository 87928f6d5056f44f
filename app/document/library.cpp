#include "app/document/library.h"

#include "core/edit/thing_edits.h"
#include "core/io/document_file.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/path/long_route.h"
#include "widgets/common/text.h"

#include <QObject>

namespace sightline {
Document starterDocument() {
    Document starter = withoutEntry(library(), {"scenes", stockScene});
    starter.machines = {};
    starter.attachments = {};
    starter.weapons = {starter.weapons[0]};
    starter.explosives = {starter.explosives[0]};
    starter.characters = {starter.characters[0]};
    return starter;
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
    return *parseDocument(resourceBytes(":/" + name + ".sightline").toStdString());
}

std::vector<Sample> samples() {
    return {{"depot", QObject::tr("Depot"), QObject::tr("Playtest a level with bots.")},
            {"arena", QObject::tr("Arena"), QObject::tr("Time routes, and find a flaw.")},
            {"market", QObject::tr("Market"), QObject::tr("Paint a grid, and step A*.")},
            {"armoury", QObject::tr("Armoury"), QObject::tr("Tune recoil and damage.")},
            {"yard", QObject::tr("Yard"), QObject::tr("Follow a bullet, and play.")},
            {"breach", QObject::tr("Breach"), QObject::tr("Read why a grenade hurt.")},
            {"house", QObject::tr("House"), QObject::tr("Blow in a wall and a floor.")},
            {"sentry", QObject::tr("Sentry"), QObject::tr("Step through a chase.")},
            {"crypt", QObject::tr("Crypt"), QObject::tr("Debug a classic monster.")},
            {"stealth", QObject::tr("Stealth"), QObject::tr("Watch suspicion grow.")},
            {"skirmish", QObject::tr("Skirmish"), QObject::tr("See squads hold and flank.")},
            {"duel", QObject::tr("Duel"), QObject::tr("Ask why a hit was denied.")}};
}

} // namespace sightline
