#include "core/formats/grids/png.h"

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <spng.h>

#include <memory>
#include <span>

namespace sightline {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

std::string noteIn(spng_ctx* context, std::string_view key) {
    std::uint32_t count = 0;
    spng_get_text(context, nullptr, &count);
    std::vector<spng_text> texts(count);
    if (count > 0 && spng_get_text(context, texts.data(), &count) == 0)
        for (const spng_text& text : texts)
            if (std::data(text.keyword) == key && text.text)
                return text.text;
    return {};
}

} // namespace

Result<Png> parsePng(std::string_view bytes, std::string_view noteKey, int longestSide) {
    const auto refusal = [](int code) {
        return Error{.cause = fmt::format("it is not a whole PNG ({})", spng_strerror(code))};
    };
    const PngContext context{spng_ctx_new(0), spng_ctx_free};
    constexpr std::size_t mostTextBytes = 16U << 20U;
    spng_set_chunk_limits(context.get(), mostTextBytes, mostTextBytes);
    spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
    spng_ihdr header{};
    if (const int code = spng_get_ihdr(context.get(), &header))
        return refusal(code);
    if (std::max(header.width, header.height) > static_cast<std::uint32_t>(longestSide))
        return Error{.cause = fmt::format("{} × {} pixels are past the limit of {} a side", header.width, header.height,
                                          longestSide)};
    Png picture{{header.width, header.height}, std::vector<std::uint32_t>(std::size_t{header.width} * header.height)};
    if (const int code = spng_decode_image(context.get(), picture.pixels.data(), std::span{picture.pixels}.size_bytes(),
                                           SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
        return refusal(code);
    for (std::uint32_t& pixel : picture.pixels)
        boost::endian::big_to_native_inplace(pixel);
    picture.note = noteIn(context.get(), noteKey);
    return picture;
}

std::string pngBytes(Png picture, std::string_view noteKey) {
    const PngContext context{spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free};
    std::string bytes;
    spng_set_png_stream(
        context.get(),
        [](spng_ctx*, void* out, void* more, std::size_t size) {
            static_cast<std::string*>(out)->append(static_cast<const char*>(more), size);
            return 0;
        },
        &bytes);
    spng_ihdr header{static_cast<std::uint32_t>(picture.size.x), static_cast<std::uint32_t>(picture.size.y), 8,
                     SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_ihdr(context.get(), &header);
    std::string none;
    spng_text text{.type = SPNG_ITXT,
                   .length = picture.note.size(),
                   .text = picture.note.data(),
                   .language_tag = none.data(),
                   .translated_keyword = none.data()};
    noteKey.copy(std::data(text.keyword), std::size(text.keyword) - 1);
    if (!picture.note.empty())
        spng_set_text(context.get(), &text, 1);
    for (std::uint32_t& pixel : picture.pixels)
        boost::endian::native_to_big_inplace(pixel);
    if (const int code = spng_encode_image(context.get(), picture.pixels.data(), std::span{picture.pixels}.size_bytes(),
                                           SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE))
        throw std::runtime_error{spng_strerror(code)};
    return bytes;
}

} // namespace sightline
