#include "Vantage/AudioLoaders.hpp"

#include "Audio/AudioAccess.hpp"
#include "Formats/Audio/Xnb/XnbSound.hpp"
#include "Formats/Xnb/XnbReader.hpp"

namespace Vantage {
namespace {
using Xna::Audio::SoundEffect;
using Xna::Media::Song;

std::string WithoutExtension(const std::string& name) {
    const std::size_t dot = name.find_last_of("./\\");
    return dot != std::string::npos && name[dot] == '.' ? name.substr(0, dot) : name;
}

// XNA's pipeline made WMA, which cannot be decoded here, so a file that differs only in its extension will do.
AssetFile FindMusic(const AssetFile& beside, const std::string& reference) {
    const auto playable = std::span(AssetLoader<Song>::Extensions).first(5);
    const std::optional<AssetFile> named = beside.TryOpen(reference);
    if (named && !named->HasExtension(".wma")) return *named;
    const std::string stem = WithoutExtension(reference);
    for (const std::string_view extension : playable) {
        if (std::optional<AssetFile> other = beside.TryOpen(Join(stem, extension))) return *other;
    }
    throw Formats::FormatError("the music is in \"", reference, "\", which ",
                               named ? "is WMA and cannot be played" : "is missing", "; convert it to \"", stem,
                               ".ogg\" and put that beside it");
}
}  // namespace

AssetFinisher<SoundEffect> AssetLoader<SoundEffect>::Read(AssetFile& file) {
    const Formats::Bytes bytes = file.getBytes();
    const auto sound = std::make_shared<Formats::Sound>(Formats::IsXnb(bytes) ? Formats::DecodeXnbSound(bytes)
                                                                              : Formats::DecodeSound(bytes));
    return [sound, name = WithoutExtension(file.getName())](Xna::Content::ContentManager&) {
        SoundEffect effect = Detail::AudioAccess::MakeSoundEffect(*sound);
        effect.setNameProperty(name);
        return effect;
    };
}

Song AssetLoader<Song>::Read(AssetFile& file) {
    const std::string& name = file.getName();
    // A stream from OpenStream has no extension to go by. A file on disk is not read just to find out.
    const bool built = file.getPath().empty() ? Formats::IsXnb(file.getBytes()) : file.HasExtension(".xnb");
    AssetFile music = built                       ? FindMusic(file, Formats::ReadXnbSongPath(file.getBytes()))
                      : file.HasExtension(".wma") ? FindMusic(file, name.substr(name.rfind('/') + 1))
                                                  : file;
    const Formats::Bytes bytes = music.getPath().empty() ? music.getBytes() : Formats::Bytes();
    return Detail::AudioAccess::MakeSong(std::make_shared<Detail::SongFile>(WithoutExtension(name), music.getPath(),
                                                                            std::vector(bytes.begin(), bytes.end())));
}
}  // namespace Vantage
