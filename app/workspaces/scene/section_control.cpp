#include "app/workspaces/scene/section_control.h"

#include "app/run/scene_playback.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_slider.h"
#include "widgets/scene/layers/object_painter.h"
#include "widgets/scene/picking.h"

namespace sightline {
namespace {

constexpr double sectionOverFloor = 2;

/// Just over the head of someone who stands beside the selected actor or charge, the first actor, or at height 0.
double likelyHeight(const SceneFrame& frame) {
    const Scene& scene = frame.scene();
    Vec3 place = scene.actors.empty() ? Vec3{0} : scene.actors[0].value.position;
    if (const Actor* actor = scene.actors.find(frame.onlySelected("actors")))
        place = actor->position;
    if (const Charge* charge = scene.charges.find(frame.onlySelected("charges")))
        place = pickSurface(frame, {charge->position, -worldUp}).value_or(Pick{.point = charge->position}).point;
    return snapped(place.y + sectionOverFloor, 0.05);
}

/// Just over the head of someone who stands among the selected objects, if one of them is a roof above that.
std::optional<double> heightUnderSelectedRoof(const SceneFrame& frame) {
    double floor = infinity;
    double roof = -infinity;
    for (const std::size_t object : frame.selectedObjects()) {
        const Cutaway::Cut cut = cutOf(frame, object);
        if (const Solid* solid = frame.world->solid(object); solid && !cut.hasFaces && cut.ceiling == infinity) {
            floor = std::min(floor, solid->bounds().low.y);
            const SceneObject& fields = frame.level->fieldsOf(object);
            roof = std::max(roof, fields.shape == Shape::Room ? solid->bounds().high.y - fields.thickness
                                                              : solid->bounds().low.y);
        }
    }
    return roof > floor + sectionOverFloor ? std::optional{snapped(floor + sectionOverFloor, 0.05)} : std::nullopt;
}

} // namespace

SectionControl::SectionControl(const ScenePlayback& player, CommandList& commands)
    : m_bar(floatingBar()), m_seeInside(textButton(tr("See inside"), "link")),
      m_slider(new NumberSlider{tr("Cut at"), "m", {}}),
      m_toggle(commands.addToggle(
          {tr("Section"), "section", {Qt::Key_X}, tr("Cut away all above a height, to see under roofs.")}, false,
          [this, &player](bool isOn) { setHeight(isOn ? likelyHeight(player.frame()) : 0); })) {
    m_bar->layout()->addWidget(m_slider);
    m_bar->layout()->addWidget(m_seeInside);
    m_bar->hide();
    connect(m_seeInside, &QToolButton::clicked, this, [this] {
        m_toggle->setChecked(true);
        setHeight(m_roomHeight.value_or(m_height));
    });
    connect(m_slider, &NumberSlider::changed, this, &SectionControl::setHeight);
}

void SectionControl::reflect(const SceneFrame& frame) {
    Bounds bounds = frame.world->bounds();
    bounds.include({Vec3{0}, worldUp * 3.0});
    m_slider->setScale({std::max(bounds.low.y, -1e4), std::min(bounds.high.y, 1e4) + 0.1, 0.05});
    m_slider->setNumber(m_height);
    m_roomHeight = heightUnderSelectedRoof(frame);
    const bool isOn = m_toggle->isChecked();
    m_slider->setVisible(isOn);
    m_seeInside->setVisible(!isOn);
    m_bar->setVisible(isOn || m_roomHeight);
}

void SectionControl::restore(double height) {
    const QSignalBlocker quiet{this};
    m_toggle->setChecked(height < infinity);
    m_height = height < infinity ? height : 0;
}

void SectionControl::setHeight(double height) {
    m_height = height;
    emit changed();
}

} // namespace sightline
