#include "app/workspaces/scene/view_menus.h"

#include "widgets/scene/tools/tools.h"

#include <QMenu>

namespace sightline {

QList<QAction*> addOverlayMenus(CommandList& commands, Overlays& overlays, const std::function<void()>& changed) {
    const auto add = [&](const CommandSpec& command, bool Overlays::*overlay) {
        commands.addToggle(command, overlays.*overlay, [&overlays, overlay, changed](bool on) {
            overlays.*overlay = on;
            changed();
        });
    };
    QAction* shown = commands.addMenu({QObject::tr("Overlays"), "overlays"}, [&] {
        add({QObject::tr("Blast map of the selected charge"), {}, {Qt::Key_G}}, &Overlays::blastMap);
        add({QObject::tr("Reverse map: what would kill the selected actor"), {}, {Qt::Key_K}}, &Overlays::killMap);
        commands.addSeparator();
        add({QObject::tr("Colour a picked shot by damage, not speed")}, &Overlays::pathByDamage);
        add({QObject::tr("Debris and shrapnel holes")}, &Overlays::debris);
        add({QObject::tr("Weather")}, &Overlays::weather);
        add({QObject::tr("View cones")}, &Overlays::viewCones);
        add({QObject::tr("Paths")}, &Overlays::paths);
        add({QObject::tr("Noise")}, &Overlays::noise);
        add({QObject::tr("Places that a thinker scores")}, &Overlays::places);
        add({QObject::tr("Third-person aim of the selected actor")}, &Overlays::aim);
        commands.addSeparator();
        add({QObject::tr("Routes")}, &Overlays::routes);
        add({QObject::tr("Walkable floor")}, &Overlays::navmesh);
        add({QObject::tr("Walk grid")}, &Overlays::grid);
    });
    QAction* rays = commands.addMenu({QObject::tr("Rays"), "rays"}, [&] {
        add({QObject::tr("Blast rays")}, &Overlays::blastRays);
        add({QObject::tr("Shot rays")}, &Overlays::shotRays);
        add({QObject::tr("Sight rays")}, &Overlays::sightRays);
        commands.addSeparator();
        add({QObject::tr("Rays that reached")}, &Overlays::reachedRays);
        add({QObject::tr("Rays that were reduced")}, &Overlays::reducedRays);
        add({QObject::tr("Rays that were stopped")}, &Overlays::stoppedRays);
        commands.addSeparator();
        add({QObject::tr("Sight and noise of every actor")}, &Overlays::sensesOfAll);
        add({QObject::tr("Only rays from or to the selection")}, &Overlays::onlyRaysOfSelected);
    });
    return {shown, rays};
}

QAction* addSnapMenu(CommandList& commands, Snapping& snapping, const std::function<void()>& changed) {
    static constexpr std::array steps{0.05, 0.1, 0.25, 0.5, 1.0};
    QStringList names;
    for (const double step : steps)
        names << QObject::tr("Snap %1 m").arg(step);
    const CommandSpec off{QObject::tr("Snap off"),
                          "snap",
                          {},
                          QObject::tr("Keep to a step, to faces that are near, and to 15°. Ctrl does the opposite.")};
    QAction* menu = commands.addChoices(off, names, [&snapping, changed](std::size_t choice) {
        snapping = {choice > 0, choice > 0 ? steps.at(choice - 1) : snapping.step};
        changed();
    });
    QAction* usual = menu->menu()->actions().at(1 + std::ranges::find(steps, snapping.step) - steps.begin());
    usual->setChecked(true);
    menu->setText(usual->text());
    // The toolbar has room only for the step.
    const auto shorten = [menu](const QAction* choice) { menu->setIconText(choice->text().section(' ', 1)); };
    QObject::connect(menu->menu(), &QMenu::triggered, menu, shorten);
    shorten(usual);
    snapping.isOn = true;
    return menu;
}

} // namespace sightline
