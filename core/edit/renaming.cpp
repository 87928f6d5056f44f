#include "core/edit/renaming.h"

#include "core/base/text.h"
#include "core/edit/extrusion.h"
#include "core/model/guards/guard.h"
#include "core/model/schema/access.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "core/model/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace sightline {
namespace {

/// Guards name a variable of any character, so they follow it only if no other character has one of that name.
Document withVariableRenamedInGuards(Document document, const std::string& old, const std::string& name) {
    const auto hasIt = [&](const auto& character) { return character.value.variables.find(old) != nullptr; };
    if (std::ranges::count_if(document.characters, hasIt) != 1)
        return document;
    const Document original = document;
    forEachSetProperty(original, {"machines"}, [&](const Property& property) {
        if (property.field->syntax != Syntax::Guard || !property.value.text())
            return;
        std::string text = *property.value.text();
        const auto guard = parseGuard(text, original.allVariables());
        if (!guard)
            return;
        // From the back, so that a replacement shifts none still to come.
        for (const auto& term : guard->terms | std::views::reverse)
            if (term.op == Guard::Op::Variable && text.compare(term.begin, term.end - term.begin, old) == 0)
                text.replace(term.begin, old.size(), name);
        document = *withValue(document, property.path, text);
    });
    return document;
}

} // namespace

Document withReferencesRenamed(Document document, const Document& original, const Path& scope,
                               std::span<const Renaming> renamings) {
    forEachSetProperty(original, scope, [&](const Property& property) {
        std::vector<std::string> names;
        bool changed = false;
        for (const Reference& reference : referencesOf(original, property)) {
            const auto renaming = std::ranges::find(renamings, reference.target, &Renaming::thing);
            changed = changed || renaming != renamings.end();
            names.push_back(renaming == renamings.end() ? reference.target.name() : renaming->name);
        }
        if (changed && property.value.text())
            document = *withValue(document, property.path, fmt::format("{}", fmt::join(names, "+")));
        else if (changed && !propertyAt(document, property.path.parent() / names.front()))
            document = withEntryName(document, property.path, names.front());
    });
    return document;
}

Result<Document> renamed(const Document& document, const Path& thing, const std::string& name) {
    if (name.empty())
        return Error{.cause = "a name cannot be empty"};
    // A terrain is keyed by the symbol that its cells hold, and has its name in a field.
    if (kindOf(thing) == ThingKind::Terrain)
        return withValue(withEntry(document, thing), thing / "name", name);
    if (name == thing.name() || kindOf(thing) == ThingKind::Breakpoint)
        return document;
    if (takenNames(document, thing.parent()).contains(name))
        return Error{.cause = fmt::format("the name {} is taken", quote(name))};
    if (thing.parent() == Path{"attachments"} && name.find('+') != std::string::npos)
        return Error{.cause = "an attachment's name cannot hold a +, which joins it to a weapon"};
    for (const Path& use : usesOf(document, thing))
        if (propertyAt(document, use)->kind == Kind::Number && propertyAt(document, use.parent() / name))
            return Error{.cause = fmt::format("{} already has an entry for {}", use.parent().text(), quote(name))};
    const Renaming renaming{thing, name};
    Document edited = withReferencesRenamed(document, document, {}, {&renaming, 1});
    if (kindOf(thing) == ThingKind::Variable)
        edited = withVariableRenamedInGuards(std::move(edited), thing.name(), name);
    else if (kindOf(thing) == ThingKind::Grid)
        edited = withWallGroupRenamed(std::move(edited), thing.name(), name);
    return withVariantsUpdated(document, withEntryName(std::move(edited), thing, name));
}

} // namespace sightline
