#include "Formats/Images/PngFilters.hpp"

#include <algorithm>
#include <cstring>

#include "Formats/FormatError.hpp"

namespace Vantage::Formats {
namespace {
// A byte depends on the pixel to its left, so the most that can be done at once is one pixel's bytes, a lane each.
#if defined(__clang__) || __GNUC__ >= 12
using Lanes = std::int16_t __attribute__((vector_size(16)));
using LaneBytes = std::uint8_t __attribute__((vector_size(16)));
using LaneWords = std::uint64_t __attribute__((vector_size(16)));
using PackedLanes = std::uint8_t __attribute__((vector_size(8)));

Lanes LoadLanes(const std::uint8_t* from) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, sizeof word);
    const auto b = reinterpret_cast<LaneBytes>(LaneWords{word, 0});
    return reinterpret_cast<Lanes>(
        __builtin_shufflevector(b, LaneBytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}
PackedLanes PackLanes(Lanes lanes) { return __builtin_convertvector(lanes, PackedLanes); }
#else
using Lanes = int;
using PackedLanes = std::uint8_t;

Lanes LoadLanes(const std::uint8_t* from) { return *from; }
PackedLanes PackLanes(Lanes lanes) { return static_cast<PackedLanes>(lanes); }
#endif

Lanes LaneMin(Lanes a, Lanes b) { return a < b ? a : b; }
Lanes LaneMax(Lanes a, Lanes b) { return a > b ? a : b; }

/// Whichever neighbour is nearest to left + up - corner, preferring them in that order.
Lanes Paeth(Lanes left, Lanes up, Lanes corner) {
    const Lanes toLeft = LaneMax(up - corner, corner - up);
    const Lanes toUp = LaneMax(left - corner, corner - left);
    const Lanes rest = corner + corner - up;
    const Lanes toCorner = LaneMax(left - rest, rest - left);
    const Lanes other = toUp > toCorner ? corner : up;
    return toLeft > LaneMin(toUp, toCorner) ? other : left;
}

template <std::size_t PixelSize, class Predict>
void AddPredictions(std::uint8_t* row, const std::uint8_t* above, std::size_t size, Predict predict) {
    constexpr std::size_t atOnce = std::min(PixelSize, sizeof(PackedLanes));
    for (std::size_t first = 0; first < PixelSize; first += atOnce) {
        Lanes left{};
        Lanes corner{};
        for (std::size_t at = first; at < size; at += PixelSize) {
            const Lanes up = LoadLanes(above + at);
            left = (LoadLanes(row + at) + predict(left, up, corner)) & 255;
            corner = up;
            const PackedLanes packed = PackLanes(left);
            std::memcpy(row + at, &packed, atOnce);
        }
    }
}

/// This filter does not look left, so it can fill every lane.
void AddRowAbove(std::uint8_t* row, const std::uint8_t* above, std::size_t size) {
    const auto predict = [](Lanes, Lanes up, Lanes) { return up; };
    const std::size_t whole = size - size % sizeof(PackedLanes);
    AddPredictions<sizeof(PackedLanes)>(row, above, whole, predict);
    AddPredictions<1>(row + whole, above + whole, size - whole, predict);
}

template <std::size_t PixelSize>
void UnfilterPixels(int filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size) {
    const auto add = [=](auto predict) { AddPredictions<PixelSize>(row, above, size, predict); };
    switch (filter) {
        case 0: return;
        case 1: return add([](Lanes left, Lanes, Lanes) { return left; });
        case 2: return AddRowAbove(row, above, size);
        case 3: return add([](Lanes left, Lanes up, Lanes) { return (left + up) >> 1; });
        case 4: return add([](Lanes left, Lanes up, Lanes corner) { return Paeth(left, up, corner); });
        default: throw FormatError("the PNG is damaged: a row has filter ", filter);
    }
}
}  // namespace

void UnfilterPngRow(int filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size, std::size_t pixelSize) {
    switch (pixelSize) {
        case 1: return UnfilterPixels<1>(filter, row, above, size);
        case 2: return UnfilterPixels<2>(filter, row, above, size);
        case 3: return UnfilterPixels<3>(filter, row, above, size);
        case 4: return UnfilterPixels<4>(filter, row, above, size);
        case 6: return UnfilterPixels<6>(filter, row, above, size);
        default: return UnfilterPixels<8>(filter, row, above, size);
    }
}
}  // namespace Vantage::Formats
