#include "core/io/platform.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sightline {
namespace {

std::error_code failureUnless(bool hasWorked) {
    return {hasWorked ? 0 : errno, std::generic_category()};
}

int openFile(const std::filesystem::path& file, int flags, mode_t mode = 0) {
    return open(file.c_str(), flags | O_CLOEXEC, mode); // NOLINT(*-vararg)
}

} // namespace

std::filesystem::path utf8Path(std::string_view text) {
    return text;
}

std::filesystem::path normalPath(const std::filesystem::path& file) {
    return file.lexically_normal();
}

std::filesystem::path realPath(const std::filesystem::path& file) {
    std::error_code unreadable;
    const std::filesystem::path named = std::filesystem::absolute(file, unreadable);
    const std::filesystem::path real = std::filesystem::weakly_canonical(named, unreadable);
    return unreadable ? normalPath(named) : real;
}

bool isDevice(const std::filesystem::path& file) {
    std::error_code absent;
    return std::filesystem::is_other(file, absent);
}

std::error_code createNewFile(const std::filesystem::path& file, bool isPrivate) {
    const int descriptor = openFile(file, O_WRONLY | O_CREAT | O_EXCL, isPrivate ? 0600 : 0666);
    return failureUnless(descriptor >= 0 && close(descriptor) == 0);
}

std::error_code copyAccess(const std::filesystem::path& from, const std::filesystem::path& to) {
    struct stat status {};
    if (stat(from.c_str(), &status) != 0)
        return failureUnless(false);
    // Only root can give a file away, and anyone can keep a group that they are in.
    if (chown(to.c_str(), status.st_uid, status.st_gid) != 0)
        std::ignore = chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid);
    return failureUnless(chmod(to.c_str(), status.st_mode) == 0);
}

bool isWritable(const std::filesystem::path& file) {
    struct stat status {};
    return stat(file.c_str(), &status) == 0 && (status.st_mode & 0222U) != 0 && access(file.c_str(), W_OK) == 0;
}

std::error_code flushToDisk(const std::filesystem::path& file) {
    const int descriptor = openFile(file, O_RDONLY);
    const std::error_code failure = failureUnless(descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL));
    close(descriptor);
    return failure;
}

std::error_code renameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    return failure;
}

FolderLock::FolderLock(const std::filesystem::path& folder) : m_handle(openFile(folder, O_RDONLY)) {
    flock(static_cast<int>(m_handle), LOCK_EX);
}

FolderLock::~FolderLock() {
    close(static_cast<int>(m_handle));
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void printAsUtf8() {} // The streams change no bytes here, and the user chooses the terminal's encoding.

} // namespace sightline
