#include "Game/Session.hpp"

#include <algorithm>

#include "Input/InputState.hpp"
#include "Platform/Clock.hpp"
#include "Platform/Upkeep.hpp"
#include "System/Files.hpp"
#include "System/IO/File.hpp"
#include "System/IO/IOException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
static bool sessionExists = false;

Session::Session() {
    if (sessionExists) {
        throw System::InvalidOperationException(
            "Game::Run: another game is running, and they cannot share the keyboard and mouse. Let it exit, or dispose "
            "or destroy it, first.");
    }
    if (!settings_.Replay.empty()) {
        const std::vector<std::uint8_t> bytes = ReadFile(settings_.Replay);
        script_.emplace(std::string(bytes.begin(), bytes.end()), settings_.Replay);
    }
    GetInputHub().State = {};
    GetInputHub().Replaying = script_.has_value();
    if (settings_.IsRepeatable()) Platform::SetRunTime(Platform::Now());
    sessionExists = true;
}

Session::~Session() {
    InputHub& input = GetInputHub();
    input.State = {};
    input.Pump = nullptr;
    input.Replaying = sessionExists = false;
    Platform::SetRunTime(std::nullopt);
    Platform::Upkeep::AnnounceGameEnded();
}

const Platform::Events& Session::Open(std::shared_ptr<Platform::Window> window) {
    GetInputHub().Pump = &pump_.emplace(std::move(window));
    events_.reserve(64);
    if (!settings_.Record.empty()) recorder_.emplace(settings_.Record);
    if (script_) {
        script_->ReadSetup(events_);
    } else {
        pump_->ReadDensity(events_);
        if (recorder_) pump_->StartPads(events_);  // Were they found in mid-update, the recording would miss it.
    }
    if (recorder_) recorder_->Write(events_);
    return events_;
}

std::optional<System::TimeSpan> Session::NextFrame(const Pace& pace) {
    events_.clear();
    if (IsSpent()) return std::nullopt;
    ++frames_;
    pump_->SetModes(GetInputHub().Settings.Modes);
    std::optional<System::TimeSpan> length = script_ ? ReadScriptFrame(pace) : ReadLiveFrame(pace);
    if (HasQuit()) length.reset();
    if (recorder_) recorder_->Write(events_);
    if (length && settings_.IsRepeatable()) Platform::SetRunTime(Platform::RunTime() + *length);
    if (recorder_ && length) recorder_->Write(ScriptFrame{length != pace.Step ? length : std::nullopt});
    return length;
}

std::optional<System::TimeSpan> Session::ReadLiveFrame(const Pace& pace) {
    const System::TimeSpan length = settings_.Frames ? pace.Step : pacer_.WaitForFrame(pace);
    pump_->Poll(events_);  // After the wait, so that the input is as fresh as it can be.
    return length;
}

std::optional<System::TimeSpan> Session::ReadScriptFrame(const Pace& pace) {
    pump_->Poll(events_);  // Keeps the window alive, and lets whoever is watching close it.
    std::erase_if(events_,
                  [](const Platform::Event& event) { return !std::holds_alternative<Platform::QuitEvent>(event); });

    const std::optional<ScriptFrame> frame = script_->ReadFrame(events_);
    if (!frame && !settings_.Frames) return std::nullopt;
    const System::TimeSpan length =
        std::min(frame.value_or(ScriptFrame{}).Duration.value_or(pace.Step), pace.Longest());
    const bool watched = !settings_.Frames && !pump_->getWindow().IsOffscreen();
    if (watched) pacer_.WaitForFrame({length, false, length, {}});
    return length;
}

bool Session::HasQuit() const {
    return std::any_of(events_.begin(), events_.end(),
                       [](const Platform::Event& event) { return std::holds_alternative<Platform::QuitEvent>(event); });
}

void Session::KeepFrame(Xna::Graphics::GraphicsDevice* device) {
    if (settings_.Screenshot.empty() || device == nullptr) return;
    const Xna::Rectangle bounds = device->getPresentationParametersProperty().getBoundsProperty();
    lastFrame_.Width = bounds.Width;
    lastFrame_.Height = bounds.Height;
    lastFrame_.Pixels.resize(Formats::CheckedArea(bounds.Width, bounds.Height));
    device->GetBackBufferData(lastFrame_.Pixels.data(), static_cast<int>(lastFrame_.Pixels.size()));
}

void Session::SaveScreenshot(Xna::Graphics::GraphicsDevice* device) {
    if (settings_.Screenshot.empty()) return;
    if (lastFrame_.Pixels.empty()) KeepFrame(device);
    if (lastFrame_.Pixels.empty())
        throw System::InvalidOperationException(
            "VANTAGE_SCREENSHOT: the game has no graphics device to take a picture from.");
    for (Xna::Color& pixel : lastFrame_.Pixels) pixel.setAProperty(255);  // A window ignores alpha.

    try {
        System::IO::File::WriteAllBytes(settings_.Screenshot, Formats::EncodePng(lastFrame_));
    } catch (const System::IO::IOException& error) {
        throw System::IO::IOException(Join("VANTAGE_SCREENSHOT: ", error.what()));
    }
}
}  // namespace Vantage::Detail
