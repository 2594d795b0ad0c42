#include "Formats/Images/Png.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "Formats/Deflate.hpp"
#include "Formats/Images/PngFilters.hpp"

namespace Vantage::Formats {
namespace {
/// The pixels that one pass covers: all of them, or one of the seven grids of an interlaced file.
struct PngPass {
    std::size_t Left, Top, StepX, StepY;
    std::size_t Columns = 0;
    std::size_t Rows = 0;
    std::size_t RowSize = 0;  // Without the filter byte in front.
};

class PngDecoder {
public:
    explicit PngDecoder(ByteReader file) {
        if (AsChars(file.Take(8)) != "\x89PNG\r\n\x1A\n")
            throw FormatError("the PNG is damaged: it was copied as text");
        palette_.fill(Xna::Color(0, 0, 0, 255));
        for (std::string_view type; type != "IEND";) {
            const std::size_t size = file.ReadBigEndian<std::uint32_t>();
            const Bytes checked = file.Take(size + 4);
            const auto checksum = file.ReadBigEndian<std::uint32_t>();
            type = AsChars(checked.first(4));
            // The pixels have a checksum of their own, and chunks that start with a small letter are optional.
            if (type != "IDAT" && type[0] < 'a' && libdeflate_crc32(0, checked.data(), checked.size()) != checksum) {
                throw FormatError("the PNG is damaged: a checksum is wrong");
            }
            ReadChunk(type, checked.subspan(4));
        }
        if (passes_.empty() || (indexed_ && !hasPalette_)) throw FormatError("the PNG lacks its header or palette");
    }

    Image Decode() {
        const auto rows = InflateRows();
        Image image{width_, height_, std::vector<Xna::Color>(CheckedArea(width_, height_))};
        const std::vector<std::uint8_t> zeros(static_cast<std::size_t>(width_) * 8 + PngRowOverread);
        std::uint8_t* row = rows.get();
        for (const PngPass& pass : passes_) {
            const std::uint8_t* above = zeros.data();
            for (std::size_t y = 0; y < pass.Rows; ++y) {
                const int filter = *row++;
                UnfilterPngRow(filter, row, above, pass.RowSize, (channels_ * depth_ + 7) / 8);
                Expand(row, pass,
                       &image.Pixels[(pass.Top + y * pass.StepY) * static_cast<std::size_t>(width_) + pass.Left]);
                above = row;
                row += pass.RowSize;
            }
        }
        return image;
    }

private:
    void ReadChunk(std::string_view type, Bytes data) {
        if (type == "IHDR" && passes_.empty()) {
            ReadHeader(ByteReader(data));
        } else if (type == "IDAT") {
            compressed_.insert(compressed_.end(), data.begin(), data.end());
        } else if (type == "PLTE") {
            hasPalette_ = true;
            for (std::size_t i = 0; i < std::min(data.size() / 3, palette_.size()); ++i) {
                palette_[i] = Xna::Color(data[3 * i], data[3 * i + 1], data[3 * i + 2], palette_[i].getAProperty());
            }
        } else if (type == "tRNS" && indexed_) {
            for (std::size_t i = 0; i < std::min(data.size(), palette_.size()); ++i) palette_[i].setAProperty(data[i]);
        } else if (type == "tRNS" && channels_ % 2 == 1) {
            ByteReader samples(data);
            transparent_.emplace();
            for (std::size_t i = 0; i < channels_; ++i) (*transparent_)[i] = samples.ReadBigEndian<std::uint16_t>();
        } else if (type == "CgBI") {
            throw FormatError("the PNG was converted for iOS by Xcode; use the original");
        } else if (type[0] < 'a' && type != "IEND") {
            throw FormatError("the PNG has an essential chunk that is unknown or repeated");
        }
    }

    void ReadHeader(ByteReader header) {
        width_ = static_cast<int>(header.ReadBigEndian<std::uint32_t>());
        height_ = static_cast<int>(header.ReadBigEndian<std::uint32_t>());
        CheckedArea(width_, height_);
        const auto [depth, colorType, compression, filtering, interlacing] = header.Read<std::array<std::uint8_t, 5>>();
        constexpr std::array<std::size_t, 7> channelsOfType{1, 0, 3, 1, 2, 0, 4};
        depth_ = depth;
        channels_ = colorType < channelsOfType.size() ? channelsOfType[colorType] : 0;
        indexed_ = colorType == 3;
        const bool validDepth =
            std::has_single_bit(depth_) && depth <= (indexed_ ? 8 : 16) && (depth >= 8 || channels_ == 1);
        if (channels_ == 0 || !validDepth || compression != 0 || filtering != 0 || interlacing > 1) {
            throw FormatError("the PNG's header is not valid");
        }

        passes_ = {{0, 0, 1, 1}};
        if (interlacing) {
            passes_ = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                       {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
        }
        for (PngPass& pass : passes_) {
            pass.Columns = (static_cast<std::size_t>(width_) + pass.StepX - 1 - pass.Left) / pass.StepX;
            pass.Rows =
                pass.Columns == 0 ? 0 : (static_cast<std::size_t>(height_) + pass.StepY - 1 - pass.Top) / pass.StepY;
            pass.RowSize = (pass.Columns * channels_ * depth_ + 7) / 8;
        }
    }

    [[nodiscard]] std::unique_ptr<std::uint8_t[]> InflateRows() const {
        std::size_t size = 0;
        for (const PngPass& pass : passes_) size += pass.Rows * (pass.RowSize + 1);
        if (size / BestDeflateRatio > compressed_.size()) {
            throw FormatError("the PNG is cut short: ", compressed_.size(), " bytes cannot hold ", width_, " x ",
                              height_, " pixels");
        }

        constexpr std::size_t spare = 65536;  // Some writers leave a little after the last row.
        std::unique_ptr<std::uint8_t[]> rows(new std::uint8_t[size + spare]);
        if (Inflate(DeflateWrapper::Zlib, compressed_, rows.get(), size + spare).value_or(0) < size)
            throw FormatError("the PNG's compressed pixels are damaged");
        std::fill_n(&rows[size], PngRowOverread, std::uint8_t{0});
        return rows;
    }

    /// Turns a row of samples into colours, with short cuts for the three layouts that nearly all files have.
    void Expand(const std::uint8_t* row, const PngPass& pass, Xna::Color* to) const {
        const auto each = [to, columns = pass.Columns, step = pass.StepX](auto colorAt) {
            for (std::size_t x = 0; x < columns; ++x) to[x * step] = colorAt(x);
        };
        if (depth_ == 8 && channels_ == 4 && pass.StepX == 1) {
            std::memcpy(static_cast<void*>(to), row, pass.RowSize);
        } else if (depth_ == 8 && channels_ == 3 && !transparent_) {
            each([row](std::size_t x) {
                return std::bit_cast<Xna::Color>(ByteReader({row + 3 * x, 4}).Read<std::uint32_t>() | 0xFF000000);
            });
        } else if (depth_ == 8 && indexed_) {
            each([this, row](std::size_t x) { return palette_[row[x]]; });
        } else {
            each([this, row](std::size_t x) { return AnyColorAt(row, x); });
        }
    }

    [[nodiscard]] Xna::Color AnyColorAt(const std::uint8_t* row, std::size_t x) const {
        const int highest = (1 << depth_) - 1;
        std::array<int, 4> samples{};
        for (std::size_t i = 0; i < channels_; ++i) {
            const std::size_t bit = (x * channels_ + i) * depth_;
            samples[i] = (row[bit / 8] << 8 | row[bit / 8 + 1]) >> (16 - depth_ - bit % 8) & highest;
        }
        if (indexed_) return palette_[static_cast<std::size_t>(samples[0])];

        const int scale = 255 / highest;
        const auto byte = [&](std::size_t i) { return depth_ == 16 ? samples[i] >> 8 : samples[i] * scale; };
        const int alpha = channels_ % 2 == 0 ? byte(channels_ - 1) : (samples == transparent_ ? 0 : 255);
        return channels_ < 3 ? Xna::Color(byte(0), byte(0), byte(0), alpha)
                             : Xna::Color(byte(0), byte(1), byte(2), alpha);
    }

    int width_ = 0;
    int height_ = 0;
    std::size_t depth_ = 0;
    std::size_t channels_ = 0;
    bool indexed_ = false;
    bool hasPalette_ = false;
    std::array<Xna::Color, 256> palette_;
    std::optional<std::array<int, 4>> transparent_;  // The samples of the one colour that is not opaque.
    std::vector<PngPass> passes_;
    std::vector<std::uint8_t> compressed_;
};
}  // namespace

Image DecodePng(Bytes file) { return PngDecoder(ByteReader(file)).Decode(); }
}  // namespace Vantage::Formats
