#pragma once

#include "core/trace/event.h"

#include <deque>
#include <unordered_map>

namespace sightline {

/// The texts that a run's events name, each kept once. NameId::None is the empty one.
class NameTable {
public:
    /// Adds the text if it is new.
    NameId add(const std::string& text) {
        const auto [entry, isNew] = m_ids.try_emplace(text, static_cast<NameId>(m_texts.size()));
        if (isNew)
            m_texts.push_back(text);
        return entry->second;
    }
    /// Returns NameId::None for a text that it lacks.
    [[nodiscard]] NameId find(const std::string& text) const {
        const auto found = m_ids.find(text);
        return found == m_ids.end() ? NameId::None : found->second;
    }
    const std::string& operator[](NameId id) const { return m_texts[static_cast<std::size_t>(id)]; }
    [[nodiscard]] std::size_t size() const { return m_texts.size(); }

private:
    std::deque<std::string> m_texts{""}; ///< A text stays where it is as more are added.
    std::unordered_map<std::string, NameId> m_ids{{"", NameId::None}};
};

} // namespace sightline
