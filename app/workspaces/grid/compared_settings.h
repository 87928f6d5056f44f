#pragma once

#include "core/model/grid.h"

#include <QFrame>

class QComboBox;

namespace sightline {

class EditSink;
class NumberBox;

/// A bar with the search settings that a grid's own are compared with. What has not been set here follows the grid.
class ComparedSettings : public QFrame {
    Q_OBJECT
public:
    explicit ComparedSettings(EditSink& sink);

    /// Starts again, with another heuristic than the grid's.
    void begin(const Grid& grid);
    /// The grid under these settings, which the bar then shows.
    Grid apply(Grid grid);

signals:
    void changed();
    /// The grid should take these settings.
    void adopted();

private:
    NumberBox* addNumber(EditSink& sink, const QString& name, std::optional<double>& setting, double least);

    std::optional<Heuristic> m_heuristic;
    std::optional<DiagonalRule> m_rule;
    std::optional<double> m_weight;
    std::optional<double> m_diagonal;
    QComboBox* m_heuristicChoice;
    QComboBox* m_ruleChoice;
    NumberBox* m_weightBox = nullptr;
    NumberBox* m_diagonalBox = nullptr;
};

/// "tight × 2 · diagonal 1.41, both free".
QString settingsTitle(const Grid& grid);

} // namespace sightline
