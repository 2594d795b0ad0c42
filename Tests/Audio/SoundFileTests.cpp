#include <random>

#include "Audio/Listening.hpp"
#include "Formats/Audio/Xnb/XnbSound.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"
#include "Support/Corpus.hpp"
#include "Support/TestContent.hpp"
#include "Support/XnbWriter.hpp"
#include "System/IO/MemoryStream.hpp"
#include "System/InvalidOperationException.hpp"

namespace Tests::SoundFiles {
using namespace Vantage::Formats;
using Vantage::Xna::Audio::SoundEffect;
using Vantage::Xna::Content::ContentLoadException;
using Vantage::Xna::Content::ContentManager;
using Vantage::Xna::Media::MediaPlayer;
using Vantage::Xna::Media::Song;
using Data = std::vector<std::uint8_t>;

struct SoundContent : Listening, TestContent {};

static double Rms(const Samples& samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size())) / 32768;
}

// Each piece must give some sound, but no more than the whole, or a FormatError.
static void CheckCutShort(const Data& file, std::size_t wholeSamples) {
    for (std::size_t size = 0; size < file.size(); size += 1 + size / 2) {
        try {
            const Sound sound = DecodeSound(Data(file.data(), file.data() + size));
            CHECK((!sound.Samples.empty() && sound.Samples.size() <= wholeSamples));
        } catch (const FormatError& error) {
            CHECK(std::strlen(error.what()) > 10);
        }
    }
}

TEST_CASE_METHOD(SoundContent, "Each format loads by name, as a sound and as a song", "[Loading]") {
    const auto [file, format] =
        GENERATE(table<std::string, int>({{"tone.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_24},
                                          {"tone.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT},
                                          {"Tone.OGG", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                          {"tone.opus", SF_FORMAT_OGG | SF_FORMAT_OPUS},
                                          {"tone.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                          {"tone.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}}));
    CAPTURE(file, format);
    const Data bytes = ReadBytes(WriteSound(Folder.Path(file), Sine(400, Rate / 2), {.Format = format}));
    const auto sound = Content.Load<SoundEffect>("tone");
    CHECK(sound.getDurationProperty() == System::TimeSpan::FromSeconds(0.5));
    sound.Play();
    const Samples heard = Run(500).Left;
    CHECK(Rms(heard) == Approx(0.3535).margin(0.01));
    Run(10);
    MediaPlayer::Play(Content.Load<Song>("tone"));
    CHECK(Mismatch(Run(500).Left, heard) == -1);

    CheckCutShort(bytes, heard.size());
    Folder.Write("cut" + file, Data(bytes.begin(), bytes.end() - 100));
    if (file == "tone.mp3") return;  // Any run of its frames is a valid file.
    CHECK_THROWS_WITH(Content.Load<SoundEffect>("cuttone"), ContainsSubstring("cut short"));
    CHECK_THROWS_WITH(Content.Load<Song>("cuttone"), ContainsSubstring("cut short"));
}

TEST_CASE_METHOD(SoundContent, "A damaged file gives a consistent sound or a FormatError", "[Loading]") {
    const int format = GENERATE(SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM,
                                SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
    const Data whole = ReadBytes(WriteSound(Folder.Path("a"), Noise(2000), {.Format = format, .LoopEnd = 500}));
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        Data file = whole;
        for (int i = 0; i < 2; ++i) file[random() % 120] = static_cast<std::uint8_t>(random());
        try {
            const auto [info, samples] = DecodeSound(file);
            CHECK(std::ssize(samples) == info.Frames * info.Channels);
            CHECK((0 <= info.Loop.Start && info.Loop.Start < info.Loop.End && info.Loop.End <= info.Frames));
        } catch (const FormatError& error) {
            CHECK(std::strlen(error.what()) > 10);
        }
    }
}

TEST_CASE_METHOD(SoundContent, "What cannot be played is refused with the cause", "[Loading]") {
    WriteSound(Folder.Path("surround.wav"), Samples(60), {.Channels = 6});
    WriteSound(Folder.Path("slow.wav"), Samples(60), {.SampleRate = 10});
    WriteSound(Folder.Path("empty.wav"), {});
    Folder.Write("page.mp3", "<html>");
    CHECK_THROWS_WITH(Content.Load<SoundEffect>("surround"), ContainsSubstring("6 channels"));
    CHECK_THROWS_WITH(Content.Load<Song>("slow"), ContainsSubstring("10 Hz"));
    CHECK_THROWS_WITH(Content.Load<SoundEffect>("empty"), ContainsSubstring("no samples"));
    CHECK_THROWS_AS(Content.Load<Song>("page"), ContentLoadException);
    System::IO::MemoryStream nothing;
    CHECK_THROWS_AS(SoundEffect::FromStream(nothing), System::InvalidOperationException);
}

TEST_CASE_METHOD(SoundContent, "A header's length is checked, and may be left unknown", "[Loading]") {
    const Samples source = Noise(9000);
    Data flac = ReadBytes(WriteSound(Folder.Path("a"), source, {.Format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16}));
    std::fill_n(&flac[22], 4, 0xFF);  // The low 32 bits of the count of frames.
    CHECK_THROWS_WITH(DecodeSound(flac), ContainsSubstring("the limit is"));
    std::fill_n(&flac[22], 4, 0);
    CHECK(Mismatch(DecodeSound(flac).Samples, source) == -1);
    Data wave = ReadBytes(WriteSound(Folder.Path("b"), source));
    std::fill_n(&wave[4], 4, 0xFF);
    std::fill_n(&wave[40], 4, 0xFF);
    System::IO::MemoryStream stream(wave);
    CHECK(SoundEffect::FromStream(stream).getDurationProperty() == System::TimeSpan::FromMilliseconds(187.5));
}

TEST_CASE_METHOD(SoundContent, "An MP3 file that does not state its length plays to its end", "[Loading]") {
    const int rate = GENERATE(8000, 22'050, 44'100), channels = GENERATE(1, 2);
    Samples source = Noise(20'000);  // The first frames are the largest, so a guess from them falls short.
    source.resize(80'000);
    std::string file = ReadText(
        WriteSound(Folder.Path("a"), source,
                   {.Format = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, .Channels = channels, .SampleRate = rate}));
    file.erase(0, file.find(file.substr(0, 2), 200));
    Folder.Write("bare.mp3", std::string("ID3\3\0\0\0\0\0\2\0\0", 12) + file);
    const System::TimeSpan duration = Content.Load<SoundEffect>("bare").getDurationProperty();
    CHECK(duration.getTotalSecondsProperty() * rate == Approx(80'000 / channels + 1152).margin(1152));  // With padding.
    CHECK(Content.Load<Song>("bare").getDurationProperty() == duration);
}

TEST_CASE_METHOD(SoundContent, "Float samples past full scale clip, and NaN is silence", "[Loading]") {
    Data wave = ReadBytes(WriteSound(Folder.Path("a"), Samples(4), {.Format = SF_FORMAT_WAV | SF_FORMAT_FLOAT}));
    const std::array<float, 4> values{1.5F, -1e30F, std::nanf(""), -0.5F};
    std::memcpy(&wave[wave.size() - sizeof values], values.data(), sizeof values);
    CHECK(DecodeSound(wave).Samples == Samples{32767, -32768, 0, -16384});
}

TEST_CASE_METHOD(SoundContent, "Loop points come from comments", "[Loading]") {
    // libsndfile writes only the tags that it knows, so one is overwritten with another of the same length.
    std::string file = ReadText(
        WriteSound(Folder.Path("a.flac"), Noise(9000), {.Format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16, .Track = "12"}));
    file.replace(file.find("=12") - 11, 14, "LoopStart=4500");
    const SoundLoop loop = DecodeSound(Data(file.begin(), file.end())).Info.Loop;
    CHECK(std::pair(loop.Start, loop.End) == std::pair<std::int64_t, std::int64_t>(4500, 9000));
}

TEST_CASE_METHOD(SoundContent, "An XNB sound keeps its samples and its loop", "[Loading]") {
    const Samples source = Noise(480);
    XnbWriter hum{"Microsoft.Xna.Framework.Content.SoundEffectReader"};
    hum.Bytes({1}).Ints({18}).Bytes({1, 0, 1, 0}).Ints({Rate, 2 * Rate}).Bytes({2, 0, 16, 0, 0, 0});
    Folder.Write("hum.xnb", hum.Ints({960}).Bytes(BytesOf(source)).Ints({240, 120, 10}).File());
    CHECK(Content.Load<SoundEffect>("hum").getNameProperty() == "hum");
    auto instance = Content.Load<SoundEffect>("hum").CreateInstance();
    instance.setIsLoopedProperty(true);
    instance.Play();
    CHECK(Mismatch(Run(10).Left, Joined({Part(source, 0, 360), Part(source, 240, 360)})) == -1);
    CHECK_THROWS_WITH(Content.Load<Song>("hum"), ContainsSubstring("SoundEffectReader"));
}

TEST_CASE_METHOD(SoundContent, "A song in WMA plays a file of the same name, or says to convert it", "[Loading]") {
    const std::string_view path = "Tracks\\tune.wma";
    XnbWriter theme{"Microsoft.Xna.Framework.Content.SongReader"};
    Folder.Write("Music/theme.xnb", theme.Bytes({1, 15}).Bytes({path.begin(), path.end()}).File());
    Folder.Write("Music/Tracks/tune.wma", "\x30\x26\xB2\x75");
    CHECK_THROWS_WITH(Content.Load<Song>("Music/theme"), ContainsSubstring("convert it to \"Tracks\\tune.ogg\""));
    CHECK_THROWS_WITH(Content.Load<Song>("Music/Tracks/tune"), ContainsSubstring("convert it to \"tune.ogg\""));
    WriteSound(Folder.Path("Music/Tracks/Tune.wav"), Samples(Rate, 9));
    MediaPlayer::Play(Content.Load<Song>("Music/theme"));
    CHECK(Levels().first == 9);
}

TEST_CASE("Every sound in the corpus decodes to its expected values", "[Loading][external]") {
    const auto rows = ReadCorpus("audio");
    REQUIRE(rows.size() > 10);
    for (auto row : rows) {
        CAPTURE(row["file"]);
        const Data file = ReadBytes(row["path"]);
        const Sound sound = DecodeSound(file);
        CHECK(sound.Info.Rate == std::stoi(row["rate"]));
        CHECK(sound.Info.Channels == std::stoi(row["channels"]));
        CHECK(sound.Info.Frames == std::stoi(row["frames"]));
        CHECK(Rms(sound.Samples) == Approx(std::stod(row["rms"])).epsilon(0.03));
        if (row["crc_s16"] != "-") CHECK(CrcOf(sound.Samples) == row["crc_s16"]);
    }
}

TEST_CASE_METHOD(SoundContent, "The XNB sounds and songs in the corpus load", "[Loading][external]") {
    ContentManager content(&Services, ExternalPath("corpus/xnb"));
    int count = 0;
    for (auto row : ReadCorpus("xnb")) {
        CAPTURE(row["file"]);
        const auto detail = [&](const std::string& key) {
            return std::stoi(row["details"].substr(row["details"].find(key + "=") + key.size() + 1));
        };
        if (row["reader"] == "SongReader") {
            const auto song = content.Load<Song>(row["file"]);
            CHECK(song.getDurationProperty().getTotalMillisecondsProperty() == Approx(detail("duration_ms")).margin(1));
            MediaPlayer::Play(song);
            CHECK(Rms(Run(3000).Left) > 0.01);
            ++count;
        } else if (row["reader"] == "SoundEffectReader") {
            const System::TimeSpan duration = content.Load<SoundEffect>(row["file"]).getDurationProperty();
            CHECK(duration.getTotalMillisecondsProperty() == Approx(detail("duration_ms")).margin(1));
            const Data file = ReadBytes(row["path"]);
            const Sound sound = DecodeXnbSound(file);
            CHECK(sound.Info.Rate == detail("rate"));
            CHECK(sound.Info.Channels == detail("channels"));
            CHECK(sound.Info.Loop.End == detail("loop_length"));
            CHECK(Rms(Part(sound.Samples, 0, 22'050)) == Approx(0.5657).epsilon(0.03));  // All hold the same tone.
            if (row["format"] == "pcm16") CHECK(CrcOf(sound.Samples) == row["data_crc"]);
            ++count;
        }
    }
    CHECK(count == 7);
}
}  // namespace Tests::SoundFiles
