#include "core/io/platform.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>
#include <string>
#include <vector>

namespace sightline {
namespace {

std::error_code failureUnless(bool hasWorked) {
    return {hasWorked ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

/// Opens a file, does `work` with it and closes it.
template <class Work>
std::error_code withFile(const std::filesystem::path& file, DWORD access, DWORD sharing, DWORD creation, Work work) {
    HANDLE handle = CreateFileW(file.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return failureUnless(false);
    const std::error_code failure = failureUnless(work(handle));
    CloseHandle(handle);
    return failure;
}

bool doNothing(HANDLE /*file*/) {
    return true;
}

bool isHeldOpen(const std::filesystem::path& file) {
    return withFile(file, DELETE, 0, OPEN_EXISTING, doNothing).value() == ERROR_SHARING_VIOLATION;
}

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

} // namespace

std::filesystem::path utf8Path(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::filesystem::path normalPath(const std::filesystem::path& file) {
    const std::wstring normal = file.lexically_normal();
    const bool losesServer = file.native().find_first_not_of(L"/\\") == 2 && normal.find_first_not_of(L'\\') == 1;
    return losesServer ? L'\\' + normal : normal;
}

std::filesystem::path realPath(const std::filesystem::path& file) {
    std::wstring full(GetFullPathNameW(file.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(file.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    if (full.empty())
        return normalPath(file);
    CharUpperBuffW(full.data(), 1); // Paths are compared as text, in which c: and C: would be two drives.
    return full;
}

bool isDevice(const std::filesystem::path& file) {
    return realPath(file).native().starts_with(LR"(\\.\)");
}

std::error_code createNewFile(const std::filesystem::path& file, bool /*isPrivate*/) {
    return withFile(file, GENERIC_WRITE, shareAll, CREATE_NEW, doNothing);
}

std::error_code copyAccess(const std::filesystem::path& from, const std::filesystem::path& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> rights(size);
    return failureUnless(GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, rights.data(), size, &size) &&
                         SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, rights.data()));
}

bool isWritable(const std::filesystem::path& file) {
    return (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY) == 0;
}

std::error_code flushToDisk(const std::filesystem::path& file) {
    if (std::error_code absent; std::filesystem::is_directory(file, absent))
        return {}; // A folder cannot be flushed, so `renameOver` writes through.
    return withFile(file, GENERIC_WRITE, shareAll, OPEN_EXISTING, FlushFileBuffers);
}

std::error_code renameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    // A virus scanner or an indexer holds a file for a moment, so it is worth half a second to try again.
    constexpr int attempts = 10;
    constexpr DWORD millisecondsApart = 50;
    std::error_code failure;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        failure =
            failureUnless(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (failure.value() != ERROR_ACCESS_DENIED && failure.value() != ERROR_SHARING_VIOLATION)
            return failure;
        Sleep(millisecondsApart);
    }
    return isHeldOpen(to) ? make_error_code(std::errc::text_file_busy) : failure;
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
    std::wstring place = realPath(folder);
    CharLowerBuffW(place.data(), static_cast<DWORD>(place.size()));
    // A path can be too long for the name of a mutex, which cannot have a backslash either.
    const std::wstring name = L"Sightline folder " + std::to_wstring(std::hash<std::wstring>{}(place));
    HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    WaitForSingleObject(mutex, INFINITE);
    m_handle = reinterpret_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
    ReleaseMutex(reinterpret_cast<HANDLE>(m_handle));
    CloseHandle(reinterpret_cast<HANDLE>(m_handle));
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode);
}

void printAsUtf8() {
    const bool isRedirected = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!isRedirected && AttachConsole(ATTACH_PARENT_PROCESS))
        std::freopen("CONOUT$", "w", stderr);
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program, so it gets its own code page back.
    static const UINT earlier = GetConsoleOutputCP();
    if (GetConsoleOutputCP() != CP_UTF8 && SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(earlier); });
}

} // namespace sightline
