#include "widgets/theme/theme.h"

#include "widgets/common/text.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPalette>
#include <QRegularExpression>

namespace sightline {
namespace {

QJsonObject paletteOf(ThemeName name) {
    return QJsonDocument::fromJson(resourceBytes(":/theme/palette.json"))[name == ThemeName::Dark ? "dark" : "light"]
        .toObject();
}

Theme loadTheme(ThemeName name) {
    const QJsonObject palette = paletteOf(name);
    const auto color = [&](const char* key) { return QColor{palette[key].toString()}; };
    const auto colors = [&](const char* key) {
        std::vector<QColor> all;
        for (const auto& each : palette[key].toArray())
            all.emplace_back(each.toString());
        return all;
    };
    return {name,           color("background"), color("panel"),    color("raised"), color("line"),    color("text"),
            color("dim"),   color("selection"),  color("selected"), color("good"),   color("reduced"), color("harm"),
            color("sight"), color("floor"),      color("wall"),     color("edge"),   color("door"),    colors("tints"),
            colors("axes"), colors("series")};
}

Theme& currentTheme() {
    static Theme current = loadTheme(ThemeName::Dark);
    return current;
}

QString styleSheetFor(ThemeName name) {
    QString sheet = QString::fromUtf8(resourceBytes(":/theme/style.qss"));
    const QJsonObject palette = paletteOf(name);
    for (const QString& key : palette.keys())
        sheet.replace(QRegularExpression{"@" + key + "\\b"}, palette[key].toString());
    return sheet;
}

} // namespace

QColor Theme::of(Tone tone) const {
    constexpr std::array byTone{&Theme::text, &Theme::dim,   &Theme::good,     &Theme::reduced,
                                &Theme::harm, &Theme::sight, &Theme::selection};
    return this->*byTone.at(static_cast<std::size_t>(tone));
}

const Theme& theme() {
    return currentTheme();
}

void applyTheme(ThemeName name) {
    const Theme& colors = currentTheme() = loadTheme(name);
    QPalette palette{colors.raised, colors.panel};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.dim);
    }
    palette.setColor(QPalette::Base, colors.background);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::Highlight, colors.selected);
    palette.setColor(QPalette::PlaceholderText, colors.dim);
    palette.setColor(QPalette::Link, colors.selection);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        // Where no package can install the font, it comes beside the program.
        for (const QFileInfo& font : QDir{QApplication::applicationDirPath() + "/fonts"}.entryInfoList({"*.otf"}))
            QFontDatabase::addApplicationFont(font.filePath());
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetFor(name));
    QApplication::setFont(uiFont()); // It comes last, since a new style gives menus the system's font again.
}

QFont uiFont(int pixels, QFont::Weight weight) {
    QFont font{"Inter"};
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor heatColor(double share) {
    return share < 0.5 ? blended(theme().good, theme().reduced, 2 * share)
                       : blended(theme().reduced, theme().harm, 2 * share - 1);
}

QColor floorTint(double share) {
    const std::vector<QColor>& tints = theme().tints;
    const double place = 2 * std::clamp(share, 0.0, 1.0);
    return place < 1 ? blended(tints[0], tints[1], place) : blended(tints[1], tints[2], place - 1);
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    return color;
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](float a, float b) { return std::lerp(a, b, static_cast<float>(share)); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace sightline
