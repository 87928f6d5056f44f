#include "core/formats/git_revision.h"

#include "core/formats/levels/mesh_cache.h"
#include "core/formats/levels/mesh_reader.h"
#include "core/formats/levels/quake/quake_level.h"
#include "core/formats/levels/source_merge.h"
#include "core/io/document_file.h"
#include "core/io/files.h"

#include <fmt/format.h>
#include <git2.h>

namespace sightline {
namespace {

std::string nameAtRevision(const std::filesystem::path& file, const std::string& revision) {
    return fmt::format("{} at {}", displayName(file), revision);
}

Result<std::string> committedText(const std::filesystem::path& file, const std::string& revision) {
    [[maybe_unused]] static const int started = git_libgit2_init();
    const std::string name = nameAtRevision(file, revision);
    const auto refusal = [&] {
        return Error{.file = name, .cause = git_error_last() ? git_error_last()->message : "cannot be read"};
    };
    std::error_code ignored;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);

    git_repository* opened = nullptr;
    if (const int code = git_repository_open_ext(&opened, displayName(real.parent_path()).c_str(), 0, nullptr);
        code != 0)
        return code == GIT_ENOTFOUND ? Error{.file = displayName(file), .cause = "it is not in a Git repository"}
                                     : refusal();
    const std::unique_ptr<git_repository, decltype(&git_repository_free)> repository{opened, git_repository_free};
    const char* root = git_repository_workdir(opened);
    const std::u8string inside = real.lexically_relative(located(root ? root : "", {})).generic_u8string();

    git_object* found = nullptr;
    if (git_revparse_single(&found, opened, (revision + ':').append(inside.begin(), inside.end()).c_str()) != 0)
        return refusal();
    const std::unique_ptr<git_object, decltype(&git_object_free)> object{found, git_object_free};
    if (git_object_type(found) != GIT_OBJECT_BLOB)
        return Error{.file = name, .cause = "it is not a file"};
    const auto* blob = reinterpret_cast<const git_blob*>(found);
    return std::string{static_cast<const char*>(git_blob_rawcontent(blob)), git_blob_rawsize(blob)};
}

} // namespace

Result<Document> committedDocument(const std::filesystem::path& file, const std::string& revision) {
    const auto text = committedText(file, revision);
    if (!text)
        return text.error();
    auto document = parseDocument(*text);
    if (!document)
        return document.error().in(nameAtRevision(file, revision));
    for (const auto& [name, scene] : Named<Scene>{document->scenes}) {
        if (!scene.source || isMeshFile(located(scene.source->file, {})))
            continue;
        // Where the revision has no such map, the stored brushes serve.
        const auto map = committedText(located(scene.source->file, folderOf(file)), revision);
        if (const auto level = map ? parseQuakeLevel(*map) : map.error())
            document = withSourceMerged(*std::move(document), name, *level);
    }
    return document;
}

} // namespace sightline
