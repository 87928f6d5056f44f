#pragma once

#include "core/analysis/checks/sweep.h"

#include <QWidget>

class QPushButton;

namespace sightline {

class CommandPalette;
class NumberBox;
class OpenDocument;

/// A field to vary, and from what to what.
class SweepAxisRow : public QWidget {
    Q_OBJECT

public:
    /// Its controls are named after `label`. An optional one starts with no field, and can go back to none.
    SweepAxisRow(OpenDocument& document, const QString& label, bool isOptional);

    /// Keeps its field if that can change the check. Otherwise it takes the likeliest, or if it is optional none.
    void follow(const Check& check);
    /// Takes the likeliest field that is not of the same name as `other`'s.
    void takeAnother(const SweepAxisRow& other);
    void reset();
    void showSteps(bool shown);

    [[nodiscard]] const std::optional<SweepAxis>& axis() const { return m_axis; }

signals:
    void changed();

private:
    void offerFields();
    void take(std::optional<Parameter> parameter);
    void showAxis();

    static constexpr int fieldWidth = 300;

    OpenDocument& m_open;
    bool m_isOptional;
    std::optional<Check> m_check;
    std::optional<SweepAxis> m_axis;
    std::vector<Path> m_favoured; ///< The objects last selected, whose fields are offered too.
    QPushButton* m_field;
    QWidget* m_numbers;
    NumberBox* m_from;
    NumberBox* m_to;
    NumberBox* m_steps;
    CommandPalette* m_palette = nullptr;
};

} // namespace sightline
