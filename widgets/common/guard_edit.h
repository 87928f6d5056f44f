#pragma once

#include "core/base/named.h"

#include <QWidget>

#include <functional>

class QCompleter;
class QLabel;
class QLineEdit;
class QStandardItemModel;

namespace sightline {

/// A line for a guard. It offers the names that fit what is being typed, and says under it what is wrong.
class GuardEdit : public QWidget {
    Q_OBJECT

public:
    /// `variables` gives the characters' names that a guard may use.
    GuardEdit(const QString& name, std::function<Named<double>()> variables);

    [[nodiscard]] QLineEdit* field() const { return m_field; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void review();
    void offerNames(bool evenForNothing);
    void complete(const QString& name);
    /// Where the name that ends at the cursor begins.
    [[nodiscard]] int wordStart() const;

    std::function<Named<double>()> m_variables;
    QLineEdit* m_field;
    QLabel* m_fault;
    QStandardItemModel* m_names;
    QCompleter* m_completer;
};

} // namespace sightline
