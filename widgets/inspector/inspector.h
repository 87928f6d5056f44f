#pragma once

#include "core/model/problems.h"
#include "widgets/inspector/inspector_rows.h"

#include <QWidget>

#include <set>

class QFormLayout;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace sightline {

class FieldRow;

/// A read-only line about the selected thing at the playhead.
struct InfoRow {
    QString label;
    QString value;
};

/// The fields of any things. It knows none of their types: all comes from the fields' descriptions.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(EditSink& sink);

    /// Shows those of `things` that are of the first one's kind. An empty path is the document itself.
    void inspect(const Selection& things);
    void setProblems(std::span<const Problem> problems);
    void setFacts(std::span<const InfoRow> facts);
    /// Also gives up the room that is kept for facts which may come back.
    void dropFacts();
    /// Unfolds, scrolls to and highlights a field of what is shown, or the nearest row above it.
    void reveal(const Path& field);
    void beginRename();

signals:
    /// The designer has finished with a field, and the keys should go back to the view.
    void entered();

private:
    [[nodiscard]] std::string_view kindShown() const;
    void showRows();
    void rebuildRows(const std::vector<InspectorRow>& rows);
    void showUses();
    [[nodiscard]] FieldRow* rowNearest(const Path& field) const;

    EditSink& m_sink;
    Selection m_things{Path{}};
    Selection m_factsAreOf;
    std::vector<Problem> m_problems;
    std::vector<std::pair<Path, QString>> m_uses; ///< With their captions.
    std::vector<FieldRow*> m_rows;
    QLineEdit* m_name;
    QLabel* m_noun;
    QScrollArea* m_scroll;
    QVBoxLayout* m_fields;
    QToolButton* m_more;
    std::set<std::string_view> m_unfoldedKinds; ///< The nouns of those whose rare fields are shown.
    QWidget* m_factsBox;
    QFormLayout* m_facts;
    QWidget* m_usesBox;
};

} // namespace sightline
