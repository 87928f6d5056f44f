#include "app/cli/commands.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline::cli {

Result<std::string> chosen(const std::vector<std::string>& names, const std::string& given, std::string_view noun,
                           std::string_view flag) {
    if (std::ranges::count(names, given) > 0)
        return given;
    if (!given.empty())
        return Error{.place = std::string{flag},
                     .cause = fmt::format("there is no {} {}{}", noun, quote(given), didYouMean(given, names))};
    if (names.empty())
        return Error{.cause = fmt::format("there is no {} in it", noun)};
    if (names.size() > 1)
        return Error{.cause = fmt::format("it has {}; choose one with {}: {}", counted(names.size(), noun), flag,
                                          fmt::join(names, ", "))};
    return names.front();
}

} // namespace sightline::cli
