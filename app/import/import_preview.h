#pragma once

#include "core/base/result.h"
#include "core/model/path.h"

#include <QFrame>

#include <span>

class QLabel;
class QPushButton;

namespace sightline {

class OpenDocument;

/// Covers the view with what a file would add. Nothing changes until Import is pressed.
class ImportPreview : public QFrame {
    Q_OBJECT

signals:
    void imported(const sightline::Path& firstThing);

protected:
    ImportPreview(const OpenDocument& document, const QString& name);

    /// `body` goes under the title and over the buttons, of which `otherButton` is the first if there is one.
    void layOut(QLayout* body, QPushButton* otherButton = nullptr);
    void present(const QString& title);
    /// What the import will do, over the first of its warnings.
    void showOutcome(QString summary, std::span<const std::string> warnings);
    void showRefusal(const Error& error);
    virtual void accept() = 0;

private:
    QLabel* m_title;
    QLabel* m_outcome;
    QPushButton* m_import;
};

} // namespace sightline
