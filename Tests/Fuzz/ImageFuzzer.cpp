#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <string>

#include "Formats/Images/Image.hpp"
#include "Fuzzer.hpp"

static void AppendBigEndian(std::string& bytes, std::size_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
}

static std::string Compress(std::string_view rows) {
    static const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(0), libdeflate_free_compressor);
    std::string bytes(libdeflate_zlib_compress_bound(compressor.get(), rows.size()), '\0');
    bytes.resize(libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), bytes.data(), bytes.size()));
    return bytes;
}

/// Few mutations would get past a PNG's checksums and compression. So this mends the checksums, and makes an IDAT of
/// any chunk called "ROWS".
static std::string MendPng(Formats::ByteReader file) {
    std::string png(Formats::AsChars(file.Take(8)));
    while (file.Remaining() >= 12) {
        const std::size_t size = file.ReadBigEndian<std::uint32_t>();
        std::string chunk(Formats::AsChars(file.Take(std::min(size + 4, file.Remaining() - 4))));
        file.Take(4);
        if (chunk.starts_with("ROWS")) chunk = "IDAT" + Compress(chunk.substr(4) + std::string(4096, '\0'));
        AppendBigEndian(png, chunk.size() - 4);
        png += chunk;
        AppendBigEndian(png, libdeflate_crc32(0, chunk.data(), chunk.size()));
    }
    return png;
}

static void Decode(Formats::Bytes file) {
    const Formats::Image image = Formats::DecodeImage(file);
    Require(image.Pixels.size() == Formats::CheckedArea(image.Width, image.Height));
}

void Fuzz(Formats::Bytes input) {
    Attempt([=] { Decode(input); });
    if (!Formats::AsChars(input).starts_with("\x89PNG")) return;
    const std::string png = MendPng(Formats::ByteReader(input));
    Decode(Formats::AsBytes(png));
}
