#include "app/cli/commands.h"

#include "core/analysis/levels/problem_report.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/world/bake.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline::cli {

namespace {

/// `problems` are those that have been found in reading it.
Result<Document> validated(Document read, const Source& source, MeshCache& meshCache, std::vector<Problem> problems) {
    Result<Document> document = std::move(read);
    for (const std::string& assignment : source.overrides)
        if (document = withOverride(*document, assignment); !document)
            return document.error().in("--set " + assignment);
    document = meshCache.withFilesRead(*document, folderOf(utf8Path(source.file)));
    std::ranges::move(ProblemReport::of(*document).problems, std::back_inserter(problems));
    // The last error is the one that ends the command, and is printed then.
    std::optional<Error> error;
    for (const Problem& problem : problems) {
        if (!problem.isError())
            fmt::print(stderr, "warning: {}\n", problem.toError().in(source.file).message());
        else if (const auto earlier = std::exchange(error, problem.toError().in(source.file)))
            fmt::print(stderr, "{}\n", earlier->message());
    }
    return error ? *error : Result<Document>{withGridsBakedAgain({}, *std::move(document))};
}

Result<Document> openLevelAlone(const Source& source, MeshCache& meshCache) {
    const auto imported = importFile({}, utf8Path(source.file), meshCache);
    if (!imported)
        return imported.error();
    std::vector<Problem> warnings;
    warnings.reserve(imported->warnings.size());
    for (const std::string& warning : imported->warnings)
        warnings.push_back({{}, warning, Problem::Severity::Warning});
    return validated(imported->added.document, source, meshCache, std::move(warnings));
}

} // namespace

Result<Document> openSource(const Source& source) {
    MeshCache meshCache;
    if (kindOf(utf8Path(source.file)) == FileKind::Level)
        return openLevelAlone(source, meshCache);
    auto document = openFile(utf8Path(source.file), meshCache);
    if (!document)
        return document;
    // This comes first, so that --set can name what a level's file has gained.
    std::vector<Problem> warnings = followSources(*document, meshCache);
    return validated(*std::move(document), source, meshCache, std::move(warnings));
}

Result<Document> prepared(Document document, const Source& source) {
    MeshCache meshCache;
    return validated(std::move(document), source, meshCache, {});
}

Result<std::vector<double>> parseDistances(const std::vector<std::string>& texts) {
    std::vector<double> distances;
    for (const std::string& text : texts) {
        distances.push_back(parseNumber(text).value_or(-1));
        if (distances.back() < 0)
            return Error{.place = "--distance", .cause = "expected metres, from 0 up, but found " + quote(text)};
    }
    return distances;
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
