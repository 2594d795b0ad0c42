#include "Formats/Xnb/Lzx.hpp"
#include "Support/Catch.hpp"

namespace LzxTests {
using namespace Vantage::Formats;

/// Writes one frame, with codes so simple that they can be read by eye.
class Frame {
public:
    Frame() { Put(0, 1); }

    Frame& Put(unsigned value, int bits) {
        for (; bits-- > 0; ++count_) {
            bytes_.resize(std::max(bytes_.size(), count_ / 16 * 2 + 2));
            bytes_[count_ / 8 ^ 1] |= static_cast<std::uint8_t>((value >> bits & 1) << (7 - count_ % 8));
        }
        return *this;
    }

    /// Starts a block in which every symbol is its own number: in nine bits, or eight for a length, or three for the
    /// low bits of a distance.
    Frame& Block(bool aligned, unsigned size) {
        Put(aligned ? 2 : 1, 3).Put(size, 24);
        for (int symbol = 0; aligned && symbol < 8; ++symbol) Put(3, 3);
        return Lengths(256, 9).Lengths(256, 9).Lengths(249, 8);
    }
    Frame& Text(std::string_view text) {
        for (const unsigned char letter : text) Put(letter, 9);
        return *this;
    }
    Frame& Match(unsigned slot, unsigned length) {
        Put(256 + 8 * slot + std::min(length - 2, 7U), 9);
        return length >= 9 ? Put(length - 9, 8) : *this;
    }

    [[nodiscard]] std::string Expand(std::uint8_t size) const {
        std::vector<std::uint8_t> file{0xFF, 0, size, static_cast<std::uint8_t>(bytes_.size() >> 8),
                                       static_cast<std::uint8_t>(bytes_.size())};
        file.insert(file.end(), bytes_.begin(), bytes_.end());
        return std::string(AsChars(DecompressLzx(file, size)));
    }

private:
    Frame& Lengths(int count, unsigned length) {
        for (int symbol = 0; symbol < 20; ++symbol) Put(5, 4);
        while (count-- > 0) Put(17 - length, 5);
        return *this;
    }

    std::vector<std::uint8_t> bytes_;
    std::size_t count_ = 0;
};

TEST_CASE("LZX matches may overlap themselves, and repeat a recent distance", "[Xnb]") {
    const bool aligned = GENERATE(false, true);
    // Slot 4 starts at distance 2 and has one more bit, and slot 8 starts at 14 and has three.
    Frame frame;
    frame.Block(aligned, 22).Text("abc").Match(4, 12).Put(1, 1).Text("-").Match(8, 2).Put(2, 3).Match(1, 4);
    CHECK(frame.Expand(22) == "abcabcabcabcabc-ab-ab-");
}

TEST_CASE("LZX that reaches outside its output or its input is refused", "[Xnb]") {
    CHECK_THROWS_AS(Frame().Block(false, 3).Text("a").Match(4, 2).Put(0, 1).Expand(3), FormatError);
    CHECK_THROWS_AS(Frame().Block(false, 3).Text("a").Match(0, 3).Expand(3), FormatError);
    CHECK_THROWS_AS(Frame().Block(false, 9).Text("a").Expand(9), FormatError);
    CHECK_THROWS_AS(Frame().Put(3, 3).Put(9, 24).Expand(9), FormatError);
}
}  // namespace LzxTests
