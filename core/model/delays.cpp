#include "core/model/delays.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::array<std::pair<std::string_view, bool Delays::*>, 3> delayWords{
    {{"flight", &Delays::flight}, {"sights", &Delays::sights}, {"sprint", &Delays::sprint}}};

} // namespace

Result<Delays> Delays::from(const Value& words) {
    Delays delays;
    for (const Value& item : words.list() ? *words.list() : Value::List(words.isNull() ? 0 : 1, words)) {
        for (const std::string text = item.text() ? *item.text() : item.summary();
             const auto piece : split(text, ',')) {
            const std::string word = lowered(trimmed(piece));
            const auto* known = std::ranges::find(delayWords, word, [](const auto& each) { return each.first; });
            if (known != delayWords.end())
                delays.*known->second = true;
            else if (!word.empty() && word != "none")
                return Error{.cause = "expected flight, sights or sprint, but found " + quote(word)};
        }
    }
    return delays;
}

std::string Delays::text() const {
    std::vector<std::string_view> words;
    for (const auto& [word, counts] : delayWords)
        if (this->*counts)
            words.push_back(word);
    return fmt::to_string(fmt::join(words, " and "));
}

} // namespace sightline
