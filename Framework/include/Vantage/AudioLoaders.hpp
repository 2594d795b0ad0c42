#pragma once
#include <string_view>

#include "Vantage/AssetLoader.hpp"

/// Sound effects.
namespace Microsoft::Xna::Framework::Audio {
class SoundEffect;
}
/// Music.
namespace Microsoft::Xna::Framework::Media {
class Song;
}

namespace Vantage {
/// Decodes a sound whole.
template <>
struct AssetLoader<Xna::Audio::SoundEffect> {
    ///@{
    /// As AssetLoader describes.
    static constexpr std::string_view Name = "SoundEffect";
    static constexpr std::string_view Extensions[] = {".wav", ".ogg", ".flac", ".mp3", ".opus", ".xnb"};
    static AssetFinisher<Xna::Audio::SoundEffect> Read(AssetFile& file);
    ///@}
};

/// Checks a song's header; the rest is read as it plays. In place of a WMA file it takes a playable one of that name.
template <>
struct AssetLoader<Xna::Media::Song> {
    ///@{
    /// As AssetLoader describes.
    static constexpr std::string_view Name = "Song";
    static constexpr std::string_view Extensions[] = {".ogg", ".flac", ".mp3", ".opus", ".wav", ".xnb", ".wma"};
    static Xna::Media::Song Read(AssetFile& file);
    ///@}
};
}  // namespace Vantage
