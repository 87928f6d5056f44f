#include "app/cli/commands.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/import/open_file.h"
#include "core/model/thing_names.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<ImportOptions> optionsOf(const ImportRequest& request) {
    ImportOptions options{request.scale, request.up == "z"};
    for (const std::string& pair : request.materials) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string::npos)
            return Error{.place = "--material", .cause = "expected THEIRS=OURS, but found " + quote(pair)};
        options.materials.edit(pair.substr(0, sign)) = pair.substr(sign + 1);
    }
    return options;
}

} // namespace

Result<Answer> answer(const ImportRequest& request) {
    const std::filesystem::path output = request.output;
    if (isImportable(output))
        return Error{.file = request.output, .cause = "that ending is another format's; use .sightline"};
    const auto options = optionsOf(request);
    if (!options)
        return options.error();
    const auto before = std::filesystem::exists(output) ? parseFile(output, parseDocument) : Document{};
    if (!before)
        return before.error();
    MeshShelf shelf;
    const auto imported = importFile(shelf.stocked(*before, folderOf(output)), request.source, shelf, *options);
    if (!imported)
        return imported.error();
    const Document document = shelf.stocked(imported->added.document, folderOf(output));
    const std::string text = documentText(document);
    if (const auto reread = parseDocument(text); !reread)
        return reread.error().in(request.source);
    if (const auto written = replaceFile(output, text); !written)
        return written.error();

    const Path& thing = imported->added.things.front();
    const Scene& scene =
        thing.key(0) == "scenes" ? document.scenes.at(thing.name()) : document.scenes.findOrDefault({});
    Answer answer{{{std::string{nounFor(thing)}, thing.name()},
                   {"objects", scene.objects.size()},
                   {"actors", scene.actors.size()},
                   {"warnings", Value::List(imported->warnings.begin(), imported->warnings.end())}},
                  fmt::format("Added the {} {} to {}", nounFor(thing), quote(thing.name()), request.output)};
    if (thing.key(0) == "weapons") {
        answer.json.push_back({"weapons", imported->added.things.size()});
        answer.text =
            fmt::format("Added or changed {} in {}", counted(imported->added.things.size(), "weapon"), request.output);
    }
    answer.text += scene.objects.empty() ? ".\n"
                                         : fmt::format(", with {} and {}.\n", counted(scene.objects.size(), "object"),
                                                       counted(scene.actors.size(), "actor"));
    for (const std::string& warning : imported->warnings)
        answer.text += "warning: " + warning + '\n';
    return answer;
}

} // namespace sightline::cli
