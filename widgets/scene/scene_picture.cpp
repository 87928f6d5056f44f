#include "widgets/scene/scene_picture.h"

#include "widgets/scene/layers/flight_layer.h"
#include "widgets/scene/layers/link_layer.h"
#include "widgets/scene/layers/route_layer.h"
#include "widgets/scene/layers/sights.h"
#include "widgets/scene/tools/throwing.h"

namespace sightline {

DrawList pictureOf(const Stage& stage, Backdrop& backdrop) {
    DrawList list{backdrop.of(stage)};
    list.symbols = list.backdrop->symbols;
    addBlastMap(list, stage);
    addHeatMap(list, stage);
    addWeather(list, stage);
    addWalkways(list, stage);
    addNavmesh(list, stage);
    addLinks(list, stage);
    addThoughts(list, stage);
    addThings(list, stage);
    addMarkers(list, stage);
    addPickups(list, stage);
    addRoutes(list, stage);
    addRouteSearch(list, stage);
    addPatrol(list, stage);
    addWreckage(list, stage);
    if (stage.run)
        addAftermath(list, stage);
    if (stage.blastStage)
        addBlastStage(list, stage);
    else if (stage.run)
        addRays(list, stage);
    if (stage.shot && !stage.blastStage)
        addFlight(list, stage);
    if (stage.showsGhostActors)
        addRivalActors(list, stage);
    if (stage.isTraced()) {
        addTraceMarks(list, stage);
        return list;
    }
    addThrowArcs(list, stage);
    if (stage.overlays.aim)
        addAim(list, stage);
    addHitMarks(list, stage);
    return list;
}

} // namespace sightline
