#include "core/io/files.h"

#include "core/base/text.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <fstream>

namespace sightline {
namespace {

Error refusal(const std::filesystem::path& file, std::string cause) {
    return {.file = displayName(file), .cause = std::move(cause)};
}

Status writeInPlace(const std::filesystem::path& file, const std::function<Status(std::ostream&)>& write) {
    std::ofstream stream{file, std::ios::binary};
    const Status written = stream ? write(stream) : success;
    return !written || stream.flush() ? written : writeFailure(file);
}

} // namespace

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

std::string displayName(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

std::string endingOf(const std::filesystem::path& file) {
    return lowered(displayName(file.extension()));
}

std::filesystem::path located(std::string name, const std::filesystem::path& folder) {
    std::ranges::replace(name, '\\', '/');
    return (folder / std::u8string{name.begin(), name.end()}).lexically_normal();
}

Error readFailure(const std::filesystem::path& file) {
    return refusal(file, "cannot be read: " + std::generic_category().message(errno));
}

Error writeFailure(const std::filesystem::path& file) {
    return refusal(file, "cannot be written: " + std::generic_category().message(errno));
}

Result<std::uintmax_t> checkedSize(const std::filesystem::path& file, std::size_t limit) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure)
        return refusal(file, "cannot be read: " + failure.message());
    if (size > limit)
        return refusal(file, fmt::format("{} bytes are past the limit of {} MB", size, limit >> 20U));
    return size;
}

Status replaceFile(const std::filesystem::path& file, std::string_view bytes) {
    return replaceFile(file, [&](std::ostream& out) -> Status {
        out.write(bytes.data(), std::ssize(bytes));
        return success;
    });
}

Status replaceFile(const std::filesystem::path& file, const std::function<Status(std::ostream&)>& write) {
    std::error_code failure;
    if (std::filesystem::is_other(file, failure))
        return writeInPlace(file, write);
    const std::filesystem::path target = std::filesystem::weakly_canonical(file, failure); // Through any link.
    const std::filesystem::path draft = std::filesystem::path{target} += ".part";
    std::ofstream stream{draft, std::ios::binary};
    if (Status written = stream ? write(stream) : success; !written) {
        stream.close();
        std::filesystem::remove(draft, failure);
        return written;
    }
    if (const auto old = std::filesystem::status(target, failure); std::filesystem::exists(old))
        std::filesystem::permissions(draft, old.permissions(), failure);
    if (stream.close(); stream)
        std::filesystem::rename(draft, target, failure);
    else
        failure = {errno, std::generic_category()};
    if (!failure)
        return success;
    const Error error = refusal(file, "cannot be written: " + failure.message());
    std::filesystem::remove(draft, failure);
    return error;
}

Result<std::string> readFile(const std::filesystem::path& file) {
    const auto size = checkedSize(file);
    if (!size)
        return size.error();
    std::string bytes(*size, '\0');
    std::ifstream stream{file, std::ios::binary};
    if (!stream.read(bytes.data(), std::ssize(bytes)))
        return readFailure(file);
    return bytes;
}

} // namespace sightline
