#include "widgets/common/notice.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QPushButton>

namespace sightline {

Notice::Notice(Look look) : m_text(plainLabel()), m_remedy(new QPushButton), m_alternative(new QPushButton{this}) {
    m_text->setWordWrap(true);
    setFocusProxy(m_remedy);
    connect(m_remedy, &QPushButton::clicked, this, [this] { std::function{m_message.run}(); });
    connect(m_alternative, &QPushButton::clicked, this, [this] { std::function{m_message.runAlternative}(); });
    hide();
    if (look == Look::Centered) {
        m_text->setAlignment(Qt::AlignCenter);
        setRole(m_text, "dim");
        setRole(m_remedy, "primary");
        column(this, {24, 4, 24, 4}, 14, {flexibleSpace, m_text, {m_remedy, 0, Qt::AlignCenter}, flexibleSpace});
        return;
    }
    setObjectName("notice");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* layout = row(this, {14, 6, 8, 6}, 10, {{m_text, 1}, m_remedy, m_alternative});
    if (look == Look::ClosableBar) {
        QToolButton* close = iconButton("close", tr("Dismiss"));
        connect(close, &QToolButton::clicked, this, &Notice::hide);
        layout->addWidget(close);
    }
}

void Notice::setMessage(std::optional<Message> message) {
    setVisible(message.has_value());
    m_message = std::move(message).value_or(Message{});
    setRole(this, m_message.isError ? "error" : "");
    m_text->setText(m_message.text);
    m_remedy->setText(plainCaption(m_message.remedy));
    m_remedy->setVisible(!m_message.remedy.isEmpty());
    m_alternative->setText(plainCaption(m_message.alternative));
    m_alternative->setVisible(!m_message.alternative.isEmpty());
}

QString Notice::text() const {
    return isHidden() ? QString{} : m_message.text;
}

} // namespace sightline
