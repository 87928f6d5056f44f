#include "widgets/why/why_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>

namespace sightline {

class WhyPanel::Line final : public QAbstractButton {
public:
    Line() {
        QSizePolicy policy{QSizePolicy::Ignored, QSizePolicy::Minimum};
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    void setReason(const Reason& reason, bool isFirst, bool isLast) {
        m_reason = reason;
        m_isFirst = isFirst;
        m_isLast = isLast;
        setAccessibleName(qt(reason.text));
        setAccessibleDescription(qt(reason.value));
        setToolTip(reason.field.empty() ? QString{} : plainTip(tr("Go to %1").arg(qt(reason.field.text()))));
        setCursor(reason.field.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        updateGeometry();
        update();
    }

    [[nodiscard]] const Path& field() const { return m_reason.field; }

    [[nodiscard]] int heightForWidth(int width) const override {
        const QRect room{0, 0, width - indent - valueWidth(width) - 16, 1000};
        return QFontMetrics{uiFont()}.boundingRect(room, Qt::TextWordWrap, qt(m_reason.text)).height() + 2 * padding;
    }
    [[nodiscard]] QSize sizeHint() const override { return {200, 2 * middle}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        if ((underMouse() || hasFocus()) && !m_reason.field.empty())
            fillRounded(painter, rect(), 4, theme().raised);
        const QColor color = theme().of(m_reason.tone);
        const QPointF dot{7, middle};
        painter.setPen(QPen{theme().line, 1.5});
        painter.drawLine(QPointF{dot.x(), m_isFirst ? dot.y() : 0}, QPointF{dot.x(), m_isLast ? dot.y() : height()});
        drawDisc(painter, dot, 4, color);

        const int valueRoom = valueWidth(width());
        drawText(painter, QRect{width() - valueRoom - 8, 0, valueRoom, 2 * middle}, Qt::AlignRight | Qt::AlignVCenter,
                 qt(m_reason.value), color, valueFont());
        painter.setPen(theme().text);
        painter.setFont(uiFont());
        painter.drawText(rect().adjusted(indent, padding, -valueRoom - 16, 0), Qt::TextWordWrap, qt(m_reason.text));
    }

private:
    static constexpr int indent = 20;
    static constexpr int padding = 5;
    static constexpr int middle = 13;

    static QFont valueFont() { return uiFont(13, QFont::DemiBold); }
    [[nodiscard]] int valueWidth(int width) const {
        return std::min(QFontMetrics{valueFont()}.horizontalAdvance(qt(m_reason.value)) + 2, width / 2);
    }

    Reason m_reason;
    bool m_isFirst = false;
    bool m_isLast = false;
};

WhyPanel::WhyPanel()
    : m_heading(row(nullptr, {}, 0, {{plainLabel(tr("WHY"), "heading"), 1}})), m_title(yieldingLabel()),
      m_chain(column(nullptr)) {
    m_title->setWordWrap(true);
    auto* content = new QWidget;
    column(content, {14, 2, 6, 6}, 5, {m_heading, m_title, m_chain, flexibleSpace});
    scrollVertically(*this, content);
    setFocusPolicy(Qt::NoFocus);
}

void WhyPanel::addButton(QWidget* button) {
    m_heading->addWidget(button);
}

void WhyPanel::focusFirstLine() {
    if (!m_explanation.reasons.empty())
        m_lines.front()->setFocus(Qt::TabFocusReason);
}

void WhyPanel::setExplanation(Explanation explanation, const QString& prompt) {
    setRole(m_title, explanation.title.empty() ? "dim" : "title");
    m_title->setText(explanation.title.empty() ? prompt : qt(explanation.title));
    if (explanation == m_explanation)
        return;
    m_explanation = std::move(explanation);

    constexpr std::size_t mostLines = 200;
    const std::size_t count = std::min(m_explanation.reasons.size(), mostLines);
    while (m_lines.size() < count) {
        Line* line = m_lines.emplace_back(new Line);
        m_chain->addWidget(line);
        connect(line, &Line::clicked, this, [this, line] {
            if (const Path field = line->field(); !field.empty())
                emit fieldChosen(field);
        });
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        if (index < count)
            m_lines[index]->setReason(m_explanation.reasons[index], index == 0, index + 1 == count);
        m_lines[index]->setVisible(index < count);
    }
}

} // namespace sightline
