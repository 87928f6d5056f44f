#include "widgets/inspector/curve_field.h"

#include "core/edit/curve_edits.h"
#include "core/model/schema/access.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"
#include "widgets/plot/curve_editor.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {

CurveField::CurveField(EditSink& sink) : m_sink(sink), m_plot(new CurveEditor{sink, CurveEditor::Size::Small}) {
    m_plot->setFixedHeight(124);
    column(this, {}, 3)->addWidget(m_plot);
}

void CurveField::showCurve(const Property& property) {
    m_field = property.path;
    const Curve curve = curveAt(m_sink.document(), m_field);
    // A curve beside a radius is read no farther than that.
    const Value radius = valueAt(m_sink.document(), m_field.parent() / "radius").value_or(Value{10});
    m_plot->setContent({.field = m_field,
                        .curve = curve,
                        .span = std::max(*radius.number(), curve.keys.back().x),
                        .color = thingColor(m_sink.document(), m_field.parent())});

    constexpr std::size_t mostBoxes = 32;
    while (m_keys.size() < std::min(curve.keys.size(), mostBoxes))
        addKeyBox();
    for (std::size_t key = 0; key < m_keys.size(); ++key) {
        m_keys[key]->setVisible(key < curve.keys.size());
        if (key < curve.keys.size())
            m_keys[key]->setNumbers(std::array{curve.keys[key].x, curve.keys[key].y});
    }
}

void CurveField::addKeyBox() {
    const std::size_t key = m_keys.size();
    NumberBox* box =
        m_keys.emplace_back(new NumberBox{tr("Key %1").arg(key + 1), 2, tr("m, %1").arg(qt(m_field.name()))});
    layout()->addWidget(box);
    connect(box, &NumberBox::misread, this, [this](const QString& reason) { m_sink.refuse(reason); });
    connect(box, &NumberBox::entered, this, [this, key](int part, double number) {
        const Curve curve = curveAt(m_sink.document(), m_field);
        if (key >= curve.keys.size())
            return;
        Vec2 place{curve.keys[key].x, curve.keys[key].y};
        place[part] = number;
        m_sink.apply(tr("Move key"), withCurve(m_sink.document(), m_field, withKeyMoved(curve, key, place)));
    });
}

} // namespace sightline
