#include <filesystem>
#include <set>

#include "Audio/Listening.hpp"
#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/IO/FileNotFoundException.hpp"
#include "System/ObjectDisposedException.hpp"

namespace Tests::Music {
using namespace Vantage::Xna::Media;

struct Player : Listening {
    Song Make(const std::string& name, const Samples& samples, const SoundFile& how = {}) const {
        return Song::FromUri(name, WriteSound(Folder.Path(name), samples, how));
    }
    /// Songs of 100 ms, at the steady levels 1, 2, 3 and so on.
    SongCollection Numbered(std::int16_t count) const {
        std::vector<Song> songs;
        for (std::int16_t i = 1; i <= count; ++i)
            songs.push_back(Make(std::to_string(i), Joined({Samples(4799, i), {0}})));
        return SongCollection(songs);
    }
    /// The levels heard, in order, leaving out silence.
    Samples Sequence(int milliseconds) {
        Samples levels = Run(milliseconds).Left;
        std::erase(levels, 0);
        levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
        return levels;
    }
    static double Milliseconds() { return MediaPlayer::getPlayPositionProperty().getTotalMillisecondsProperty(); }

    TemporaryFolder Folder;
};

TEST_CASE_METHOD(Player, "A song plays exactly, and repeats with no gap", "[MediaPlayer]") {
    const Samples left = Noise(Rate), right = Noise(Rate, 2);
    const int format = GENERATE(as<int>(), SF_FORMAT_WAV, SF_FORMAT_FLAC) | SF_FORMAT_PCM_16;
    MediaPlayer::Play(Make("noise", Interleaved(left, right), {.Format = format, .Channels = 2}));
    MediaPlayer::setIsRepeatingProperty(true);
    const Heard heard = Run(3000);
    CHECK(Mismatch(heard.Left, Joined({left, left, left})) == -1);
    CHECK(Mismatch(heard.Right, Joined({right, right, right})) == -1);
    MediaPlayer::setIsRepeatingProperty(false);
    CHECK(Mismatch(Run(1010).Left, Joined({left, Samples(480)})) == -1);
    CHECK(MediaPlayer::getStateProperty() == MediaState::Stopped);
    CHECK(Mixer::Get().getSourcesInUse() == 0);
}

TEST_CASE_METHOD(Player, "A lossy song repeats with no frame added or dropped", "[MediaPlayer]") {
    const int format = GENERATE(SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
    CAPTURE(format);
    MediaPlayer::Play(Make("tone", Sine(437, Rate / 2), {.Format = format}));
    MediaPlayer::setIsRepeatingProperty(true);
    const Samples first = Run(500).Left;
    CHECK(CountCycles(first) == Approx(219).margin(1));
    CHECK(Mismatch(Run(1000).Left, Joined({first, first})) == -1);
}

TEST_CASE_METHOD(Player, "Songs in one format sound like the whole that they were cut from", "[MediaPlayer]") {
    const int rate = GENERATE(as<int>(), Rate, 44'100, 8000, 192'000);
    const Samples whole = Joined({Sine(437, rate / 4, rate), Samples(100)});
    const SoundFile how{.SampleRate = rate};
    MediaPlayer::Play(Make("whole", whole, how));
    const Samples expected = Run(300).Left;

    const int cut = rate / 10 + 7, secondCut = rate / 5 + 101;
    MediaPlayer::Play({Make("a", Part(whole, 0, cut), how), Make("b", Part(whole, cut, secondCut), how),
                       Make("c", Part(whole, secondCut, static_cast<int>(whole.size())), how)});
    const Samples start = Run(150).Left;
    CHECK(MediaPlayer::getQueueProperty().getActiveSongIndexProperty() == 1);
    CHECK(Milliseconds() == Approx(50).margin(1));
    CHECK(Mismatch(Joined({start, Run(150).Left}), expected) == -1);
    CHECK(MediaPlayer::getStateProperty() == MediaState::Stopped);
}

TEST_CASE_METHOD(Player, "A song in another format waits for the last frame of the one before", "[MediaPlayer]") {
    const Samples first = Noise(5000);
    MediaPlayer::Play({Make("mono", first), Make("stereo", Samples(9600, 7), {.Channels = 2})});
    const Samples heard = Run(150).Left;
    CHECK(Mismatch(Part(heard, 0, 5000), first) == -1);
    CHECK(heard.back() == 7);
}

TEST_CASE_METHOD(Player, "With loop points, a song's intro plays once", "[MediaPlayer]") {
    const Samples source = Noise(9600);
    const int end = GENERATE(4801, 4801 + 480, 9600);
    MediaPlayer::Play(Make("intro", source, {.LoopStart = 4800, .LoopEnd = static_cast<unsigned>(end)}));
    MediaPlayer::setIsRepeatingProperty(true);
    Samples expected = Part(source, 0, 4800);
    for (int i = 0; i < 14'400; ++i) expected.push_back(source[4800 + static_cast<std::size_t>(i % (end - 4800))]);
    for (int step = 0; step < 40; ++step) {
        CHECK(Mismatch(Run(10).Left, Part(expected, 480 * step, 480 * step + 480)) == -1);
        const int mixed = 480 * step + 480, frame = mixed < 4800 ? mixed : 4800 + (mixed - 4800) % (end - 4800);
        CHECK(Milliseconds() == Approx(frame / 48.0).margin(0.001));
    }
}

TEST_CASE_METHOD(Player, "A song at another rate keeps its pitch and never runs dry", "[MediaPlayer]") {
    const int rate = GENERATE(8000, 44'100, 192'000);
    MediaPlayer::Play(Make("tone", Sine(400, rate / 10, rate), {.SampleRate = rate}));
    MediaPlayer::setIsRepeatingProperty(true);
    const Samples heard = Run(500).Left;
    CHECK(CountCycles(Part(heard, 1200, 24'000)) == Approx(190).margin(1));
    int steepest = 0;
    for (std::size_t i = 200; i < heard.size(); ++i) steepest = std::max(steepest, std::abs(heard[i] - heard[i - 1]));
    CHECK(steepest == Approx(858).margin(10));  // 16384 * 2 pi * 400 / 48000
}

TEST_CASE_METHOD(Player, "Volume, mute and pause apply to the song alone", "[MediaPlayer]") {
    MediaPlayer::Play(Make("steady", Samples(Rate, 1000)));
    Vantage::Xna::Audio::SoundEffect::setMasterVolumeProperty(0);
    MediaPlayer::setVolumeProperty(0.25F);
    CHECK(Levels().first == 250);
    MediaPlayer::setIsMutedProperty(true);
    CHECK(Levels().first == 0);
    MediaPlayer::setIsMutedProperty(false);
    MediaPlayer::setVolumeProperty(7);
    MediaPlayer::Pause();
    CHECK(Levels().first == 0);
    CHECK(MediaPlayer::getStateProperty() == MediaState::Paused);
    CHECK(Milliseconds() == 40);
    MediaPlayer::Resume();
    CHECK(Levels().first == 1000);
    CHECK(Milliseconds() == 60);
    MediaPlayer::Stop();
    MediaPlayer::Resume();
    CHECK(Levels().first == 0);
    CHECK(Milliseconds() == 0);
}

TEST_CASE_METHOD(Player, "The queue plays in order and raises its events in updates", "[MediaPlayer]") {
    int songChanges = 0, stateChanges = 0;
    MediaPlayer::ActiveSongChanged += [&](System::Object*, const System::EventArgs&) { ++songChanges; };
    MediaPlayer::MediaStateChanged += [&](System::Object*, const System::EventArgs&) { ++stateChanges; };
    MediaQueue& queue = MediaPlayer::getQueueProperty();
    CHECK(queue.getActiveSongProperty() == nullptr);
    const SongCollection songs = Numbered(4);
    MediaPlayer::Play(songs, 1);
    CHECK(songChanges == 0);
    CHECK(*queue.getActiveSongProperty() == songs[1]);
    CHECK(Sequence(400) == Samples{2, 3, 4});
    CHECK(songChanges == 3);
    CHECK(stateChanges == 2);

    MediaPlayer::MoveNext();
    CHECK(queue.getActiveSongIndexProperty() == 0);
    MediaPlayer::MovePrevious();
    CHECK(queue.getActiveSongIndexProperty() == 3);
    queue.setActiveSongIndexProperty(2);
    MediaPlayer::setIsRepeatingProperty(true);
    queue[0].Dispose();
    std::filesystem::remove(Folder.Path("4"));
    CHECK(Sequence(300) == Samples{3, 2, 3});
    CHECK(songs[2].getPlayCountProperty() == 3);
}

TEST_CASE_METHOD(Player, "Shuffling plays each song once", "[MediaPlayer]") {
    MediaPlayer::setIsShuffledProperty(true);
    MediaPlayer::Play(Numbered(14));
    Samples order = Sequence(1600);
    CHECK(order.size() == 14);
    CHECK(std::set(order.begin(), order.end()).size() == 14);
    CHECK_FALSE(std::is_sorted(order.begin(), order.end()));
}

TEST_CASE_METHOD(Player, "A song that cannot be played leaves the music as it was", "[MediaPlayer]") {
    const Song gone = Make("gone", {1});
    std::filesystem::remove(Folder.Path("gone"));
    MediaPlayer::Play(Make("steady", Samples(Rate, 5)));
    CHECK_THROWS_AS(MediaPlayer::Play(gone), System::IO::FileNotFoundException);
    CHECK_THROWS_AS(MediaPlayer::Play(nullptr), System::ArgumentNullException);
    CHECK_THROWS_AS(MediaPlayer::Play(Song()), System::ObjectDisposedException);
    CHECK_THROWS_AS(MediaPlayer::Play(SongCollection()), System::ArgumentOutOfRangeException);
    CHECK(Levels().first == 5);
    Vantage::Platform::Upkeep::AnnounceGameEnded();
    CHECK(MediaPlayer::getStateProperty() == MediaState::Stopped);
}

TEST_CASE_METHOD(Player, "A song describes its file", "[Song]") {
    const Song song = Make("a b.flac", Samples(24'000), {.Format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16, .Track = "7/12"});
    CHECK(song.getDurationProperty() == System::TimeSpan::FromSeconds(0.5));
    CHECK(song.getTrackNumberProperty() == 7);
    const Song again = Song::FromUri("again", "file://" + Folder.Path("a%20b.flac"));
    CHECK(again == song);
    CHECK(again.GetHashCode() == song.GetHashCode());
    CHECK(again != Make("other", {1}));
    CHECK_THROWS_WITH(Song::FromUri("text", Folder.Write("text", "words")), ContainsSubstring("not a WAV"));
}

TEST_CASE_METHOD(Player, "Visualization shows the latest samples and the band of a tone", "[MediaPlayer]") {
    MediaPlayer::Play(Make("tone", Sine(2000, Rate)));
    const Samples heard = Run(200).Left;
    VisualizationData data;
    MediaPlayer::GetVisualizationData(data);
    CHECK(data.getSamplesProperty().back() == 0);
    MediaPlayer::setIsVisualizationEnabledProperty(true);
    MediaPlayer::GetVisualizationData(data);
    CHECK(data.getSamplesProperty().back() * 32768 == heard.back());
    const std::vector<float>& levels = data.getFrequenciesProperty();
    CHECK(std::max_element(levels.begin(), levels.end()) - levels.begin() == 170);  // Two of its three decades up.
    CHECK(levels[170] == Approx(0.9).margin(0.01));                                 // Half scale is 6 dB down.
    CHECK(levels[85] == 0);
}
}  // namespace Tests::Music
