#pragma once
#include <libdeflate.h>

#include <memory>
#include <new>
#include <optional>

#include "Formats/ByteReader.hpp"

namespace Vantage::Formats {
/// One compressed byte gives no more than this many, so a false size can be refused before memory is spent on it.
constexpr std::size_t BestDeflateRatio = 1032;

enum class DeflateWrapper { Zlib, Gzip };

/// The number of bytes written; nothing if the data is damaged or needs more room.
inline std::optional<std::size_t> Inflate(DeflateWrapper wrapper, Bytes compressed, void* to, std::size_t room) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    const auto inflate = wrapper == DeflateWrapper::Zlib ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
    std::size_t size = 0;
    const auto result = inflate(inflater.get(), compressed.data(), compressed.size(), to, room, &size);
    return result == LIBDEFLATE_SUCCESS ? std::optional(size) : std::nullopt;
}
}  // namespace Vantage::Formats
