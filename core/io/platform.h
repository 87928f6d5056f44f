#pragma once

#include <filesystem>
#include <system_error>

/// What the standard library cannot do with files.
namespace sightline {

/// Makes an empty file, and fails if one of that name is there. Only its owner can read a private one.
std::error_code createNewFile(const std::filesystem::path& file, bool isPrivate);
/// Gives a file the permissions of another, and its owner and group as far as the user may.
std::error_code copyAccess(const std::filesystem::path& from, const std::filesystem::path& to);
/// Returns whether the user may write to a file, and its permissions say that somebody may.
bool isWritable(const std::filesystem::path& file);
/// Returns once a file's bytes, or a folder's names, would outlast a power cut.
std::error_code flushToDisk(const std::filesystem::path& file);

/// While it lives, another process that makes one for the same folder waits.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int m_descriptor;
};

} // namespace sightline
