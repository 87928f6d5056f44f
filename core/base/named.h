#pragma once

#include "core/base/shared_list.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sightline {

template <class T>
struct NamedEntry {
    std::string name;
    T value;

    bool operator==(const NamedEntry&) const = default;
};

/// Things keyed by name, in the order that their author gave them.
template <class T>
class Named : public SharedList<NamedEntry<T>> {
public:
    using Thing = T;
    using SharedList<NamedEntry<T>>::SharedList;
    using SharedList<NamedEntry<T>>::edit;

    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view name) const {
        // An edit of many things asks for them in order, so the search goes round from the last one found.
        thread_local std::size_t lastInLongTable = 0;
        constexpr std::size_t few = 64;
        const std::size_t count = this->size();
        std::size_t lastInShortTable = 0;
        std::size_t& lastFound = count > few ? lastInLongTable : lastInShortTable;
        const std::size_t start = lastFound < count ? lastFound : 0;
        for (std::size_t step = 0; step < count; ++step)
            if (const std::size_t index = start + step - (start + step < count ? 0 : count);
                (*this)[index].name == name)
                return lastFound = index;
        return std::nullopt;
    }

    [[nodiscard]] const T* find(std::string_view name) const {
        const auto index = indexOf(name);
        return index ? &(*this)[*index].value : nullptr;
    }

    /// The thing of that name, or one with all the defaults.
    [[nodiscard]] const T& findOrDefault(std::string_view name) const {
        static const T standard{};
        const T* found = find(name);
        return found ? *found : standard;
    }

    /// For a name known to be present.
    [[nodiscard]] const T& at(std::string_view name) const {
        if (const T* found = find(name))
            return *found;
        throw std::out_of_range("nothing is named " + std::string{name});
    }

    /// The thing to change, added at the end if the name is new.
    T& edit(std::string_view name) {
        const auto index = indexOf(name);
        if (!index)
            this->push_back({std::string{name}, T{}});
        return edit(index.value_or(this->size() - 1)).value;
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const auto& entry : *this)
            all.push_back(entry.name);
        return all;
    }
};

} // namespace sightline
