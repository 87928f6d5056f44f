#include "widgets/theme/icons.h"

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace sightline {
namespace {

class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(QByteArray svg, Tone tone) : m_svg(std::move(svg)), m_tone(tone) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const QColor usual = state == QIcon::On ? theme().selection : theme().of(m_tone);
        const QColor color = mode == QIcon::Disabled ? theme().wall : usual;
        QSvgRenderer{QByteArray{m_svg}.replace("currentColor", color.name().toLatin1())}.render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty())
            return {};
        QPixmap picture{size};
        picture.fill(Qt::transparent);
        QPainter painter{&picture};
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine{m_svg, m_tone}; }

private:
    QByteArray m_svg;
    Tone m_tone;
};

} // namespace

QIcon themedIcon(const QString& name, Tone tone) {
    return name.isEmpty() ? QIcon{} : QIcon{new TintedIconEngine{resourceBytes(":/icons/" + name + ".svg"), tone}};
}

} // namespace sightline
