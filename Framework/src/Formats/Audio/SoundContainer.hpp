#pragma once
#include <string>

#include "Formats/Audio/Sound.hpp"

// What libsndfile does not tell about a file, read from its bytes.
namespace Vantage::Formats {
/// Fewer than `count` at the end of the stream.
std::string BytesAt(System::IO::Stream& stream, std::int64_t position, int count);
/// Throws FormatError unless the stream starts as WAV, Ogg, FLAC or MP3 do, or if a WAV or Ogg file is cut short.
void CheckSoundContainer(System::IO::Stream& stream);
/// The loop in a LOOPSTART comment, with LOOPLENGTH or LOOPEND, as music tools write into Ogg and FLAC files.
SoundLoop FindLoopComments(System::IO::Stream& stream);
}  // namespace Vantage::Formats
