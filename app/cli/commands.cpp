#include "app/cli/commands.h"

#include "core/analysis/review.h"
#include "core/io/document_file.h"
#include "core/io/import/open_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline::cli {

namespace {

Result<Document> preparedWith(Result<Document> document, const Source& source, MeshShelf& shelf) {
    if (!document)
        return document;
    document = shelf.stocked(*document, folderOf(source.file));
    // This comes first, so that --set can name what the level's file has gained.
    std::vector<Problem> problems = followSources(*document, shelf);
    for (const std::string& assignment : source.overrides)
        if (document = withOverride(*document, assignment); !document)
            return document.error().in("--set " + assignment);
    document = shelf.stocked(*document, folderOf(source.file));
    std::ranges::move(Review::of(*document).problems, std::back_inserter(problems));
    for (const Problem& problem : problems)
        fmt::print(stderr, "{}{}\n", problem.isError() ? "" : "warning: ", problem.toError().in(source.file).message());
    return std::ranges::any_of(problems, &Problem::isError) ? Error{} : document;
}

} // namespace

Result<Document> openSource(const Source& source) {
    MeshShelf shelf;
    return preparedWith(openFile(source.file, shelf), source, shelf);
}

Result<Document> prepared(Document document, const Source& source) {
    MeshShelf shelf;
    return preparedWith(std::move(document), source, shelf);
}

Result<std::string> chosen(const std::vector<std::string>& names, const std::string& given, std::string_view noun,
                           std::string_view flag) {
    if (std::ranges::count(names, given) > 0)
        return given;
    if (!given.empty())
        return Error{.place = std::string{flag},
                     .cause = fmt::format("there is no {} {}{}", noun, quote(given), didYouMean(given, names))};
    if (names.empty())
        return Error{.cause = fmt::format("there is no {} in it", noun)};
    if (names.size() > 1)
        return Error{.cause = fmt::format("it has {}; choose one with {}: {}", counted(names.size(), noun), flag,
                                          fmt::join(names, ", "))};
    return names.front();
}

} // namespace sightline::cli
