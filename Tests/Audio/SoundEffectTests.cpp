#include <limits>
#include <map>
#include <sstream>

#include "Audio/Listening.hpp"
#include "Microsoft/Xna/Framework/Audio/DynamicSoundEffectInstance.hpp"
#include "Microsoft/Xna/Framework/Audio/InstancePlayLimitException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/ObjectDisposedException.hpp"

namespace Tests::Effects {
using namespace Vantage::Xna::Audio;
using System::ArgumentOutOfRangeException;
using System::InvalidOperationException;
using System::TimeSpan;
using Vantage::Xna::Vector3;
using Pair = std::pair<int, int>;

static SoundEffectInstance Looping(const SoundEffect& sound) {
    SoundEffectInstance instance = sound.CreateInstance();
    instance.setIsLoopedProperty(true);
    instance.Play();
    return instance;
}

template <class... Values>
static std::string Spaced(const Values&... values) {
    std::ostringstream text;
    ((text << ' ' << values), ...);
    return text.str().substr(1);
}

static std::string NameOf(SoundState state) {
    return state == SoundState::Playing ? "Playing" : state == SoundState::Paused ? "Paused" : "Stopped";
}

template <class Action>
static std::string Outcome(Action action) {
    try {
        action();
    } catch (const InvalidOperationException&) {
        return "InvalidOperationException";
    } catch (const ArgumentOutOfRangeException&) {
        return "ArgumentOutOfRangeException";
    }
    return "no exception";
}

TEST_CASE_METHOD(Listening, "Audio gives the reference's answers", "[SoundEffect]") {
    const SoundEffect sound = MakeSound(Samples(220'500), 1, 44'100);
    SoundEffectInstance instance = sound.CreateInstance();
    std::map<std::string, std::string> answers;
    answers["SoundEffect.GetSampleDuration(44100 bytes, 22050 Hz, Stereo)"] =
        Spaced(SoundEffect::GetSampleDuration(44'100, 22'050, AudioChannels::Stereo).getTicksProperty());
    answers["SoundEffect.GetSampleSizeInBytes(250 ms, 48000 Hz, Mono)"] =
        Spaced(SoundEffect::GetSampleSizeInBytes(TimeSpan::FromMilliseconds(250), 48'000, AudioChannels::Mono));
    answers["Duration of 441000 bytes, 44100 Hz, Mono"] = Spaced(sound.getDurationProperty().getTicksProperty());
    answers["SoundEffect: MasterVolume, DistanceScale, DopplerScale, SpeedOfSound"] =
        Spaced(SoundEffect::getMasterVolumeProperty(), SoundEffect::getDistanceScaleProperty(),
               SoundEffect::getDopplerScaleProperty(), SoundEffect::getSpeedOfSoundProperty());
    answers["A new instance: State, Volume, Pitch, Pan, IsLooped"] =
        Spaced(NameOf(instance.getStateProperty()), instance.getVolumeProperty(), instance.getPitchProperty(),
               instance.getPanProperty(), instance.getIsLoopedProperty() ? "True" : "False");
    std::string states;
    for (const std::string_view call : {"Pause", "Play", "Pause", "Play", "Pause", "Resume", "Stop", "Resume"}) {
        if (call == "Pause") instance.Pause();
        if (call == "Play") instance.Play();
        if (call == "Resume") instance.Resume();
        if (call == "Stop") instance.Stop();
        states += ' ' + NameOf(instance.getStateProperty());
    }
    answers["State after each of Pause, Play, Pause, Play, Pause, Resume, Stop, Resume"] = states.substr(1);
    answers["SoundEffectInstance.IsLooped set after Play"] = Outcome([&] { instance.setIsLoopedProperty(true); });
    answers["SoundEffectInstance.Pan set to 2"] = Outcome([&] { instance.setPanProperty(2); });
    answers["SoundEffectInstance.Volume set to 2"] = Outcome([&] { instance.setVolumeProperty(2); });
    answers["SoundEffectInstance.Pitch set to 2"] = Outcome([&] { instance.setPitchProperty(2); });

    const auto describe = [&](const std::string& name, const auto& object) {
        const auto text = [](Vector3 v) { return Spaced(v.X, v.Y, v.Z); };
        answers[name + "Forward"] = text(object.getForwardProperty());
        answers[name + "Position"] = text(object.getPositionProperty());
        answers[name + "Up"] = text(object.getUpProperty());
        answers[name + "Velocity"] = text(object.getVelocityProperty());
    };
    describe("AudioListener()", AudioListener());
    describe("AudioEmitter()", AudioEmitter());
    answers["AudioEmitter()DopplerScale"] = Spaced(AudioEmitter().getDopplerScaleProperty());

    const auto compare = [&](const std::string& question, const std::string& expected) {
        CAPTURE(question);
        CHECK(answers[question] == expected);
        answers.erase(question);
    };
    for (const auto& row : ReadTable(SourcePath("Tests/Reference/behaviour.tsv"))) {
        if (row[0] == "audio" || row[1].starts_with("SoundEffect")) compare(row[1], row[2]);
    }
    for (const auto& row : ReadTable(SourcePath("Tests/Reference/constants.tsv"))) {
        if (row[0].starts_with("Audio")) compare(row[0] + row[1], row[2]);
    }
    CHECK(answers.empty());
}

TEST_CASE_METHOD(Listening, "At the mixer's rate, a sound comes out exactly as it went in", "[SoundEffect]") {
    const Samples left = Noise(4800), right = Noise(4800, 2), silence(480);
    SECTION("mono, from both speakers") {
        MakeSound(left).Play();
        const Heard heard = Run(110);
        CHECK(Mismatch(heard.Left, Joined({left, silence})) == -1);
        CHECK(Mismatch(heard.Right, heard.Left) == -1);
    }
    SECTION("stereo") {
        MakeSound(Interleaved(left, right), 2).Play();
        const Heard heard = Run(110);
        CHECK(Mismatch(heard.Left, Joined({left, silence})) == -1);
        CHECK(Mismatch(heard.Right, Joined({right, silence})) == -1);
    }
}

TEST_CASE_METHOD(Listening, "Volumes multiply, sounds add, and the sum clips with no limiter", "[SoundEffect]") {
    const SoundEffect sound = MakeSound(Samples(Rate, 8000));
    SoundEffectInstance instance = Looping(sound);
    instance.setVolumeProperty(0.5F);
    CHECK(Levels() == Pair(4000, 4000));
    SoundEffect::setMasterVolumeProperty(0.25F);
    CHECK(Levels() == Pair(1000, 1000));
    sound.Play(1, 0, 1);
    CHECK(Levels() == Pair(1000, 3000));
    SoundEffect::setMasterVolumeProperty(1);
    instance.setVolumeProperty(4);
    CHECK(Levels() == Pair(32000, 32767));
    instance.setVolumeProperty(-0.1F);
    CHECK(Levels() == Pair(0, 8000));
}

TEST_CASE_METHOD(Listening, "Pan fades the far speaker of a mono sound, and folds a stereo one", "[SoundEffect]") {
    SoundEffectInstance mono = Looping(MakeSound(Samples(480, 10000)));
    for (int tenths = -10; tenths <= 10; ++tenths) {
        mono.setPanProperty(static_cast<float>(tenths) / 10);
        CHECK(Levels() == Pair(10000 - 1000 * std::max(tenths, 0), 10000 + 1000 * std::min(tenths, 0)));
    }
    SoundEffectInstance stereo = Looping(MakeSound(Interleaved(Samples(480, 8000), Samples(480, 400)), 2));
    mono.Stop();
    for (const auto& [pan, levels] : std::map<float, Pair>{
             {-1.0F, {4200, 0}}, {-0.5F, {6100, 200}}, {0.0F, {8000, 400}}, {0.5F, {4000, 2300}}, {1.0F, {0, 4200}}}) {
        stereo.setPanProperty(pan);
        CHECK(Levels() == levels);
    }
}

TEST_CASE_METHOD(Listening, "Pitch is in octaves, whatever the sound's own rate", "[SoundEffect]") {
    const int rate = GENERATE(8000, 44'100, 96'000);
    SoundEffectInstance instance = Looping(MakeSound(Sine(400, rate / 10, rate), 1, rate));
    for (const auto& [pitch, cycles] : std::map<float, int>{{-1.0F, 100}, {0.0F, 200}, {0.5F, 283}, {5.0F, 400}}) {
        instance.setPitchProperty(pitch);
        CHECK(CountCycles(Run(500).Left) == Approx(cycles).margin(1));
    }
}

TEST_CASE_METHOD(Listening, "A loop adds and drops no frame", "[SoundEffect]") {
    SECTION("the whole sound, three times") {
        const Samples source = Noise(Rate);
        const SoundEffectInstance instance = Looping(MakeSound(source));
        CHECK(Mismatch(Run(3000).Left, Joined({source, source, source})) == -1);
    }
    SECTION("an intro, the loop, and the ending once released") {
        const Samples source = Noise(4800);
        SoundEffectInstance instance = Looping({BytesOf(source), 0, 2 * 4800, Rate, AudioChannels::Mono, 1001, 1234});
        const Samples loop = Part(source, 1001, 2235);
        const Samples expected = Joined({Part(source, 0, 2235), loop, loop, Part(source, 1001, 4800), Samples(1098)});
        const Samples before = Run(100).Left;
        instance.Stop(false);
        CHECK(instance.getStateProperty() == SoundState::Playing);
        CHECK(Mismatch(Joined({before, Run(100).Left}), expected) == -1);
        CHECK(instance.getStateProperty() == SoundState::Stopped);
    }
}

TEST_CASE_METHOD(Listening, "Pause holds the place, Stop rewinds, and Play does not restart", "[SoundEffect]") {
    const Samples source = Noise(4800);
    SoundEffectInstance instance = MakeSound(source).CreateInstance();
    instance.Play();
    Run(10);
    instance.Play();
    CHECK(Mismatch(Run(10).Left, Part(source, 480, 960)) == -1);
    instance.Pause();
    CHECK(Run(30).Left.back() == 0);
    SoundEffectInstance moved = std::move(instance);
    moved.Resume();
    CHECK(Mismatch(Part(Run(20).Left, 480, 960), Part(source, 1440, 1920)) == -1);  // After a short fade in.
    moved.Stop();
    Run(10);
    moved.Play();
    CHECK(Mismatch(Run(100).Left, source) == -1);
}

TEST_CASE_METHOD(Listening, "Apply3D sets loudness by distance and the speakers by bearing", "[SoundEffect]") {
    SoundEffectInstance instance = Looping(MakeSound(Samples(480, 16000)));
    AudioListener listener;
    AudioEmitter emitter;
    const auto from = [&](Vector3 position) {
        emitter.setPositionProperty(position);
        instance.Apply3D(listener, emitter);
        return Levels();
    };
    CHECK(from({0, 0, 0}) == Pair(8000, 8000));
    CHECK(from({0.5F, 0, 0}) == Pair(0, 16000));
    CHECK(from({-4, 0, 0}) == Pair(4000, 0));
    CHECK(from({0, 0, 2}) == Pair(4000, 4000));
    CHECK(from({0, 2, 0}) == Pair(4000, 4000));
    CHECK(from({3e38F, 3e38F, 0}) == Pair(0, 0));
    SoundEffect::setDistanceScaleProperty(100);
    CHECK(from({10, 0, -10}) == Pair(4000, 12000));
    listener.setForwardProperty({0, 0, 3});
    CHECK(from({200, 0, 0}) == Pair(8000, 0));
    listener.setUpProperty(Vector3::Zero);
    CHECK(from({200, 0, 0}) == Pair(4000, 4000));

    AudioListener nearer;
    nearer.setPositionProperty({190, 0, 0});
    instance.Apply3D({listener, nearer}, emitter);
    instance.setVolumeProperty(0.5F);
    CHECK(Levels() == Pair(0, 8000));
    CHECK_THROWS_AS(from({std::numeric_limits<float>::quiet_NaN(), 0, 0}), ArgumentOutOfRangeException);
}

TEST_CASE_METHOD(Listening, "Apply3D shifts the pitch of what approaches or recedes", "[SoundEffect]") {
    SoundEffectInstance instance = Looping(MakeSound(Sine(400, 4800)));
    SoundEffect::setSpeedOfSoundProperty(300);
    const auto cycles = [&](float listenerSpeed, float emitterSpeed) {
        AudioListener listener;
        AudioEmitter emitter;
        emitter.setPositionProperty({0, 0, 1});
        listener.setVelocityProperty({0, 0, listenerSpeed});
        emitter.setVelocityProperty({0, 0, emitterSpeed});
        instance.Apply3D(listener, emitter);
        return Approx(CountCycles(Run(500).Left)).margin(1);
    };
    CHECK(cycles(0, -100) == 300);
    CHECK(cycles(0, 100) == 150);
    CHECK(cycles(150, 0) == 300);
    CHECK(cycles(50, 50) == 200);
    CHECK(cycles(0, -1000) == 800);
    SoundEffect::setDopplerScaleProperty(0);
    CHECK(cycles(0, -100) == 200);
}

TEST_CASE_METHOD(Listening, "Finished sounds give their sources back", "[SoundEffect]") {
    const SoundEffect blip = MakeSound(Joined({Samples(200, 10), {0, 0}}), 2);
    std::vector<SoundEffectInstance> kept;
    for (int round = 0; round < 20; ++round) {
        kept.push_back(blip.CreateInstance());
        kept.back().Play();
        int played = 1;
        while (blip.Play()) ++played;
        REQUIRE(played == 256);
        CHECK_THROWS_AS(blip.CreateInstance().Play(), InstancePlayLimitException);
        CHECK(Run(10).Left.front() == 2560);
        REQUIRE(Mixer::Get().getSourcesInUse() == 0);
    }
    CHECK(Mixer::Get().getSourcesMade() <= 514);
}

TEST_CASE_METHOD(Listening, "Dispose ends every playing of a sound", "[SoundEffect]") {
    SoundEffect sound = MakeSound(Samples(Rate, 100));
    const SoundEffect copy = sound;
    SoundEffectInstance instance = Looping(sound);
    sound.Play();
    MakeSound(Samples(Rate, 7)).Play();
    sound.Dispose();
    CHECK(Levels() == Pair(7, 7));
    CHECK(instance.getIsDisposedProperty());
    CHECK_NOTHROW(instance.Stop());
    CHECK_THROWS_AS(instance.Play(), System::ObjectDisposedException);
    CHECK_THROWS_AS(copy.Play(), System::ObjectDisposedException);
    CHECK_THROWS_WITH(SoundEffect().Play(), ContainsSubstring("empty"));
}

TEST_CASE_METHOD(Listening, "Sounds stop with the game, and are safe after it", "[SoundEffect]") {
    static SoundEffectInstance diesAfterMain;
    const SoundEffect sound = MakeSound(Samples(Rate, 100));
    diesAfterMain = Looping(sound);
    Vantage::Platform::Upkeep::AnnounceGameEnded();
    CHECK(diesAfterMain.getStateProperty() == SoundState::Stopped);
    sound.Play();
    CHECK(Levels() == Pair(100, 100));
}

TEST_CASE_METHOD(Listening, "Bad arguments throw and change nothing", "[SoundEffect]") {
    const std::vector<std::uint8_t> bytes(40);
    const float nan = std::numeric_limits<float>::quiet_NaN();
    for (const auto& [offset, count, loopStart, loopLength] : std::vector<std::array<int, 4>>{
             {0, 0, 0, 0}, {0, 6, 0, 0}, {2, 4, 0, 0}, {-4, 4, 0, 0}, {4, 40, 0, 0}, {0, 40, 10, 0}, {0, 40, 5, 6}}) {
        CHECK_THROWS_AS(SoundEffect(bytes, offset, count, Rate, AudioChannels::Stereo, loopStart, loopLength),
                        System::ArgumentException);
    }
    CHECK_THROWS_AS(SoundEffect(bytes, 0, AudioChannels::Mono), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(SoundEffect::GetSampleSizeInBytes(TimeSpan::MaxValue, Rate, AudioChannels::Mono),
                    ArgumentOutOfRangeException);
    CHECK_THROWS_AS(SoundEffect::setDistanceScaleProperty(0), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(SoundEffect::setMasterVolumeProperty(nan), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(MakeSound({1}).Play(1, nan, 0), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(AudioEmitter().setDopplerScaleProperty(-1), ArgumentOutOfRangeException);
    CHECK(SoundEffect::getMasterVolumeProperty() == 1);
}

TEST_CASE_METHOD(Listening, "A dynamic instance asks for buffers and joins them with no gap", "[Dynamic]") {
    const Samples left = Noise(Rate), right = Noise(Rate, 2);
    const std::vector<std::uint8_t> bytes = BytesOf(Interleaved(left, right));
    DynamicSoundEffectInstance instance(Rate, AudioChannels::Stereo);
    int sent = 0;
    instance.BufferNeeded += [&](System::Object*, const System::EventArgs&) {
        instance.SubmitBuffer(bytes, sent, 4 * 333);
        sent += 4 * 333;
    };
    instance.Play();
    CHECK(instance.getPendingBufferCountProperty() == 3);
    const Heard heard = Run(500);
    CHECK(Mismatch(heard.Left, Part(left, 0, Rate / 2)) == -1);
    CHECK(Mismatch(heard.Right, Part(right, 0, Rate / 2)) == -1);
    instance.Stop();
    CHECK(instance.getPendingBufferCountProperty() == 0);
}

TEST_CASE_METHOD(Listening, "A dynamic instance waits in silence when it runs out", "[Dynamic]") {
    const Samples source = Noise(240);
    auto instance = std::make_unique<DynamicSoundEffectInstance>(Rate, AudioChannels::Mono);
    instance->SubmitBuffer(BytesOf(source));
    instance->Play();
    for (int round = 0; round < 3; ++round) {
        CHECK(Mismatch(Run(20).Left, Joined({source, Samples(720)})) == -1);
        CHECK(instance->getStateProperty() == SoundState::Playing);
        CHECK(instance->getPendingBufferCountProperty() == 0);
        if (round == 1) instance->Pause();
        instance->SubmitBuffer(BytesOf(source));
        instance->Resume();
    }
    CHECK_THROWS_AS(instance->SubmitBuffer({1}), System::ArgumentException);
    CHECK_THROWS_AS(instance->setIsLoopedProperty(true), InvalidOperationException);
    CHECK_THROWS_AS(instance->Stop(false), InvalidOperationException);
    while (instance->getPendingBufferCountProperty() < 64) instance->SubmitBuffer({1, 0});
    CHECK_THROWS_AS(instance->SubmitBuffer({1, 0}), InvalidOperationException);

    instance->BufferNeeded += [&](System::Object*, const System::EventArgs&) { instance.reset(); };
    Run(20);
    CHECK(Mixer::Get().getSourcesInUse() == 0);
}
}  // namespace Tests::Effects
