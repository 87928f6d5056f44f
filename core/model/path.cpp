#include "core/model/path.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline {

const std::string& Path::key(std::size_t depth) const {
    static const std::string none;
    const auto* found = depth < size() ? std::get_if<std::string>(&m_steps[depth]) : nullptr;
    return found ? *found : none;
}

const std::size_t* Path::position() const {
    return empty() ? nullptr : std::get_if<std::size_t>(&m_steps.back());
}

Path Path::first(std::size_t count) const {
    Path prefix = *this;
    prefix.m_steps.resize(std::min(count, size()));
    return prefix;
}

bool Path::startsWith(const Path& prefix) const {
    return prefix.size() <= size() && std::ranges::equal(prefix.steps(), steps().first(prefix.size()));
}

Path Path::moved(const Path& from, const Path& to) const {
    if (!startsWith(from))
        return *this;
    Path result = to;
    for (const Step& step : steps().subspan(from.size()))
        result.push(step);
    return result;
}

std::string Path::text() const {
    std::string joined;
    for (const Step& step : m_steps) {
        if (const auto* word = std::get_if<std::string>(&step))
            joined += joined.empty() ? *word : "." + *word;
        else
            joined += fmt::format("[{}]", std::get<std::size_t>(step));
    }
    return joined;
}

} // namespace sightline
