#pragma once
#include <memory>

#include "System/IO/Stream.hpp"

namespace Vantage::Formats {
/// For an MP3 file that does not state its length, a copy that does. Any other stream is returned as it is.
/// libsndfile would guess the length from the first frame's bit rate, and stop reading there.
std::unique_ptr<System::IO::Stream> WithMp3Length(std::unique_ptr<System::IO::Stream> stream);
}  // namespace Vantage::Formats
