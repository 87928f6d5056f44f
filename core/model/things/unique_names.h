#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace sightline {

/// Gives names that are not taken, and never the same one twice.
class UniqueNames {
public:
    explicit UniqueNames(std::unordered_set<std::string> taken = {}) : m_taken(std::move(taken)) {}

    /// `wanted`, or "wanted 2" and so on. A copy of "wall 2" is "wall 3", not "wall 2 2".
    std::string give(std::string_view wanted);

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lastNumbers; ///< By stem, so that thousands of copies stay quick.
};

} // namespace sightline
