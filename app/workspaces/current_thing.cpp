#include "app/workspaces/current_thing.h"

namespace sightline {

bool CurrentThing::follow(const Path& table, const std::vector<std::string>& names, const Selection& selection) {
    const auto isListed = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
    const auto place = static_cast<std::size_t>(std::ranges::find(m_names, m_name) - m_names.begin());
    if (!isListed(m_name) && place < names.size() && names.size() == m_names.size())
        m_name = names[place];
    m_names = names;

    const auto selected = std::ranges::find_if(
        selection, [&](const Path& thing) { return thing.startsWith(table) && isListed(thing.key(table.size())); });
    std::string next = names.empty() ? "" : names.front();
    if (selected != selection.end())
        next = selected->key(table.size());
    else if (isListed(m_name))
        next = m_name;
    return std::exchange(m_name, next) != next;
}

} // namespace sightline
