#pragma once

#include "core/analysis/replay/scene_run.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace sightline {

class ResultTable;

/// A run's notable events, a row for each, with a filter by words, kind and actor.
class EventList : public QWidget {
    Q_OBJECT
public:
    EventList();

    /// May be null.
    void setRun(const std::shared_ptr<const SceneRun>& run);
    /// Marks the last row that is no later than a place among the notable events.
    void mark(std::optional<std::size_t> notable);

signals:
    void chosen(EventId event);

private:
    void offerChoices();
    /// Tests the events from `m_tested` on, and shows those that pass.
    void showRows();
    [[nodiscard]] bool isFiltered() const;
    [[nodiscard]] std::span<const EventId> shown() const;

    std::shared_ptr<const SceneRun> m_run;
    AppendOnlyVector<EventId> m_passed;
    std::size_t m_tested = 0;
    QLineEdit* m_words;
    QComboBox* m_kind;
    QComboBox* m_actor;
    QLabel* m_count;
    ResultTable* m_table;
};

} // namespace sightline
