#pragma once
#include <string>

#include "Formats/Audio/Sound.hpp"
#include "Formats/ByteReader.hpp"

// Both take a whole XNB file, and throw FormatError.
namespace Vantage::Formats {
/// A SoundEffect: PCM, float, or Microsoft or IMA ADPCM.
Sound DecodeXnbSound(Bytes file);
/// A Song holds no samples, only the path of its music relative to itself.
std::string ReadXnbSongPath(Bytes file);
}  // namespace Vantage::Formats
