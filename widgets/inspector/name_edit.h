#pragma once

#include <QLineEdit>

namespace sightline {

/// A name that can be typed over. Until it has the focus, one that is too long ends in an ellipsis.
class NameEdit final : public QLineEdit {
public:
    [[nodiscard]] QString shownText() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect textArea() const;
};

} // namespace sightline
