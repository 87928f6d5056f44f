#pragma once

#include "widgets/common/text.h"

#include <QObject>

#include <ranges>

namespace sightline {

/// What an import will do, over the first of its warnings.
inline QString withWarnings(QString summary, std::span<const std::string> warnings) {
    constexpr std::size_t mostShown = 2;
    for (const std::string& warning : warnings | std::views::take(mostShown))
        summary += '\n' + qt(warning);
    return warnings.size() > mostShown ? summary + QObject::tr(" (and %1 more)").arg(warnings.size() - mostShown)
                                       : summary;
}

} // namespace sightline
