#pragma once
#include <memory>
#include <string>

#include "System/IDisposable.hpp"
#include "System/TimeSpan.hpp"

namespace Vantage::Detail {
struct SongFile;
struct AudioAccess;
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Media {
/// Music that the MediaPlayer reads from its file as it plays. Copies share it.
/// Using an empty or disposed one throws ObjectDisposedException.
class Song final : public System::IDisposable {
public:
    /// An empty handle, to be assigned later.
    Song() = default;
    /// A WAV, Ogg, FLAC or MP3 file, given by a path (relative to the executable) or a file:// address.
    /// Throws FileNotFoundException, or InvalidOperationException if it cannot be decoded.
    [[nodiscard]] static Song FromUri(const std::string& name, const std::string& uri);

    /// The name given to FromUri, or the asset's.
    [[nodiscard]] const std::string& getNameProperty() const;
    /// The length of one playing.
    [[nodiscard]] System::TimeSpan getDurationProperty() const;
    /// How many times the MediaPlayer has started it since it was loaded.
    [[nodiscard]] int getPlayCountProperty() const;
    /// From the file's tags, or 0.
    [[nodiscard]] int getTrackNumberProperty() const;
    ///@{
    /// As in XNA, a song that is not from the user's media library has no copy protection and no rating.
    [[nodiscard]] bool getIsProtectedProperty() const { return false; }
    [[nodiscard]] bool getIsRatedProperty() const { return false; }
    [[nodiscard]] int getRatingProperty() const { return 0; }
    ///@}

    /// Disposes all copies of this handle. If it is playing, the MediaPlayer goes on to the next song, or stops.
    void Dispose() override;
    /// True also for an empty handle.
    [[nodiscard]] bool getIsDisposedProperty() const;
    ///@{
    /// Songs are equal when they play the same file.
    [[nodiscard]] bool Equals(const Song& other) const { return *this == other; }
    bool operator==(const Song& other) const;
    [[nodiscard]] int GetHashCode() const;
    ///@}

private:
    friend struct Vantage::Detail::AudioAccess;
    Vantage::Detail::SongFile& Live(const char* call) const;

    std::shared_ptr<Vantage::Detail::SongFile> file_;
};
}  // namespace Microsoft::Xna::Framework::Media
