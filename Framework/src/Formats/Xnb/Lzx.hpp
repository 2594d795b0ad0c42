#pragma once
#include <vector>

#include "Formats/ByteReader.hpp"

namespace Vantage::Formats {
/// XNA's compression: frames of the LZX that cabinet files use, with a window of 64 KiB. Throws FormatError unless they
/// give `size` bytes. The libraries that have it offer it only for whole archives, and are slow to start.
std::vector<std::uint8_t> DecompressLzx(Bytes frames, std::size_t size);
}  // namespace Vantage::Formats
