#pragma once

#include <QWidget>

class QSlider;

namespace sightline {

class NumberBox;

/// A labelled slider for a toolbar, with a box in which any value can be typed.
class NumberSlider : public QWidget {
    Q_OBJECT

public:
    struct Scale {
        double low = 0;
        double high = 1;
        double step = 0.01;
    };
    NumberSlider(const QString& label, const QString& unit, Scale scale);

    /// Neither emits anything.
    void setScale(Scale scale);
    void setNumber(double number);
    [[nodiscard]] bool isHeld() const;

signals:
    void grabbed();
    void changed(double number);
    void released();
    void misread(const QString& reason);

private:
    Scale m_scale;
    QSlider* m_slider;
    NumberBox* m_box;
};

} // namespace sightline
