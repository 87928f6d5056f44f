#include "core/combat/damage.h"

#include "core/base/text.h"

namespace sightline {

bool isWordOfPart(std::string_view key, std::string_view part) {
    const auto isSame = [](const std::string& a, const std::string& b) {
        return a == b || a + 's' == b || a == b + 's';
    };
    const std::vector<std::string> words = wordsInName(part);
    return !std::ranges::search(words, wordsInName(key), isSame).empty();
}

double partMultiplier(const Weapon& weapon, const Named<BodyPart>& parts, const NamedEntry<BodyPart>& part) {
    if (const double* own = weapon.partMultipliers.find(part.name))
        return *own;
    const NamedEntry<double>* best = nullptr;
    for (const NamedEntry<double>& entry : weapon.partMultipliers)
        if (!parts.find(entry.name) && isWordOfPart(entry.name, part.name) &&
            (!best || entry.name.size() > best->name.size()))
            best = &entry;
    return best ? best->value : part.value.multiplier;
}

} // namespace sightline
