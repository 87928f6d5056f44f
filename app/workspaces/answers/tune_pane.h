#pragma once

#include "app/run/live_result.h"
#include "core/analysis/checks/tune.h"
#include "core/analysis/explain/explanation.h"

#include <QWidget>

#include <set>

class QLabel;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace sightline {

class CommandPalette;
class ResultTable;

/// Checks to meet and fields that may change, with the values that were found as a change to accept.
class TunePane : public QWidget {
    Q_OBJECT

public:
    explicit TunePane(OpenDocument& document);

    /// Asks for the values that the checks, the fields and the document now call for.
    void follow();
    void rest() { m_tuning.abandonIfBusy(); }
    void draw();
    void reset();
    /// Offers the fields that can change the ticked checks.
    void offerFields();
    void addLikelyFields();

    [[nodiscard]] Explanation explanation() const;

signals:
    void setupChanged();
    void resultsChanged();

private:
    class FieldLine;

    void layOut();
    [[nodiscard]] bool mayChange(const Parameter& parameter) const;
    void addField(const Parameter& parameter);
    void showTicks();
    [[nodiscard]] Tuning::Setup question() const;
    /// It is null unless it answers the question as that now stands.
    [[nodiscard]] std::shared_ptr<const Tuning> tuning() const;
    [[nodiscard]] QString verdict() const;

    OpenDocument& m_open;
    std::set<std::string> m_unticked; ///< A new check is ticked.
    std::vector<FieldLine*> m_lines;
    LiveResult<Tuning::Setup, Tuning> m_tuning;
    QListWidget* m_checks;
    QVBoxLayout* m_fields = nullptr;
    QPushButton* m_add;
    QLabel* m_answer;
    QPushButton* m_accept;
    ResultTable* m_results;
    CommandPalette* m_palette = nullptr;
};

} // namespace sightline
