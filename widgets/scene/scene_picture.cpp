#include "widgets/scene/scene_picture.h"

#include "widgets/scene/layers/flight_layer.h"
#include "widgets/scene/layers/route_layer.h"
#include "widgets/scene/layers/sights.h"

namespace sightline {

DrawList pictureOf(const SceneFrame& frame, Backdrop& backdrop) {
    DrawList list{backdrop.of(frame)};
    list.symbols = list.backdrop->symbols;
    addBlastMap(list, frame);
    addHeatMap(list, frame);
    addWeather(list, frame);
    addWalkways(list, frame);
    addNavmesh(list, frame);
    addLinks(list, frame);
    addThoughts(list, frame);
    addThings(list, frame);
    addMarkers(list, frame);
    addPickups(list, frame);
    addRoutes(list, frame);
    addRouteSearch(list, frame);
    addPatrol(list, frame);
    addWreckage(list, frame);
    if (frame.run)
        addAftermath(list, frame);
    if (frame.blastStage)
        addBlastStage(list, frame);
    else if (frame.run)
        addRays(list, frame);
    if (frame.shot && !frame.blastStage)
        addFlight(list, frame);
    if (frame.showsGhostActors)
        addComparedActors(list, frame);
    if (frame.isTraced()) {
        addTraceMarks(list, frame);
        return list;
    }
    addThrowArcs(list, frame);
    if (frame.overlays.aim)
        addAim(list, frame);
    addHitMarks(list, frame);
    return list;
}

} // namespace sightline
