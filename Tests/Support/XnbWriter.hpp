#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

namespace Tests {
/// Builds an uncompressed XNB file. Counts and strings must be under 128, so that they take one byte.
class XnbWriter {
public:
    explicit XnbWriter(std::initializer_list<std::string_view> typeReaders) {
        Bytes({static_cast<std::uint8_t>(typeReaders.size())});
        for (const std::string_view name : typeReaders) {
            Bytes({static_cast<std::uint8_t>(name.size())}).Bytes({name.begin(), name.end()}).Ints({0});
        }
        Bytes({0});
    }

    XnbWriter& Bytes(const std::vector<std::uint8_t>& bytes) {
        payload_.insert(payload_.end(), bytes.begin(), bytes.end());
        return *this;
    }
    XnbWriter& Ints(std::initializer_list<int> numbers) {
        for (const int number : numbers) Append(payload_, number);
        return *this;
    }

    [[nodiscard]] std::vector<std::uint8_t> File(std::uint8_t version = 5) const { return Wrap(payload_, version, 0); }

    /// Puts a header in front of a body, which may be compressed.
    static std::vector<std::uint8_t> Wrap(const std::vector<std::uint8_t>& body, std::uint8_t version,
                                          std::uint8_t flags) {
        std::vector<std::uint8_t> file{'X', 'N', 'B', 'w', version, flags};
        Append(file, static_cast<int>(body.size()) + 10);
        file.insert(file.end(), body.begin(), body.end());
        return file;
    }

    /// A file whose main object is a texture.
    static XnbWriter Texture(int format, int width, int height, const std::vector<std::vector<std::uint8_t>>& levels) {
        XnbWriter writer{"Microsoft.Xna.Framework.Content.Texture2DReader, MonoGame.Framework, Version=3.8.0.0"};
        writer.Bytes({1}).Ints({format, width, height, static_cast<int>(levels.size())});
        for (const auto& level : levels) writer.Ints({static_cast<int>(level.size())}).Bytes(level);
        return writer;
    }

private:
    static void Append(std::vector<std::uint8_t>& bytes, int number) {
        for (int shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<std::uint8_t>(number >> shift));
    }

    std::vector<std::uint8_t> payload_;
};
}  // namespace Tests
