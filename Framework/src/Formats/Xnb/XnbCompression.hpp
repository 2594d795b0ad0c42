#pragma once
#include <vector>

#include "Formats/ByteReader.hpp"

// Both exist only with the option VANTAGE_XNB, and throw FormatError unless the data expands to exactly `size` bytes.
namespace Vantage::Formats {
/// XNA's compression: a run of LZX frames.
std::vector<std::uint8_t> DecompressLzx(Bytes frames, std::size_t size);
/// MonoGame's compression: one LZ4 block.
std::vector<std::uint8_t> DecompressLz4(Bytes block, std::size_t size);
}  // namespace Vantage::Formats
