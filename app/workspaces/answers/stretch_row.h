#pragma once

#include "core/analysis/checks/sweep.h"

#include <QWidget>

class QPushButton;

namespace sightline {

class Finder;
class NumberBox;
class OpenDocument;

/// A field to vary, and from what to what.
class StretchRow : public QWidget {
    Q_OBJECT

public:
    /// Its controls are named after `label`. An optional one starts with no field, and can go back to none.
    StretchRow(OpenDocument& document, const QString& label, bool isOptional);

    /// Keeps its field if that can change the check. Otherwise it takes the likeliest, or if it is optional none.
    void follow(const Check& check);
    /// Takes the likeliest field that is not of the same name as `other`'s.
    void takeAnother(const StretchRow& other);
    void reset();
    void showSteps(bool shown);

    [[nodiscard]] const std::optional<Stretch>& stretch() const { return m_stretch; }

signals:
    void changed();

private:
    void offerFields();
    void take(std::optional<Knob> knob);
    void showStretch();

    static constexpr int fieldWidth = 300;

    OpenDocument& m_open;
    bool m_isOptional;
    std::optional<Check> m_check;
    std::optional<Stretch> m_stretch;
    std::vector<Path> m_favoured; ///< The objects last selected, whose fields are offered too.
    QPushButton* m_field;
    QWidget* m_numbers;
    NumberBox* m_from;
    NumberBox* m_to;
    NumberBox* m_steps;
    Finder* m_finder = nullptr;
};

} // namespace sightline
