#include "Content/DamagedFiles.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Microsoft/Xna/Framework/Media/Song.hpp"
#include "Support/XnbWriter.hpp"

namespace DamagedSoundTests {
using Microsoft::Xna::Framework::Audio::SoundEffect;
using Microsoft::Xna::Framework::Media::Song;
using Tests::DamagedFiles;
using Vantage::Join;

TEST_CASE_METHOD(DamagedFiles, "A sound that claims absurd sizes is refused", "[Damage]") {
    const auto wave = [](std::uint32_t channels, std::uint32_t rate, std::uint32_t size) {
        return Join("RIFF", Little(4, {size + 36}), "WAVEfmt ", Little(4, {16}), Little(2, {1, channels}),
                    Little(4, {rate, rate * channels}), Little(2, {channels, 8}), "data", Little(4, {size}),
                    std::string(1000, '\1'));
    };
    CheckRefused<SoundEffect>("a.wav", wave(1, 8000, 2000000000), "cut short");
    CheckRefused<SoundEffect>("a.wav", wave(1000, 8000, 1000), "1000 channels");
    CheckRefused<SoundEffect>("a.wav", wave(1, 2000000000, 1000), "sample rate");

    // Stereo at 44,100 Hz, with no frames after the header.
    const auto flac = [](std::uint32_t frames) {
        return Join("fLaC", Big(4, 0x80000022), Big(4, 0x10001000), std::string(6, '\0'), Big(4, 0x0AC442F0),
                    Big(4, frames), std::string(16, '\0'));
    };
    CheckRefused<SoundEffect>("a.flac", flac(4000000000), "the limit is");
    CheckRefused<SoundEffect>("a.flac", flac(60000000), "cut short");
    CheckRefused<Song>("a.flac", flac(4000000000), "cut short");
    CheckRefused<SoundEffect>("a.xnb", Tests::XnbWriter{"SoundEffectReader"}.Bytes({1}).Ints({INT32_MAX}).File(),
                              "cut short");
}

TEST_CASE_METHOD(DamagedFiles, "Every real sound loads or is refused when cut short", "[Damage][external]") {
    CutEveryFileOf<SoundEffect, Song>("audio");
    CutEveryFileOf<SoundEffect, Song>("xnb");
}
}  // namespace DamagedSoundTests
