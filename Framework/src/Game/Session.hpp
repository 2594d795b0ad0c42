#pragma once
#include <memory>
#include <optional>

#include "Formats/Images/Image.hpp"
#include "Game/Pacer.hpp"
#include "Input/ScriptReader.hpp"
#include "Input/ScriptRecorder.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Platform/EventPump.hpp"
#include "Platform/RunSettings.hpp"

namespace Vantage::Detail {
/// A running game's link to the outside. Each frame's time and events come from the machine or from a script, and the
/// game cannot tell which: that is all that record and replay need.
class Session {
public:
    /// Reads the VANTAGE_* variables and the script. Throws System::InvalidOperationException if a game is running.
    Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Starts taking input from the window, and gives the events that Initialize should already see.
    const Platform::Events& Open(std::shared_ptr<Platform::Window> window);
    /// Waits for the next frame and gives its length, or nothing if the run is over. getEvents then has its events.
    std::optional<System::TimeSpan> NextFrame(const Pace& pace);
    [[nodiscard]] const Platform::Events& getEvents() const { return events_; }
    /// Whether it has run all of VANTAGE_FRAMES.
    [[nodiscard]] bool IsSpent() const { return frames_ == settings_.Frames; }
    void ResetElapsedTime() { pacer_.Reset(); }

    /// Any frame may turn out to be the last, and a window's back buffer does not survive being shown.
    void KeepFrame(Xna::Graphics::GraphicsDevice* device);
    void SaveScreenshot(Xna::Graphics::GraphicsDevice* device);

private:
    std::optional<System::TimeSpan> ReadLiveFrame(const Pace& pace);
    std::optional<System::TimeSpan> ReadScriptFrame(const Pace& pace);
    [[nodiscard]] bool HasQuit() const;

    Platform::RunSettings settings_ = Platform::ReadRunSettings();
    std::optional<ScriptReader> script_;
    std::optional<ScriptRecorder> recorder_;
    std::optional<Platform::EventPump> pump_;
    Pacer pacer_;
    Platform::Events events_;
    std::int64_t frames_ = 0;
    Formats::Image lastFrame_;
};
}  // namespace Vantage::Detail
