#pragma once
#include <cstddef>
#include <cstdint>

namespace Vantage::Formats {
/// UnfilterPngRow may read this many bytes past the end of either row.
constexpr std::size_t PngRowOverread = 8;

/// Undoes a row's filter in place, given the finished row above. The pixel size is in bytes, rounded up.
void UnfilterPngRow(int filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size, std::size_t pixelSize);
}  // namespace Vantage::Formats
