#include "core/io/files.h"

#include "core/model/limits.h"

#include <fmt/format.h>

#include <fstream>

namespace sightline {

std::string displayName(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

Result<std::string> readFile(const std::filesystem::path& file) {
    const auto refuse = [&](std::string cause) { return Error{.file = displayName(file), .cause = std::move(cause)}; };
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure)
        return refuse("cannot be read: " + failure.message());
    if (size > limits::fileBytes)
        return refuse(fmt::format("{} bytes are past the limit of {} MB", size, limits::fileBytes >> 20U));

    std::string bytes(size, '\0');
    std::ifstream stream{file, std::ios::binary};
    if (!stream.read(bytes.data(), std::ssize(bytes)))
        return refuse("cannot be read: " + std::generic_category().message(errno));
    return bytes;
}

} // namespace sightline
