#include "Microsoft/Xna/Framework/Media/Song.hpp"

#include <charconv>
#include <functional>

#include "Audio/AudioAccess.hpp"
#include "Audio/AudioChecks.hpp"
#include "Formats/FormatError.hpp"
#include "Microsoft/Xna/Framework/Media/SongCollection.hpp"
#include "Platform/Paths.hpp"
#include "System/ArgumentException.hpp"
#include "System/Files.hpp"
#include "System/IO/FileStream.hpp"
#include "System/IO/MemoryStream.hpp"
#include "System/ObjectDisposedException.hpp"

namespace Vantage::Detail {
SongFile::SongFile(std::string name, const std::string& path, std::vector<std::uint8_t> bytes)
    : Name(std::move(name)),
      Path(path.empty() ? path : Utf8Path(std::filesystem::absolute(NativePath(path)))),
      Bytes(std::move(bytes)),
      Info(Open()->Inspect()) {}

std::unique_ptr<Formats::SoundDecoder> SongFile::Open() const {
    using namespace System::IO;
    if (Path.empty()) return std::make_unique<Formats::SoundDecoder>(std::make_unique<MemoryStream>(Bytes));
    return std::make_unique<Formats::SoundDecoder>(
        std::make_unique<FileStream>(Path, FileMode::Open, FileAccess::Read));
}

Xna::Media::Song AudioAccess::MakeSong(std::shared_ptr<SongFile> file) {
    Xna::Media::Song song;
    song.file_ = std::move(file);
    return song;
}

static std::string PathOfSongUri(std::string_view uri) {
    if (uri.find("://") == std::string_view::npos) return std::string(uri);
    if (!uri.starts_with("file:///")) {
        throw System::ArgumentException(Join("Song::FromUri(\"", uri, "\"): only a local file can be played."));
    }
    uri.remove_prefix(uri.find(':', 5) == 9 ? 8 : 7);  // No slash goes before a drive letter.
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        std::uint8_t byte = 0;
        const bool escape = uri[i] == '%' && i + 2 < uri.size() &&
                            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
        path += escape ? static_cast<char>(byte) : uri[i];
        if (escape) i += 2;
    }
    return path;
}
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Media {
using Vantage::Join;

Song Song::FromUri(const std::string& name, const std::string& uri) {
    using namespace Vantage;
    const std::string path =
        Utf8Path(NativePath(Platform::ExecutableFolder()) / NativePath(Detail::PathOfSongUri(uri)));
    try {
        return Detail::AudioAccess::MakeSong(std::make_shared<Detail::SongFile>(name, path));
    } catch (const Formats::FormatError& error) {
        throw System::InvalidOperationException(Join("Song::FromUri(\"", uri, "\"): ", error.what(), "."));
    }
}

Vantage::Detail::SongFile& Song::Live(const char* call) const {
    if (!getIsDisposedProperty()) return *file_;
    throw System::ObjectDisposedException(
        Join(call, ": the song is ", file_ ? "disposed" : "empty", ". Load one into it first."));
}

const std::string& Song::getNameProperty() const { return Live("Song::getNameProperty").Name; }
int Song::getPlayCountProperty() const { return Live("Song::getPlayCountProperty").PlayCount; }
int Song::getTrackNumberProperty() const { return Live("Song::getTrackNumberProperty").Info.TrackNumber; }

System::TimeSpan Song::getDurationProperty() const {
    const Vantage::Formats::SoundInfo& info = Live("Song::getDurationProperty").Info;
    return Vantage::Detail::FramesToTime(info.Frames, info.Rate);
}

void Song::Dispose() {
    if (file_) file_->Disposed = true;
}

bool Song::getIsDisposedProperty() const { return !file_ || file_->Disposed; }

bool Song::operator==(const Song& other) const {
    return file_ == other.file_ || (file_ && other.file_ && !file_->Path.empty() && file_->Path == other.file_->Path);
}

int Song::GetHashCode() const { return file_ ? static_cast<int>(std::hash<std::string>()(file_->Path)) : 0; }

const Song& SongCollection::operator[](int index) const {
    return songs_[Vantage::Detail::RequireSongIndex("SongCollection", index, songs_.size())];
}

void SongCollection::Dispose() {
    songs_.clear();
    disposed_ = true;
}
}  // namespace Microsoft::Xna::Framework::Media
