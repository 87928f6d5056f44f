#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>
#include <system_error>

/// What differs between systems, and what the standard library cannot do on all of them. CMake chooses one source.
namespace sightline {

/// Every path that comes from text is made by this, since on Windows a path does not take a `std::string` as UTF-8.
std::filesystem::path utf8Path(std::string_view text);
/// Works as `lexically_normal` does, which with MinGW would lose the server of `\\server\share`.
std::filesystem::path normalPath(const std::filesystem::path& file);
/// Returns the absolute and normal path of a file that need not exist. It follows links, except on Windows.
std::filesystem::path realPath(const std::filesystem::path& file);

/// Returns whether the name is that of a pipe or a device, which can be written to but not replaced.
bool isDevice(const std::filesystem::path& file);
/// Makes an empty file, and fails if one of that name is there. Only its owner can read a private one, except on
/// Windows, where its folder decides.
std::error_code createNewFile(const std::filesystem::path& file, bool isPrivate);
/// Gives a file the permissions of another, and its owner and group as far as the user may.
std::error_code copyAccess(const std::filesystem::path& from, const std::filesystem::path& to);
/// Returns whether the user may write to a file, and its permissions say that somebody may.
bool isWritable(const std::filesystem::path& file);
/// Returns once a file's bytes, or a folder's names, would outlast a power cut.
std::error_code flushToDisk(const std::filesystem::path& file);
/// Puts one file in the place of another, in one step. The error is `text_file_busy` if a program holds that one open.
std::error_code renameOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// While it lives, another process that makes one for the same folder waits.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    std::intptr_t m_handle;
};

bool isTerminal(std::FILE* stream);

/// Makes standard output and standard error pass on their bytes unchanged, and a console show those as UTF-8. A program
/// that has no console gets that of the program that started it.
void printAsUtf8();

} // namespace sightline
