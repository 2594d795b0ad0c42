#include "Formats/Audio/Xnb/XnbSound.hpp"
#include "Formats/Fonts/XnaFonts.hpp"
#include "Formats/Images/Dxt.hpp"
#include "Fuzzer.hpp"

// libsndfile leaks this when it gives up on a damaged Ogg file.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer fixes the name.
extern "C" const char* __lsan_default_suppressions() { return "leak:vorbis_info_init"; }

static void FuzzTexture(Formats::XnbReader& reader) {
    const Formats::XnbTexture texture = Formats::ReadXnbTexture(reader);
    constexpr int Dxt1 = 4, Dxt5 = 6;
    if (texture.Format < Dxt1 || texture.Format > Dxt5) return;
    Formats::DecodeDxt(1 + 2 * (texture.Format - Dxt1), texture.Levels.at(0), texture.Width, texture.Height);
}

void Fuzz(Formats::Bytes input) {
#if VANTAGE_AUDIO
    // An XNB sound is decoded as a sound file, so those are tried here too.
    if (!Formats::IsXnb(input)) return static_cast<void>(Formats::DecodeSound(input));
#endif
    // A mutation that changes the length would seldom get past the size in the header.
    std::vector<std::uint8_t> file(input.begin(), input.end());
    const auto size = static_cast<std::uint32_t>(file.size());
    if (size >= 10) std::memcpy(&file[6], &size, sizeof size);

    const std::string type(Formats::XnbReader(file).BeginObject());
#if VANTAGE_AUDIO
    if (type == "SoundEffectReader") return static_cast<void>(Formats::DecodeXnbSound(file));
    if (type == "SongReader") return static_cast<void>(Formats::ReadXnbSongPath(file));
#endif
    if (type == "SpriteFontReader") return static_cast<void>(Formats::DecodeXnbFont(file));
    Formats::XnbReader reader(file);
    FuzzTexture(reader);
}
