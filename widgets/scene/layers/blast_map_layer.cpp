#include "widgets/common/text.h"
#include "widgets/scene/layers/object_painter.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {

std::array<DamageBand, 3> damageBands(double lethal) {
    return {{{lethal, faded(theme().harm, 0.52), QObject::tr("lethal")},
             {lethal / 2, faded(theme().reduced, 0.42), QObject::tr("%1 or more").arg(numberText(lethal / 2, 1))},
             {0, faded(theme().reduced, 0.16), QObject::tr("less")}}};
}

void addBlastMap(DrawList& list, const SceneFrame& frame) {
    if (!frame.map)
        return;
    const auto bands = damageBands(frame.map->request.setup.lethal);
    list.sheets.reserve(2 * frame.map->spots.size());
    // The last band takes whatever the others do not.
    for (const FloorSpot& spot : frame.map->spots)
        if (const double opacity = mapOpacityAt(frame, spot); opacity > 0)
            list.addTile(
                spot.position, spot.normal, frame.map->cellSize,
                faded(std::find_if(bands.begin(), bands.end() - 1,
                                   [&](const DamageBand& band) { return spot.value >= band.least - tolerance; })
                          ->color,
                      opacity));
}

} // namespace sightline
