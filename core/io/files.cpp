#include "core/io/files.h"

#include "core/base/text.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace sightline {
namespace {

Error refusal(const std::filesystem::path& file, std::string cause) {
    return {.file = displayName(file), .cause = std::move(cause)};
}

Status writeInPlace(const std::filesystem::path& file, const std::function<Status(std::ostream&)>& write) {
    std::ofstream stream{file, std::ios::binary};
    if (!stream)
        return writeFailure(file);
    Status written = write(stream);
    if (!written)
        return written;
    stream.close();
    return stream ? written : writeFailure(file);
}

/// A name that no other writer has. What is left under it goes when this does.
struct Draft {
    explicit Draft(const std::filesystem::path& folder)
        : path(folder / fmt::format(".sightline-{:08x}{:08x}.part", std::random_device{}(), std::random_device{}())) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code gone;
        std::filesystem::remove(path, gone);
    }

    std::filesystem::path path;
};

} // namespace

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

std::optional<Error> notUtf8Text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
        (bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0)))
        return Error{.cause = "this is UTF-16 text; save the file as UTF-8"};
    return std::nullopt;
}

std::string displayName(const std::filesystem::path& file) {
    std::u8string name = file.u8string();
    std::ranges::replace(name, char8_t{std::filesystem::path::preferred_separator}, u8'/');
    return {name.begin(), name.end()};
}

std::string endingOf(const std::filesystem::path& file) {
    return lowered(displayName(file.extension()));
}

std::filesystem::path located(std::string name, const std::filesystem::path& folder) {
    std::ranges::replace(name, '\\', '/');
    const bool hasDriveOrServer = name.find(":/") == 1 || name.starts_with("//");
    return normalPath(hasDriveOrServer ? utf8Path(name) : folder / utf8Path(name));
}

Error readFailure(const std::filesystem::path& file) {
    return refusal(file, "cannot be read: " + std::generic_category().message(errno));
}

Error writeFailure(const std::filesystem::path& file) {
    return refusal(file, "cannot be written: " + std::generic_category().message(errno));
}

Result<std::uintmax_t> checkedSize(const std::filesystem::path& file, std::size_t limit) {
    std::error_code failure;
    if (std::filesystem::is_directory(file, failure))
        return refusal(file, "cannot be read: it is a folder");
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure)
        return refusal(file, "cannot be read: " + failure.message());
    if (size > limit)
        return refusal(file, fmt::format("{} bytes are past the limit of {} MB", size, limit >> 20U));
    return size;
}

Status replaceFile(const std::filesystem::path& file, std::string_view bytes, Readers readers) {
    const auto write = [&](std::ostream& out) -> Status {
        out.write(bytes.data(), std::ssize(bytes));
        return success;
    };
    return replaceFile(file, write, readers);
}

Status replaceFile(const std::filesystem::path& file, const std::function<Status(std::ostream&)>& write,
                   Readers readers) {
    if (isDevice(file))
        return writeInPlace(file, write);
    const std::filesystem::path target = realPath(file);
    std::error_code failure;
    const bool isNew = !std::filesystem::exists(target, failure);
    if (!isNew && !isWritable(target))
        return refusal(file, "cannot be written: it is read-only");

    const Draft draft{target.parent_path()};
    failure = createNewFile(draft.path, !isNew || readers == Readers::Owner);
    if (!failure)
        if (Status written = writeInPlace(draft.path, write); !written)
            return written.error().file == displayName(draft.path) ? written.error().in(displayName(file)) : written;
    if (!failure)
        failure = flushToDisk(draft.path);
    if (!failure && !isNew && readers == Readers::AsBefore)
        std::ignore = copyAccess(target, draft.path); // Some disks keep no permissions.
    if (!failure)
        failure = renameOver(draft.path, target);
    if (failure == std::errc::text_file_busy)
        return refusal(file, "cannot be written: another program has it open; close it there and try again");
    if (failure)
        return refusal(file, "cannot be written: " + failure.message());
    std::ignore = flushToDisk(target.parent_path());
    return success;
}

Result<std::string> readFile(const std::filesystem::path& file) {
    const auto size = checkedSize(file);
    if (!size)
        return size.error();
    std::string bytes(*size, '\0');
    std::ifstream stream{file, std::ios::binary};
    if (!stream.read(bytes.data(), std::ssize(bytes)))
        return readFailure(file);
    if (isLfsPointer(bytes))
        return refusal(file, "Git LFS has not fetched it; run git lfs pull");
    return bytes;
}

} // namespace sightline
