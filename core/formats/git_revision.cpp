#include "core/formats/git_revision.h"

#include "core/base/text.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/io/files.h"

#include <fmt/format.h>
#include <git2.h>

namespace sightline {
namespace {

template <class T>
using GitHandle = std::unique_ptr<T, void (*)(T*)>;

std::string lastGitError() {
    return git_error_last() ? git_error_last()->message : "cannot be read";
}

/// Only objects are read, and nothing that a repository names is run. So it is safe to open one of another owner, and
/// the extensions that change only a checkout do no harm.
void startGit() {
    [[maybe_unused]] static const bool isStarted = [] {
        git_libgit2_init();
        std::array extensions{"worktreeconfig", "partialclone", "preciousobjects"};
        // NOLINTBEGIN(*-vararg)
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
        git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
        // NOLINTEND(*-vararg)
        return true;
    }();
}

/// The files of one commit.
class Revision {
public:
    static Result<Revision> open(const std::filesystem::path& file, const std::string& name) {
        startGit();
        git_repository* opened = nullptr;
        if (const int code =
                git_repository_open_ext(&opened, displayName(realPath(file).parent_path()).c_str(), 0, nullptr);
            code != 0)
            return Error{.file = displayName(file),
                         .cause = code == GIT_ENOTFOUND ? "it is not in a Git repository" : lastGitError()};
        Revision revision{name, {opened, git_repository_free}};
        git_object* tree = nullptr;
        if (git_revparse_single(&tree, opened, (name + "^{tree}").c_str()) != 0)
            return revision.refusal(file, lastGitError());
        revision.m_tree.reset(tree);
        return revision;
    }

    [[nodiscard]] bool has(const std::filesystem::path& file) const { return entryOf(file) != nullptr; }

    [[nodiscard]] Result<std::string> read(const std::filesystem::path& file) const {
        const GitHandle<git_tree_entry> entry = entryOf(file);
        if (!entry || git_tree_entry_type(entry.get()) != GIT_OBJECT_BLOB)
            return refusal(file, "that revision has no such file");
        git_blob* found = nullptr;
        if (git_blob_lookup(&found, m_repository.get(), git_tree_entry_id(entry.get())) != 0)
            return refusal(file, fmt::format("this partial clone has not fetched it; \"git show {}:{}\" does", m_name,
                                             pathInside(file)));
        const GitHandle<git_blob> blob{found, git_blob_free};
        std::string bytes{static_cast<const char*>(git_blob_rawcontent(found)), git_blob_rawsize(found)};
        return isLfsPointer(bytes) ? readFromLfs(file, bytes) : std::move(bytes);
    }

    [[nodiscard]] Error refusal(const std::filesystem::path& file, std::string cause) const {
        return {.file = fmt::format("{} at {}", displayName(file), m_name), .cause = std::move(cause)};
    }

private:
    Revision(std::string name, GitHandle<git_repository> repository)
        : m_name(std::move(name)), m_repository(std::move(repository)) {}

    [[nodiscard]] std::string pathInside(const std::filesystem::path& file) const {
        const char* root = git_repository_workdir(m_repository.get());
        return displayName(realPath(file).lexically_relative(located(root ? root : "", {})));
    }

    [[nodiscard]] GitHandle<git_tree_entry> entryOf(const std::filesystem::path& file) const {
        git_tree_entry* entry = nullptr;
        git_tree_entry_bypath(&entry, reinterpret_cast<const git_tree*>(m_tree.get()), pathInside(file).c_str());
        return {entry, git_tree_entry_free};
    }

    /// Git LFS keeps what it has fetched in the repository's folder, by the checksum that a pointer gives.
    [[nodiscard]] Result<std::string> readFromLfs(const std::filesystem::path& file, std::string_view pointer) const {
        constexpr std::string_view label = "oid sha256:";
        constexpr std::size_t digits = 64;
        const std::string_view id =
            pointer.substr(std::min(pointer.find(label), pointer.size() - label.size()) + label.size(), digits);
        if (id.size() != digits || id.find_first_not_of("0123456789abcdef") != std::string_view::npos)
            return refusal(file, "its Git LFS pointer is broken");
        auto bytes = readFile(located(fmt::format("lfs/objects/{}/{}/{}", id.substr(0, 2), id.substr(2, 2), id),
                                      located(git_repository_commondir(m_repository.get()), {})));
        return bytes
                   ? std::move(bytes)
                   : refusal(file, fmt::format("Git LFS has not fetched it; \"git lfs fetch origin {}\" does", m_name));
    }

    std::string m_name;
    GitHandle<git_repository> m_repository;
    GitHandle<git_object> m_tree{nullptr, git_object_free};
};

} // namespace

Result<Document> committedDocument(const std::filesystem::path& file, const std::string& revisionName) {
    const auto revision = Revision::open(file, revisionName);
    const auto text = revision ? revision->read(file) : revision.error();
    if (!text)
        return text.error();
    auto document = parseDocument(*text);
    if (!document)
        return document.error().in(revision->refusal(file, {}).file);

    std::optional<Error> unread;
    MeshCache files{[&](const std::filesystem::path& other) {
        // Where the revision has no such map, the stored brushes serve.
        if (!revision->has(other))
            return endingOf(other) == ".map" ? revision->read(other) : readFile(other);
        auto bytes = revision->read(other);
        if (!bytes)
            unread = bytes.error();
        return bytes;
    }};
    document = files.withFilesRead(*std::move(document), folderOf(file));
    followSources(*document, files);
    return unread ? *unread : std::move(document);
}

} // namespace sightline
