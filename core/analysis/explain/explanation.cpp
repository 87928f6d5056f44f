#include "core/analysis/explain/explanation.h"

namespace sightline {

void Explanation::add(std::string_view text, std::string_view value, Tone tone, Path field) {
    add({std::string{text}, std::string{value}, tone, std::move(field)});
}

void Explanation::add(std::string_view text, Tone tone, Path field) {
    add(text, {}, tone, std::move(field));
}

void Explanation::add(Reason reason) {
    reasons.push_back(std::move(reason));
}

void Explanation::addAll(const std::vector<Reason>& more) {
    reasons.insert(reasons.end(), more.begin(), more.end());
}

} // namespace sightline
