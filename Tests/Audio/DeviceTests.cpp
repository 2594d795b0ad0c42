#ifdef __linux__
#include <sys/stat.h>
#endif

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

#include "Audio/Listening.hpp"
#include "Microsoft/Xna/Framework/Audio/DynamicSoundEffectInstance.hpp"
#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"
#include "Support/Environment.hpp"
#include "Support/Sdl3.hpp"
#include "Support/TestGame.hpp"
#include "Vantage/Audio.hpp"

// SDL's "disk" driver is a device with a thread of its own, which writes what it is given to a file.
namespace Tests::Devices {
using namespace Vantage::Xna::Audio;
using namespace Vantage::Xna::Media;

struct DiskDevice {
    TemporaryFolder Folder;
    ScopedVariable NotHeadless{"VANTAGE_HEADLESS", std::nullopt}, Driver{"SDL_AUDIODRIVER", "disk"};
    ScopedVariable File{"SDL_DISKAUDIOFILE", Folder.Path("out.raw")}, Delay{"SDL_DISKAUDIODELAY", "1"};
    Listening Game;

    /// The left channel so far, without the silences.
    Samples Played() const {
        const std::vector<std::uint8_t> bytes = ReadBytes(Folder.Path("out.raw"));
        Samples left;
        for (std::size_t at = 0; at + 8 <= bytes.size(); at += 8) {
            float sample = 0;
            std::memcpy(&sample, &bytes[at], sizeof sample);
            if (const long level = std::lround(sample * 32768)) left.push_back(static_cast<std::int16_t>(level));
        }
        return left;
    }
};

template <class Condition>
static bool Eventually(Condition condition) {
    for (int i = 0; i < 30'000 && !condition(); ++i) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return condition();
}

TEST_CASE("With no device, sounds play silently and end on time", "[Device]") {
    const ScopedVariable notHeadless("VANTAGE_HEADLESS", std::nullopt), driver("SDL_AUDIODRIVER", "none");
    Listening game;
    CHECK_FALSE(Vantage::IsAudioAvailable());
    SoundEffectInstance instance = MakeSound(Samples(3 * std::size_t{Rate}, 1)).CreateInstance();
    instance.Play();
    game.Run(2990);
    CHECK(instance.getStateProperty() == SoundState::Playing);
    game.Run(20);
    CHECK(instance.getStateProperty() == SoundState::Stopped);
}

TEST_CASE("The game clock pulls whole frames without drifting", "[Device]") {
    Listening game;
    CHECK_FALSE(Vantage::IsAudioAvailable());
    for (int i = 0; i < 1000; ++i) Vantage::Platform::Upkeep::RunAll(System::TimeSpan(69'444));  // 144 Hz
    CHECK(game.Run(0).Left.size() == 333'331);
}

TEST_CASE_METHOD(Listening, "A game's updates pull its sound, which stops when the game goes", "[Device]") {
    SoundEffectInstance outlives;
    {
        TestGame game;
        game.OnLoad = [&] {
            outlives = MakeSound(Samples(Rate, 5)).CreateInstance();
            outlives.Play();
        };
        game.Play("vantage-replay 1\nwait 31\n");
        CHECK(Mismatch(Run(0).Left, Samples(800 * static_cast<std::size_t>(game.Updates - 1), 5)) == -1);
    }
    CHECK(outlives.getStateProperty() == SoundState::Stopped);
}

TEST_CASE_METHOD(DiskDevice, "Music goes on, from song to song, while the loop is stalled", "[Device]") {
    const Samples first = Noise(Rate), second = Noise(Rate / 2, 2);
    Samples both = Joined({first, second});
    std::erase(both, 0);
    MediaPlayer::Play({Song::FromUri("1", WriteSound(Folder.Path("1"), first)),
                       Song::FromUri("2", WriteSound(Folder.Path("2"), second))});
    CHECK(Vantage::IsAudioAvailable());
    REQUIRE(Eventually([] { return MediaPlayer::getStateProperty() == MediaState::Stopped; }));
    Vantage::Platform::Upkeep::AnnounceGameEnded();  // Closes the file.
    CHECK(Mismatch(Played(), both) == -1);
}

#ifdef __linux__
TEST_CASE_METHOD(DiskDevice, "A lost device is replaced, and the sounds play on", "[Device]") {
    if (SkipOnSdl3("moves to another device by itself, and does not report the loss")) return;
    SoundEffectInstance hum;
    {
        // The device writes to a pipe, and is lost when the reader goes.
        std::signal(SIGPIPE, SIG_IGN);
        const std::string pipe = Folder.Path("pipe");
        REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
        std::fstream reader(pipe);
        const ScopedVariable failing("SDL_DISKAUDIOFILE", pipe);
        hum = MakeSound(Samples(480, 1234)).CreateInstance();
        hum.setIsLoopedProperty(true);
        hum.Play();
        REQUIRE(Vantage::IsAudioAvailable());
        reader.close();
        REQUIRE(Eventually([] { return !Vantage::IsAudioAvailable(); }));
    }
    if (GENERATE(false, true)) {
        const ScopedVariable absent("SDL_AUDIODRIVER", "none");
        CHECK(Game.Run(3000).Left.size() >= 3 * std::size_t{Rate});
        CHECK_FALSE(Vantage::IsAudioAvailable());
    }
    Game.Run(2000);
    REQUIRE(Vantage::IsAudioAvailable());
    REQUIRE(Eventually([&] { return !Played().empty(); }));
    CHECK(Played().back() == 1234);
}
#endif

TEST_CASE_METHOD(DiskDevice, "Several threads can make, play and drop sounds while the device mixes", "[Device]") {
    const Song song = Song::FromUri("song", WriteSound(Folder.Path("song"), Noise(600)));
    const SoundEffect shared = MakeSound(Noise(300));
    DynamicSoundEffectInstance dynamic(Rate, AudioChannels::Mono);
    dynamic.Play();
    const auto work = [&] {
        for (int i = 0; i < 30; ++i) {
            MakeSound(Noise(400), 2).Play();
            SoundEffectInstance instance = shared.CreateInstance();
            instance.Play();
            instance.setPanProperty(0.5F);
            dynamic.SubmitBuffer({1, 2, 3, 4});
            MediaPlayer::Play({song, song});
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    };
    std::thread one(work), two(work);
    for (int i = 0; i < 100; ++i) {
        SoundEffect::setMasterVolumeProperty(0.01F * static_cast<float>(i));
        Game.Run(10);
    }
    one.join();
    two.join();
    dynamic.Stop();
    CHECK(song.getPlayCountProperty() >= 60);
    CHECK(Eventually([] {
        const auto lock = Mixer::Lock();
        return Mixer::Get().getSourcesInUse() == 0;
    }));
}
}  // namespace Tests::Devices
