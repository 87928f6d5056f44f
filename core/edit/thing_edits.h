#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/path.h"

#include <unordered_set>

/// Edits of whole things: the entries of a document's tables and lists.
namespace sightline {

/// A changed document, and the things in it that the change made.
struct AddedThings {
    Document document;
    std::vector<Path> things;
};

/// In a scene a name is used once, across its tables.
std::unordered_set<std::string> takenNames(const Document& document, const Path& table);
/// `wanted`, or "wanted 2" and so on if that is taken.
std::string freeName(const Document& document, const Path& table, std::string_view wanted);

/// Renames a thing and every reference to it.
Result<Document> renamed(const Document& document, const Path& thing, const std::string& name);

/// Returns the script's actions that make no sense without these actors and charges.
std::vector<Path> actionsNeeding(const Document& document, std::span<const Path> things);

/// Removes things, with the actions that need them and the transitions that enter them. A terrain's cells become floor,
/// and an aim at an actor stays where that stood. Other references stay, as problems.
Document withoutThings(Document document, std::vector<Path> things);

/// Self-contained data for `pasted`: the things, and those that they need, such as an actor's weapon. The
/// document names its files from `folder`.
Value copied(const Document& document, std::span<const Path> things, const std::filesystem::path& folder = {});

/// Adds copied things under free names. One that lives inside another, as an actor in a scene, goes into the first of
/// `hosts` of the right kind. References among them follow the new names, and what they need comes along
/// unless the document has its own of that name.
Result<AddedThings> pasted(const Document& document, const Value& copy, std::span<const Path> hosts,
                           const std::filesystem::path& folder = {});

/// Copies a thing from `library` into `table` under a free name. What it refers to, such as a wall's material, comes
/// along unless the document has its own of that name.
AddedThings borrowed(Document document, const Document& library, const Path& thing, const Path& table);

/// Adds from `library` what a thing of `holder` refers to and `document` lacks, and what those things need in turn.
Document withNeedsOf(Document document, const Document& holder, const Path& thing, const Document& library);

} // namespace sightline
