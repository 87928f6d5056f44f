#include "core/model/schema/field_path.h"

#include "core/base/text.h"
#include "core/model/schema/properties.h"

#include <charconv>

namespace sightline {
namespace {

/// The longest of `names` with which `text` starts, as a whole step.
std::string_view leadingName(std::string_view text, const std::vector<std::string>& names) {
    std::size_t longest = 0;
    for (const std::string& name : names)
        if (text.starts_with(name) &&
            (text.size() == name.size() || text[name.size()] == '.' || text[name.size()] == '['))
            longest = std::max(longest, name.size());
    return text.substr(0, longest);
}

/// From "[2]" or "2".
std::optional<std::size_t> positionIn(std::string_view word) {
    if (word.starts_with('[') && word.ends_with(']'))
        word = word.substr(1, word.size() - 2);
    std::size_t position = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), position);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional{position} : std::nullopt;
}

} // namespace

Result<Path> resolvePath(const Document& document, std::string_view text, const Path& base) {
    Path path = base;
    while (!text.empty()) {
        const auto here = propertyAt(document, path);
        if (!here || !here->isContainer())
            return Error{.place = path.text(),
                         .cause = here ? "this is one value; give it whole" : "there is no such entry"};

        const std::string_view word = text.substr(0, text.find_first_of(".[", 1));
        std::string_view step = word;
        if (here->kind == Kind::List) {
            const auto position = positionIn(word);
            if (!position)
                return Error{.place = path.text(),
                             .cause = "expected a position such as [0], but found " + quote(word)};
            path.push(*position);
        } else {
            const std::vector<std::string> names = namesIn(document, path);
            step = leadingName(text, names);
            if (step.empty() && here->kind == Kind::Table && word == text)
                step = word; // A new entry.
            if (step.empty())
                return Error{.place = path.text(), .cause = "there is no " + quote(word) + didYouMean(word, names)};
            path.push(std::string{step});
        }
        text.remove_prefix(step.size());
        if (text.starts_with('.'))
            text.remove_prefix(1);
    }
    return path;
}

} // namespace sightline
