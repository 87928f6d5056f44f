#include "core/model/things/unique_names.h"

#include <fmt/format.h>

namespace sightline {

std::string UniqueNames::give(std::string_view wanted) {
    const std::size_t stemEnd = wanted.find_last_not_of("0123456789");
    const bool numbered = stemEnd != std::string_view::npos && wanted[stemEnd] == ' ';
    const std::string stem{numbered ? wanted.substr(0, stemEnd) : wanted};
    std::string name{wanted};
    while (!m_taken.insert(name).second)
        name = fmt::format("{} {}", stem, ++m_lastNumbers.try_emplace(stem, 1).first->second);
    return name;
}

} // namespace sightline
