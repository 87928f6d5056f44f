#pragma once

#include "core/base/named.h"
#include "widgets/common/edit_sink.h"

#include <QWidget>

class QCompleter;
class QLabel;
class QLineEdit;
class QStandardItemModel;

namespace sightline {

/// A line for a guard or an assignment. It offers the names that fit what is being typed, and says under it what is
/// wrong.
class GuardEdit : public QWidget {
    Q_OBJECT

public:
    /// `field` is the guard's or the assignment's, in one of the document's machines.
    GuardEdit(const QString& name, const EditSink& sink, Path field);

    [[nodiscard]] QLineEdit* field() const { return m_field; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void review();
    void offerNames(bool evenForNothing);
    void complete(const QString& name);
    /// Where the name that ends at the cursor begins.
    [[nodiscard]] int wordStart() const;

    [[nodiscard]] Named<double> variables() const;
    [[nodiscard]] bool isAssignment() const { return m_path.position() != nullptr; }

    const EditSink& m_sink;
    Path m_path;
    QLineEdit* m_field;
    QLabel* m_fault;
    QStandardItemModel* m_names;
    QCompleter* m_completer;
};

} // namespace sightline
