#pragma once

#include "core/base/text.h"

#include <QResource>
#include <QString>

namespace sightline {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Returns the cause of an error with a full stop, unless it ends in a question.
inline QString sentenceOf(std::string_view cause) {
    return qt(cause) + (cause.ends_with('?') ? "" : ".");
}

inline QString numberText(double value, int decimals = 2) {
    return qt(formatNumber(value, decimals));
}

/// " (+1.5)" after a figure that an edit changed, or nothing.
inline QString differenceText(double now, double before, int decimals = 2) {
    const std::string change = formatChange(now - before, decimals);
    return change == "0" ? QString{} : " (" + qt(change) + ")";
}

/// Qt guesses whether a tooltip is markup. This settles it, so that a name such as <b> shows as typed.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// For a button or a menu, where an ampersand would mark a shortcut.
inline QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

/// A file built into the program.
inline QByteArray resourceBytes(const QString& path) {
    return QResource{path}.uncompressedData();
}

} // namespace sightline
