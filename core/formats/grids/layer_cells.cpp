#include "core/formats/grids/layer_cells.h"

#include "core/base/text.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <cstring>

namespace sightline {
namespace {

/// Takes a block's numbers in turn, and knows where the next one lies.
class Block {
public:
    explicit Block(glm::ivec2 size) : m_size(size) {}

    [[nodiscard]] std::size_t area() const {
        return static_cast<std::size_t>(m_size.x) * static_cast<std::size_t>(m_size.y);
    }
    [[nodiscard]] bool isOverfull() const { return ids.size() > area(); }

    Status add(std::optional<double> number, const std::function<std::string()>& spelling) {
        if (!number || *number < 0 || *number > UINT32_MAX || *number != std::floor(*number))
            return errorHere("expected a tile's number, but found " + spelling());
        ids.push_back(static_cast<std::uint32_t>(*number));
        return success;
    }

    Result<TileIds> finished() && {
        if (isOverfull())
            return Error{.cause = fmt::format("the data goes past the limit of its {} × {} cells", m_size.x, m_size.y)};
        if (ids.size() < area())
            return errorHere(fmt::format("the data ends after {} of its {} × {} cells; it may have been cut off",
                                         ids.size(), m_size.x, m_size.y));
        return std::move(ids);
    }

    TileIds ids;

private:
    [[nodiscard]] Error errorHere(std::string cause) const {
        const auto width = static_cast<std::size_t>(m_size.x);
        return {.place = fmt::format("cell {}, {}", ids.size() % width, ids.size() / width), .cause = std::move(cause)};
    }

    glm::ivec2 m_size;
};

Status readList(const Value::List& numbers, Block& block) {
    for (const Value& each : numbers)
        if (auto added =
                block.add(each.number() ? std::optional{*each.number()} : std::nullopt, [&] { return each.summary(); });
            !added)
            return added;
    return success;
}

Status readCommas(std::string_view text, Block& block) {
    while (!(text = trimmed(text)).empty() && !block.isOverfull()) {
        const std::string_view word = text.substr(0, text.find(','));
        if (auto added = block.add(parseNumber(trimmed(word)), [&] { return quote(trimmed(word)); }); !added)
            return added;
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return success;
}

Result<std::string> fromBase64(std::string text) {
    namespace steps = boost::archive::iterators;
    using Decoder = steps::transform_width<steps::binary_from_base64<const char*>, 8, 6>;
    std::erase_if(text,
                  [](char letter) { return std::string_view{" \t\r\n="}.find(letter) != std::string_view::npos; });
    std::string bytes(text.size() * 3 / 4, '\0');
    try {
        std::copy_n(Decoder{text.data()}, bytes.size(), bytes.begin());
    } catch (const steps::dataflow_exception&) {
        return Error{.cause = "the data has a character that is not base64"};
    }
    return bytes;
}

/// Each fills as much of `room` as it can, and gives the number of bytes. None if the data is damaged.
std::optional<std::size_t> inflateZlib(std::string& packed, std::span<std::byte> room) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(room.data()),
                    .avail_out = static_cast<uInt>(room.size())};
    inflateInit2(&stream, eitherHeader);
    const int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return outcome == Z_STREAM_END || outcome == Z_BUF_ERROR ? std::optional{stream.total_out} : std::nullopt;
}

std::optional<std::size_t> inflateZstd(const std::string& packed, std::span<std::byte> room) {
    const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return room.size();
    return ZSTD_isError(size) == 0 ? std::optional{size} : std::nullopt;
}

Status readBase64(const std::string& text, std::string_view compression, Block& block) {
    auto packed = fromBase64(text);
    if (!packed)
        return packed.error();
    block.ids.resize(block.area() + 1); // One more shows that there are too many.
    const std::span room = std::as_writable_bytes(std::span{block.ids});
    std::optional size = std::min(packed->size(), room.size());
    if (compression.empty())
        std::memcpy(room.data(), packed->data(), *size);
    else if (compression == "gzip" || compression == "zlib")
        size = inflateZlib(*packed, room);
    else if (compression == "zstd")
        size = inflateZstd(*packed, room);
    else
        return Error{.cause = fmt::format("the compression {} is not gzip, zlib or zstd", quote(compression))};
    if (!size)
        return Error{.cause = fmt::format("the {} data is damaged, or has been cut off", compression)};
    block.ids.resize(*size / sizeof(std::uint32_t));
    for (std::uint32_t& id : block.ids)
        boost::endian::little_to_native_inplace(id);
    return success;
}

} // namespace

Result<TileIds> layerCells(const Value& data, glm::ivec2 size, std::string_view encoding,
                           std::string_view compression) {
    Block block{size};
    Status read = success;
    if (data.list())
        read = readList(*data.list(), block);
    else if (data.text() && encoding == "csv")
        read = readCommas(*data.text(), block);
    else if (data.text() && encoding == "base64")
        read = readBase64(*data.text(), compression, block);
    else if (data.text())
        read = Error{.cause = fmt::format("the encoding {} is not csv or base64", quote(encoding))};
    if (!read)
        return read.error();
    return std::move(block).finished();
}

} // namespace sightline
