#include "widgets/common/number_slider.h"

#include "core/base/math.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace sightline {
namespace {

/// Goes to where it is pressed, and takes the wheel only while it has the focus.
class DirectSlider final : public QSlider {
public:
    DirectSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        setSliderDown(event->button() == Qt::LeftButton);
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int handle = 12;
        if (isSliderDown())
            setValue(
                QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2, width() - handle));
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus())
            QSlider::wheelEvent(event);
    }
};

} // namespace

NumberSlider::NumberSlider(const QString& label, const QString& unit, Scale scale)
    : m_slider(new DirectSlider), m_box(new NumberBox{label, 1, unit}) {
    m_slider->setAccessibleName(label);
    m_slider->setFixedWidth(110);
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_box->setFixedWidth(unit.isEmpty() ? 76 : 62);
    setScale(scale);
    row(this, {4, 0, 6, 0}, 8, {plainLabel(label, "dim"), m_slider, m_box});
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_slider, &QSlider::sliderPressed, this, &NumberSlider::grabbed);
    connect(m_slider, &QSlider::sliderReleased, this, &NumberSlider::released);
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int notch) { emit changed(snapped(notch * m_scale.step, m_scale.step)); });
    connect(m_box, &NumberBox::entered, this, [this](int /*part*/, double number) { emit changed(number); });
    connect(m_box, &NumberBox::misread, this, &NumberSlider::misread);
}

void NumberSlider::setScale(Scale scale) {
    const QSignalBlocker quiet{m_slider};
    m_scale = scale;
    m_slider->setRange(qRound(scale.low / scale.step), qRound(scale.high / scale.step));
    m_box->setStep(scale.step);
}

void NumberSlider::setNumber(double number) {
    const QSignalBlocker quiet{m_slider};
    m_slider->setValue(qRound(std::clamp(number, m_scale.low, m_scale.high) / m_scale.step));
    m_box->setNumber(number);
}

bool NumberSlider::isHeld() const {
    return m_slider->isSliderDown();
}

} // namespace sightline
