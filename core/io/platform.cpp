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

FolderLock::FolderLock(const std::filesystem::path& folder) : m_descriptor(openFile(folder, O_RDONLY)) {
    flock(m_descriptor, LOCK_EX);
}

FolderLock::~FolderLock() {
    close(m_descriptor);
}

} // namespace sightline
