#include "Formats/Xnb/XnbReader.hpp"

#if VANTAGE_XNB
#include <lz4.h>
#endif

#include <algorithm>
#include <climits>

#include "Formats/Xnb/Lzx.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Formats {
namespace {
constexpr std::uint8_t LzxFlag = 0x80;
constexpr std::uint8_t Lz4Flag = 0x40;
constexpr std::size_t XnbHeaderSize = 10;

std::string_view BareTypeName(std::string_view name) {
    name = name.substr(0, name.find_first_of("`[,"));
    return name.substr(name.rfind('.') + 1);
}

#if VANTAGE_XNB
/// MonoGame's compression: one LZ4 block.
std::vector<std::uint8_t> DecompressLz4(Bytes block, std::size_t size) {
    constexpr std::size_t bestRatio = 255;
    if (size / bestRatio <= block.size() && block.size() <= INT_MAX) {
        std::vector<std::uint8_t> payload(size);
        const int written = LZ4_decompress_safe(AsChars(block).data(), reinterpret_cast<char*>(payload.data()),
                                                static_cast<int>(block.size()), static_cast<int>(size));
        if (written == static_cast<int>(size)) return payload;
    }
    throw FormatError("the compressed data is damaged");
}
#endif

std::vector<std::uint8_t> DecompressXnb(ByteReader body, [[maybe_unused]] bool lzx) {
    const std::size_t size = body.Read<std::uint32_t>();
    if (size > MaxXnbPayload) throw FormatError("it expands to ", size, " bytes, and the limit is ", MaxXnbPayload);
#if VANTAGE_XNB
    const Bytes compressed = body.Take(body.Remaining());
    return lzx ? DecompressLzx(compressed, size) : DecompressLz4(compressed, size);
#else
    throw FormatError("it is compressed, which needs Vantage built with the option VANTAGE_XNB");
#endif
}
}  // namespace

bool CanDecompressXnb() { return VANTAGE_XNB; }

XnbReader::XnbReader(Bytes file) : ByteReader(file) {
    if (!IsXnb(Take(3))) throw FormatError("the file is not an XNB file");
    platform_ = Read<char>();
    version_ = Read<std::uint8_t>();
    if (version_ != 4 && version_ != 5) {
        throw FormatError("it is XNB version ", version_,
                          ", and only 4 (XNA 3.1) and 5 (XNA 4.0, MonoGame) can be read");
    }
    const auto flags = Read<std::uint8_t>();
    payload_ = Take(std::max<std::size_t>(Read<std::uint32_t>(), XnbHeaderSize) - XnbHeaderSize);
    if (flags & (LzxFlag | Lz4Flag)) {
        decompressed_ = DecompressXnb(ByteReader(payload_), flags & LzxFlag);
        payload_ = decompressed_;
    }

    ByteReader::operator=(ByteReader(payload_));
    for (std::size_t count = ReadVarint(); count > 0; --count) {
        typeReaders_.push_back(BareTypeName(ReadString()));
        Read<std::int32_t>();  // The type reader's version.
    }
    ReadVarint();  // The number of shared resources, which follow the main object.
}

std::string_view XnbReader::BeginObject() {
    const std::size_t number = ReadVarint();
    if (number >= typeReaders_.size()) {
        throw FormatError("an object has type reader ", number, ", and the file lists ", typeReaders_.size() - 1);
    }
    return typeReaders_[number];
}

void XnbReader::ExpectObject(std::string_view typeReader) {
    const std::string_view found = BeginObject();
    if (found != typeReader) throw FormatError("it holds data for ", found.substr(0, 100), ", not for ", typeReader);
}

std::size_t XnbReader::ReadVarint() {
    std::uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const std::uint32_t byte = Read<std::uint8_t>();
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80) return value;
    }
    throw FormatError("a count is longer than five bytes");
}

std::string_view XnbReader::ReadString() { return AsChars(Take(ReadVarint())); }

char32_t XnbReader::ReadChar() {
    const auto lead = ByteReader(*this).Read<std::uint8_t>();
    const auto length = static_cast<std::size_t>(std::max(std::countl_one(lead), 1));
    std::size_t at = 0;
    return NextCodePoint(AsChars(Take(length)), at);
}
}  // namespace Vantage::Formats
