#pragma once
#include <optional>
#include <string>

#include "Platform/Events.hpp"
#include "System/TimeSpan.hpp"

namespace Vantage::Detail {
struct ScriptFrame {
    std::optional<System::TimeSpan> Duration;  ///< One step of the game, unless given.
};

/// Plays a replay script, as docs/testing.md describes it. It needs no window, and no memory beyond the text.
class ScriptReader {
public:
    /// Checks every line. Throws System::ArgumentException that starts with the name and the number of the first bad
    /// one.
    ScriptReader(std::string text, std::string name);

    /// Appends the events at the very start that a game can see from Initialize: the density, and which pads there are.
    void ReadSetup(Platform::Events& events);
    /// Appends the events that come before the next frame, and gives that frame. Nothing, once the script has ended.
    std::optional<ScriptFrame> ReadFrame(Platform::Events& events);

private:
    struct Cursor {
        std::size_t Offset = 0;
        int Line = 0;
        std::int64_t FramesLeft = 0;  // Of the last line read.
        ScriptFrame Frame;
        std::optional<Platform::Event> Afterwards;
    };
    friend class ScriptLine;
    bool ReadLine(Platform::Events& events);

    std::string text_, name_;
    Cursor cursor_;
    bool played_ = false;
};
}  // namespace Vantage::Detail
