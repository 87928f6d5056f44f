#pragma once

#include "core/analysis/playtest/playtest.h"
#include "core/analysis/playtest/timings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace sightline {

class ResultTable;

/// The findings over the timings, beside a playtest's view.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    LevelPanel();

    /// Each takes null for none.
    void showFindings(const std::shared_ptr<const Playtest>& playtest, bool isStale);
    void showTimings(std::shared_ptr<const Timings> timings, std::shared_ptr<const Timings> before);

signals:
    void findingChosen(const sightline::Finding& finding);
    void wayChosen(const std::string& from, const std::string& to);
    void contactChosen(const sightline::Contact& contact);

private:
    /// A column of the timings: a spawn, or the nearest of a team's. An empty name stands for the nearest of all.
    [[nodiscard]] std::vector<std::string> starts() const;
    void fillTimings();
    void chooseTiming(std::size_t index, std::size_t part);

    std::vector<Finding> m_listed;
    std::shared_ptr<const Timings> m_timings;
    std::shared_ptr<const Timings> m_before;
    std::vector<std::string> m_places; ///< By row, after that of the first contact.
    QLabel* m_findingsTitle;
    QListWidget* m_findings;
    QComboBox* m_from;
    ResultTable* m_table;
};

} // namespace sightline
