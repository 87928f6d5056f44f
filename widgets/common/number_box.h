#pragma once

#include <QFrame>

class QLineEdit;

namespace sightline {

/// One to three numbers and their unit, in one box. It takes a decimal point or a decimal comma, and steps with the
/// arrow keys, and with the wheel only while it has the focus.
class NumberBox : public QFrame {
    Q_OBJECT

public:
    NumberBox(const QString& name, int parts, const QString& unit);

    /// With no numbers, `placeholder` says why there are none.
    void setNumbers(std::span<const double> numbers, const QString& placeholder = {});
    void setNumber(double number) { setNumbers({&number, 1}); }
    void setStep(double step) { m_step = step; }

signals:
    void entered(int part, double number);
    void cleared();
    /// What was typed is not a number. The box has gone back to what it held.
    void misread(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commit(int part);
    void nudge(int part, int steps);
    void restore();

    QList<QLineEdit*> m_parts;
    QList<double> m_numbers;
    double m_step = 1;
};

/// Makes Undo and Redo reach the document while a field has the focus but no typing, and Esc drop what was typed.
void shareKeysWithDocument(QLineEdit* field);

} // namespace sightline
