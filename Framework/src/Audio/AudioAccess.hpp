#pragma once
#include <atomic>
#include <memory>
#include <string>

#include "Formats/Audio/Sound.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Microsoft/Xna/Framework/Media/Song.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// What the copies of a Song share.
struct SongFile {
    /// Reads the header, from the bytes if there is no path. Throws IOException or FormatError.
    SongFile(std::string name, const std::string& path, std::vector<std::uint8_t> bytes = {});
    /// A decoder at the start of the file. Throws as the constructor does.
    [[nodiscard]] std::unique_ptr<Formats::SoundDecoder> Open() const;

    const std::string Name, Path;
    const std::vector<std::uint8_t> Bytes;
    const Formats::SoundInfo Info;
    std::atomic<int> PlayCount = 0;
    std::atomic<bool> Disposed = false;
};

/// The way into the handles for the content loaders and the MediaPlayer.
struct AudioAccess {
    static Xna::Audio::SoundEffect MakeSoundEffect(const Formats::Sound& sound);
    static Xna::Media::Song MakeSong(std::shared_ptr<SongFile> file);
    /// Throws ObjectDisposedException.
    static SongFile& FileOf(const Xna::Media::Song& song, const char* call) { return song.Live(call); }
    /// Null for an empty handle.
    static const SongFile* FindFile(const Xna::Media::Song& song) { return song.file_.get(); }
};
}  // namespace Vantage::Detail
