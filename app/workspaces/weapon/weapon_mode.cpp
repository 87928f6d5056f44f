#include "app/workspaces/weapon/weapon_mode.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/number_slider.h"

#include <QWidgetAction>

namespace sightline {

void WeaponMode::addTool(QWidget* control) {
    auto* holder = new QWidgetAction{this};
    holder->setDefaultWidget(control);
    m_tools << holder;
}

void WeaponMode::addLine() {
    m_tools.emplace_back(new QAction{this})->setSeparator(true);
}

NumberBox* WeaponMode::addNumber(const QString& label, const QString& unit, std::function<void(double)> entered) {
    auto* box = new NumberBox{label, 1, unit};
    box->setFixedWidth(unit.isEmpty() ? 52 : 72);
    addTool(plainLabel(label, "dim"));
    addTool(box);
    connect(box, &NumberBox::misread, &m_setup.open(), &OpenDocument::refuse);
    connect(box, &NumberBox::entered, this,
            [entered = std::move(entered)](int /*part*/, double number) { entered(number); });
    return box;
}

void WeaponMode::addRangeSlider() {
    auto* slider = new NumberSlider{tr("Range"), "m", {.low = 1, .high = 100, .step = 1}};
    slider->setNumber(m_setup.range());
    addTool(slider);
    connect(slider, &NumberSlider::changed, &m_setup, &WeaponSetup::setRange);
    connect(slider, &NumberSlider::misread, &m_setup.open(), &OpenDocument::refuse);
    connect(&m_setup, &WeaponSetup::setupChanged, slider, [this, slider] { slider->setNumber(m_setup.range()); });
}

} // namespace sightline
