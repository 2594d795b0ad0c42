#include "Formats/Xnb/Lzx.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace Vantage::Formats {
namespace {
[[noreturn]] void FailLzx() { throw FormatError("the compressed data is damaged"); }

/// Bits come in little-endian words of 16, highest bit first.
class LzxBits {
public:
    explicit LzxBits(Bytes bytes) : bytes_(bytes) {}

    /// The next 16 bits, with zeros past the end.
    [[nodiscard]] unsigned Peek() {
        if (count_ < 16) {
            buffer_ = buffer_ << 16 | (at_ + 1 < bytes_.size() ? bytes_[at_] | unsigned{bytes_[at_ + 1]} << 8 : 0);
            at_ += 2;
            count_ += 16;
        }
        return buffer_ >> (count_ - 16) & 0xFFFF;
    }
    /// Up to 16 bits.
    unsigned Take(unsigned count) {
        const unsigned value = Peek() >> (16 - count);
        count_ -= count;
        return value;
    }
    /// Drops the rest of a word that has been begun, and checks that all the words so far were real.
    void Align() {
        at_ -= std::size_t{count_} / 16 * 2;
        count_ = 0;
        if (at_ > bytes_.size()) FailLzx();
    }
    Bytes TakeBytes(std::size_t count) {
        Align();
        if (count > bytes_.size() - at_) FailLzx();
        return bytes_.subspan(std::exchange(at_, at_ + count), count);
    }

private:
    Bytes bytes_;
    std::size_t at_ = 0;
    std::uint32_t buffer_ = 0;
    unsigned count_ = 0;
};

/// A canonical Huffman code: shorter codes come first, and those of one length are in the order of their symbols.
class LzxCode {
public:
    LzxCode() = default;
    explicit LzxCode(Bytes lengths) {
        std::array<unsigned, 17> counts{};
        for (const std::uint8_t length : lengths) ++counts[length];
        for (std::size_t length = 1; length <= 16; ++length) {
            ends_[length] = ends_[length - 1] + (counts[length] << (16 - length));
            firsts_[length + 1] = firsts_[length] + counts[length];
        }
        if (ends_[16] > 0x10000) FailLzx();
        auto next = firsts_;
        for (std::size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            if (lengths[symbol] != 0) symbols_[next[lengths[symbol]]++] = static_cast<std::uint16_t>(symbol);
        }
        std::uint8_t length = 1;
        for (unsigned start = 0; start < shortest_.size(); ++start) {
            while (length < 16 && start << 8 >= ends_[length]) ++length;
            shortest_[start] = length;
        }
    }

    unsigned Read(LzxBits& bits) const {
        const unsigned code = bits.Peek();
        if (code >= ends_[16]) FailLzx();
        unsigned length = shortest_[code >> 8];
        while (code >= ends_[length]) ++length;
        bits.Take(length);
        return symbols_[firsts_[length] + ((code - ends_[length - 1]) >> (16 - length))];
    }

private:
    std::array<unsigned, 17> ends_{};           // By length: where its codes end, when padded to 16 bits.
    std::array<unsigned, 18> firsts_{};         // By length: where its symbols start.
    std::array<std::uint8_t, 256> shortest_{};  // By a code's first eight bits: the least that its length can be.
    std::array<std::uint16_t, 512> symbols_{};
};

class LzxDecoder {
public:
    explicit LzxDecoder(Bytes stream) : bits_(stream) {
        if (bits_.Take(1) != 0) FailLzx();  // A filter for x86 code, which XNA never asks for.
    }

    /// Matches reach back into earlier frames, so all go into one vector.
    void AppendFrame(std::vector<std::uint8_t>& output, std::size_t size) {
        std::size_t at = output.size();
        output.resize(at + size);
        while (at < output.size()) {
            if (left_ == 0) StartBlock();
            const std::size_t count = std::min(left_, output.size() - at);
            if (type_ == Stored) {
                std::memcpy(&output[at], bits_.TakeBytes(count).data(), count);
            } else {
                Expand(std::span(output).first(at + count), at);
            }
            at += count;
            left_ -= count;
        }
        bits_.Align();
    }

private:
    enum BlockType : unsigned { Verbatim = 1, Aligned = 2, Stored = 3 };

    void StartBlock() {
        if (type_ == Stored) bits_.TakeBytes(size_ % 2);
        type_ = bits_.Take(3);
        size_ = std::size_t{bits_.Take(16)} << 8;
        left_ = size_ += bits_.Take(8);
        if (type_ < Verbatim || type_ > Stored || size_ == 0) FailLzx();
        if (type_ == Stored) {
            bits_.Take(1);  // The padding is at least this.
            recent_ = ByteReader(bits_.TakeBytes(sizeof recent_)).Read<decltype(recent_)>();
            return;
        }
        if (type_ == Aligned) lowBits_ = ReadPlainCode(8, 3);
        UpdateLengths(std::span(mainLengths_).first(256));
        UpdateLengths(std::span(mainLengths_).last(256));
        UpdateLengths(extraLengths_);
        main_ = LzxCode(mainLengths_);
        extra_ = LzxCode(extraLengths_);
    }

    LzxCode ReadPlainCode(std::size_t symbols, unsigned bitsEach) {
        std::vector<std::uint8_t> lengths(symbols);
        for (std::uint8_t& length : lengths) length = static_cast<std::uint8_t>(bits_.Take(bitsEach));
        return LzxCode(lengths);
    }

    /// A block gives its code lengths as changes from the last block's, with runs, in a small code of their own.
    void UpdateLengths(std::span<std::uint8_t> lengths) {
        constexpr unsigned FewZeros = 17, ManyZeros = 18, Repeat = 19;
        const LzxCode changes = ReadPlainCode(20, 4);
        while (!lengths.empty()) {
            unsigned change = changes.Read(bits_);
            const std::size_t run = change == FewZeros    ? 4 + bits_.Take(4)
                                    : change == ManyZeros ? 20 + bits_.Take(5)
                                    : change == Repeat    ? 4 + bits_.Take(1)
                                                          : 1;
            if (change == Repeat) change = changes.Read(bits_);
            const auto length = static_cast<std::uint8_t>(change < FewZeros ? (lengths[0] + 17 - change) % 17 : 0);
            const std::size_t count = std::min(run, lengths.size());
            std::fill_n(lengths.begin(), count, length);
            lengths = lengths.subspan(count);
        }
    }

    /// A symbol is a byte, or else a match: a slot for its distance, and three bits of its length.
    void Expand(std::span<std::uint8_t> output, std::size_t at) {
        while (at < output.size()) {
            const unsigned symbol = main_.Read(bits_);
            if (symbol < 256) {
                output[at++] = static_cast<std::uint8_t>(symbol);
                continue;
            }
            const std::size_t length = 2 + symbol % 8 + (symbol % 8 == 7 ? extra_.Read(bits_) : 0);
            const std::size_t distance = ReadDistance((symbol - 256) / 8);
            if (distance == 0 || distance > at || length > output.size() - at) FailLzx();
            for (const std::size_t end = at + length; at < end; ++at) output[at] = output[at - distance];
        }
    }

    std::uint32_t ReadDistance(unsigned slot) {
        if (slot < recent_.size()) {
            std::swap(recent_[0], recent_[slot]);
            return recent_[0];
        }
        const unsigned count = slot / 2 - 1;
        const bool codedLowBits = type_ == Aligned && count >= 3;
        std::uint32_t distance = ((2 + slot % 2) << count) - 2;
        distance += codedLowBits ? bits_.Take(count - 3) << 3 : bits_.Take(count);
        if (codedLowBits) distance += lowBits_.Read(bits_);
        recent_ = {distance, recent_[0], recent_[1]};
        return distance;
    }

    LzxBits bits_;
    unsigned type_ = Verbatim;
    std::size_t size_ = 0, left_ = 0;  // Of the block, once expanded.
    std::array<std::uint32_t, 3> recent_{1, 1, 1};
    std::array<std::uint8_t, 512> mainLengths_{};
    std::array<std::uint8_t, 249> extraLengths_{};
    LzxCode main_, extra_, lowBits_;
};
}  // namespace

std::vector<std::uint8_t> DecompressLzx(Bytes frames, std::size_t size) {
    constexpr std::size_t UsualFrameSize = 32768;
    std::vector<std::uint8_t> stream;
    std::vector<std::size_t> frameSizes;
    ByteReader reader(frames);
    for (std::size_t total = 0; total < size; total += frameSizes.back()) {
        const bool statesSize = ByteReader(reader).Read<std::uint8_t>() == 0xFF;
        reader.Take(statesSize ? 1 : 0);
        frameSizes.push_back(statesSize ? reader.ReadBigEndian<std::uint16_t>() : UsualFrameSize);
        const Bytes data = reader.Take(reader.ReadBigEndian<std::uint16_t>());
        if (data.empty() || frameSizes.back() > size - total) FailLzx();
        stream.insert(stream.end(), data.begin(), data.end());
    }

    // A frame at a time, so that a file which lies about its size fails before memory is spent on it.
    std::vector<std::uint8_t> output;
    LzxDecoder decoder(stream);
    for (const std::size_t frameSize : frameSizes) decoder.AppendFrame(output, frameSize);
    return output;
}
}  // namespace Vantage::Formats
