#include "app/import/import_preview.h"

#include "app/document/open_document.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QPushButton>

#include <ranges>

namespace sightline {

ImportPreview::ImportPreview(const OpenDocument& document, const QString& name)
    : m_title(yieldingLabel({}, "title")), m_outcome(plainLabel()), m_import(new QPushButton{tr("Import")}) {
    setObjectName("stage");
    setAccessibleName(name);
    hide();
    m_outcome->setWordWrap(true);
    m_outcome->setAccessibleName(tr("Outcome"));
    setRole(m_import, "primary");
    connect(m_import, &QPushButton::clicked, this, &ImportPreview::accept);
    connect(&document, &OpenDocument::loaded, this, &QWidget::hide);
}

void ImportPreview::layOut(QLayout* body, QPushButton* otherButton) {
    auto* cancel = new QPushButton{tr("Cancel")};
    connect(cancel, &QPushButton::clicked, this, &QWidget::hide);
    QHBoxLayout* footer = row(nullptr, {}, 8, {{m_outcome, 1}});
    for (QPushButton* button : {otherButton, cancel, m_import})
        if (button)
            footer->addWidget(button, 0, Qt::AlignBottom);
    column(this, {14, 12, 14, 12}, 8, {m_title, {body, 1}, footer});
}

void ImportPreview::present(const QString& title) {
    m_title->setText(title);
    show();
    raise();
    m_import->setFocus();
}

void ImportPreview::showOutcome(QString summary, std::span<const std::string> warnings) {
    constexpr std::size_t mostShown = 2;
    for (const std::string& warning : warnings | std::views::take(mostShown))
        summary += '\n' + qt(warning);
    if (warnings.size() > mostShown)
        summary += tr(" (and %1 more)").arg(warnings.size() - mostShown);
    m_import->setEnabled(true);
    setRole(m_outcome, warnings.empty() ? "dim" : "warning");
    m_outcome->setText(summary);
}

void ImportPreview::showRefusal(const Error& error) {
    m_import->setEnabled(false);
    setRole(m_outcome, "error");
    m_outcome->setText(qt(error.message()));
}

} // namespace sightline
