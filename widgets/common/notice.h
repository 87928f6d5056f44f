#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace sightline {

/// A message with what to do about it, in place of a dialog.
struct Message {
    QString text;
    QString remedy; ///< The caption of a button, if there is to be one.
    std::function<void()> run;
    bool isError = false;
    QString alternative; ///< The caption of a second button, in a bar.
    std::function<void()> runAlternative;
};

/// Shows a Message as a bar, or in the middle of an empty view. It hides while it has none.
class Notice : public QFrame {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Bar, ClosableBar, Centered };
    explicit Notice(Look look);

    void setMessage(std::optional<Message> message);
    /// Empty while it is hidden.
    [[nodiscard]] QString text() const;

private:
    QLabel* m_text;
    QPushButton* m_remedy;
    QPushButton* m_alternative;
    Message m_message;
};

} // namespace sightline
