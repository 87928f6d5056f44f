#pragma once

#include "core/base/result.h"
#include "core/model/limits.h"

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace sightline {

/// Some programs start a UTF-8 file with this, and Excel and Unreal need it to know one.
inline constexpr std::string_view byteOrderMark = "\uFEFF";

std::string_view withoutByteOrderMark(std::string_view text);

/// The path as UTF-8, for messages.
std::string displayName(const std::filesystem::path& file);

/// In lower case, with its dot.
std::string endingOf(const std::filesystem::path& file);
/// The file that another in `folder` names, as UTF-8 with either kind of slash.
std::filesystem::path located(std::string name, const std::filesystem::path& folder);

/// For a stream that has just failed, with the system's reason.
Error readFailure(const std::filesystem::path& file);
Error writeFailure(const std::filesystem::path& file);

/// Refuses a file that is missing, or past the size limit.
Result<std::uintmax_t> checkedSize(const std::filesystem::path& file, std::size_t limit = limits::fileBytes);

/// All or nothing: the file is the old one until the new one is whole. A pipe or a device is written to, and stays.
Status replaceFile(const std::filesystem::path& file, std::string_view bytes);

/// Does the same with what `write` puts into a stream. If that fails, the file stays as it was.
Status replaceFile(const std::filesystem::path& file, const std::function<Status(std::ostream&)>& write);

/// The whole file. One past the size limit is refused unread.
Result<std::string> readFile(const std::filesystem::path& file);

/// Reads a file and parses it, and puts its name in any error.
template <class Parse>
auto parseFile(const std::filesystem::path& file, Parse parse) -> decltype(parse(std::string_view{})) {
    const auto text = readFile(file);
    if (!text)
        return text.error();
    auto parsed = parse(*text);
    if (!parsed)
        return parsed.error().in(displayName(file));
    return parsed;
}

} // namespace sightline
