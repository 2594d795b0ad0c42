#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "Formats/ByteReader.hpp"

namespace Vantage::Formats {
/// The most that a compressed XNB file may expand to.
constexpr std::size_t MaxXnbPayload = std::size_t{512} << 20;

[[nodiscard]] inline bool IsXnb(Bytes file) { return AsChars(file).starts_with("XNB"); }

/// Whether the library was built with the option VANTAGE_XNB.
[[nodiscard]] bool CanDecompressXnb();

/// Reads the objects in an XNB file of XNA 3.1, XNA 4.0 or MonoGame, starting at the main one. It borrows the file.
class XnbReader : public ByteReader {
public:
    /// Checks the header, decompresses, and reads the table of type readers.
    explicit XnbReader(Bytes file);
    XnbReader(const XnbReader&) = delete;
    XnbReader& operator=(const XnbReader&) = delete;

    /// 4 for XNA 3.1; 5 for XNA 4.0 and MonoGame.
    [[nodiscard]] int Version() const { return version_; }
    /// 'w' for Windows, 'd' for DesktopGL, 'x' for the Xbox 360, whose pixels and samples are byte-swapped, and so on.
    [[nodiscard]] char Platform() const { return platform_; }
    /// All that follows the header, decompressed.
    [[nodiscard]] Bytes Payload() const { return payload_; }

    /// Starts an object, and gives its type reader without namespace, assembly or type arguments: "Texture2DReader",
    /// "ListReader", "Int32Reader". A null object gives "null".
    std::string_view BeginObject();
    /// The same, but throws FormatError, naming both, unless the object has that type reader.
    void ExpectObject(std::string_view typeReader);

    std::size_t ReadVarint();
    std::string_view ReadString();
    char32_t ReadChar();
    bool ReadBool() { return Read<std::uint8_t>() != 0; }

private:
    int version_ = 0;
    char platform_ = 0;
    std::vector<std::uint8_t> decompressed_;
    Bytes payload_;
    std::vector<std::string_view> typeReaders_{"null"};
};
}  // namespace Vantage::Formats
