#include "core/io/import/committed.h"

#include "core/io/document_file.h"
#include "core/io/files.h"

#include <fmt/format.h>
#include <git2.h>

namespace sightline {

Result<Document> committedDocument(const std::filesystem::path& file, const std::string& revision) {
    [[maybe_unused]] static const int started = git_libgit2_init();
    const std::string name = fmt::format("{} at {}", displayName(file), revision);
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
    auto document = parseDocument({static_cast<const char*>(git_blob_rawcontent(blob)), git_blob_rawsize(blob)});
    return document ? document : document.error().in(name);
}

} // namespace sightline
