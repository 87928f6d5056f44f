#pragma once

#include "core/analysis/explain/explanation.h"

#include <QScrollArea>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace sightline {

/// An explanation as a chain of lines. Each line is a button that leads to its field.
class WhyPanel : public QScrollArea {
    Q_OBJECT

public:
    WhyPanel();

    /// `prompt` says what to click while the explanation is empty.
    void setExplanation(Explanation explanation, const QString& prompt);
    /// A small button beside the heading.
    void addButton(QWidget* button);
    void focusFirstLine();
    [[nodiscard]] const Explanation& explanation() const { return m_explanation; }

signals:
    void fieldChosen(const sightline::Path& field);

private:
    class Line;
    Explanation m_explanation;
    QHBoxLayout* m_heading;
    QLabel* m_title;
    QVBoxLayout* m_chain;
    std::vector<Line*> m_lines; ///< Reused, since the explanation changes with every tick of a playback.
};

} // namespace sightline
