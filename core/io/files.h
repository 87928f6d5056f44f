#pragma once

#include "core/base/result.h"
#include "core/io/platform.h"
#include "core/model/limits.h"

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>

namespace sightline {

/// Some programs start a UTF-8 file with this, and Excel and Unreal need it to know one.
inline constexpr std::string_view byteOrderMark = "\uFEFF";

std::string_view withoutByteOrderMark(std::string_view text);

/// Returns an error that names the encoding, if the bytes start as UTF-16 does.
std::optional<Error> notUtf8Text(std::string_view bytes);

/// Git LFS leaves such a text in place of a file that it has not fetched, and in each commit.
inline bool isLfsPointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs.github.com/spec/");
}

/// Returns the path as UTF-8, with forward slashes on every system.
std::string displayName(const std::filesystem::path& file);

/// In lower case, with its dot.
std::string endingOf(const std::filesystem::path& file);
/// The file that another in `folder` names, as UTF-8 with either kind of slash. A name that starts with a drive or a
/// server is not taken to be in `folder`, even on a system that has no drives.
std::filesystem::path located(std::string name, const std::filesystem::path& folder);

/// For a stream that has just failed, with the system's reason.
Error readFailure(const std::filesystem::path& file);
Error writeFailure(const std::filesystem::path& file);

/// Refuses a file that is missing, or past the size limit.
Result<std::uintmax_t> checkedSize(const std::filesystem::path& file, std::size_t limit = limits::fileBytes);

/// Who may read a file once it is written.
enum class Readers : std::uint8_t { AsBefore, Owner };

/// Every file is written by this: to a draft with a name of its own, which is flushed to the disk and then renamed. So
/// the file is the old one until the new one is whole. It refuses a read-only file, and on Windows one that another
/// program holds open. A link stays a link as far as `realPath` follows it, and a pipe or a device is written to.
Status replaceFile(const std::filesystem::path& file, std::string_view bytes, Readers readers = Readers::AsBefore);
/// Does the same with what `write` puts into a stream. If that fails, the file stays as it was.
Status replaceFile(const std::filesystem::path& file, const std::function<Status(std::ostream&)>& write,
                   Readers readers = Readers::AsBefore);

/// The whole file. One past the size limit is refused unread.
Result<std::string> readFile(const std::filesystem::path& file);

/// Gives files as the disk has them, or as a commit does.
using FileReader = std::function<Result<std::string>(const std::filesystem::path& file)>;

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
