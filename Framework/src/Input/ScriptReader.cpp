#include "Input/ScriptReader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "Input/ScriptNames.hpp"
#include "Input/ScriptWords.hpp"
#include "Platform/KeyTable.hpp"
#include "System/ArgumentException.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Detail {
namespace {
constexpr int FarthestPixel = 1'000'000'000;
constexpr std::int64_t LongestWait = 1'000'000'000'000;

std::size_t FindName(std::span<const std::string_view> names, std::string_view word, std::string_view prefix) {
    for (std::size_t i = 0; i < names.size(); ++i)
        if (!word.empty() && IsSameWord(names[i], word)) return i;
    std::string choices;
    for (const std::string_view name : names)
        if (!name.empty()) choices += Join(" ", name);
    ScriptWords::Reject(Join("after ", prefix, " one of", choices), word);
}

Platform::KeyCode KeyNamed(std::string_view word) {
    for (const Platform::KeyInfo& key : Platform::AllKeys())
        if (IsSameWord(key.Name, word)) return key.Code;
    ScriptWords::Reject("a name from Keys (such as A, D1, Space or LeftShift) or a button (Mouse.Left, Pad1.A)", word);
}

std::size_t PadNamed(std::string_view word) {
    constexpr std::array<std::string_view, Platform::PadSlots> pads = {"Pad1", "Pad2", "Pad3", "Pad4"};
    for (std::size_t slot = 0; slot < pads.size(); ++slot)
        if (IsSameWord(pads[slot], word)) return slot;
    ScriptWords::Reject("Pad1, Pad2, Pad3 or Pad4", word);
}

/// "Pad1.A" as its device and its part. With no dot, the part is empty.
std::pair<std::string_view, std::string_view> SplitAtDot(std::string_view word) {
    const std::size_t dot = std::min(word.find('.'), word.size());
    return {word.substr(0, dot), word.substr(std::min(dot + 1, word.size()))};
}

Platform::Event ButtonNamed(std::string_view word, bool down) {
    const auto [device, part] = SplitAtDot(word);
    if (IsSameWord(device, "Mouse"))
        return Platform::MouseButtonEvent{FindName(MouseButtonNames, part, "Mouse."), down};
    if (!part.empty()) {
        const std::size_t slot = PadNamed(device);
        return Platform::PadButtonEvent{slot, 1U << FindName(PadButtonNames, part, "a pad's name"), down};
    }
    const std::size_t at = word.find('@');
    const Platform::KeyCode key = KeyNamed(word.substr(0, at));
    return Platform::KeyEvent{key, at == std::string_view::npos ? key : KeyNamed(word.substr(at + 1)), down};
}
}  // namespace

/// Carries out one line: its events are appended, and any frames that it asks for are left in the cursor.
class ScriptLine {
public:
    ScriptLine(std::string_view line, ScriptReader::Cursor& cursor, Platform::Events& events)
        : words_(line), command_(words_.Word()), cursor_(cursor), events_(events) {}

    void Run() {
        if (command_.empty()) return;
        if (!(RunTiming() || RunButtons() || RunPointers() || RunDevices() || RunWindow())) {
            ScriptWords::Reject(
                "a command (wait, frame, press, release, tap, hold, move, click, nudge, wheel, touch, lift, text, "
                "compose, connect, disconnect, axis, resize, density, focus, blur, minimize, restore or quit)",
                command_);
        }
        if (!words_.AtEnd()) ScriptWords::Reject("the end of the line", words_.Word());
    }

private:
    [[nodiscard]] bool Is(std::string_view command) const { return IsSameWord(command_, command); }
    bool Add(Platform::Event event) {
        events_.push_back(std::move(event));
        return true;
    }
    bool Wait(std::int64_t frames, std::optional<System::TimeSpan> duration = {}) {
        cursor_.FramesLeft = frames;
        cursor_.Frame = {duration};
        return true;
    }
    std::int64_t FrameCount() { return words_.Number<std::int64_t>("how many frames", 0, LongestWait); }
    std::int64_t Finger() {
        using Limits = std::numeric_limits<std::int64_t>;
        return words_.Number("a finger", Limits::min(), Limits::max());
    }
    template <class Pair, class T>
    Pair Coordinates(T lowest, T highest) {
        return {words_.Number("x", lowest, highest), words_.Number("y", lowest, highest)};
    }
    Xna::Point Pixel() { return Coordinates<Xna::Point>(-FarthestPixel, FarthestPixel); }

    bool RunTiming() {
        if (Is("vantage-replay")) {
            const int version = words_.Number("a version", 1, 1000);
            if (version <= ScriptVersion) return true;
            throw std::invalid_argument(Join("the script is of version ", version, ", which needs a newer Vantage."));
        }
        if (Is("wait")) return Wait(FrameCount());
        if (!Is("frame")) return false;
        return Wait(1, System::TimeSpan::FromTicks(std::llround(words_.Number("milliseconds", 0.0, 1e9) * 10'000)));
    }

    bool RunButtons() {
        if (Is("press") || Is("release")) return Add(ButtonNamed(words_.Word(), Is("press")));
        if (!Is("tap") && !Is("hold")) return false;
        const std::string_view button = words_.Word();
        Add(ButtonNamed(button, true));
        if (Is("tap")) return Add(ButtonNamed(button, false));
        cursor_.Afterwards = ButtonNamed(button, false);
        return Wait(FrameCount());
    }

    bool RunPointers() {
        using namespace Platform;
        if (Is("move")) return Add(MouseMoveEvent{Pixel()});
        if (Is("click"))
            return Add(MouseMoveEvent{Pixel()}) && Add(MouseButtonEvent{0, true}) && Add(MouseButtonEvent{0, false});
        if (Is("nudge")) return Add(MouseNudgeEvent{Pixel()});
        if (Is("wheel")) return Add(WheelEvent{words_.Number("notches", -1e6f, 1e6f)});
        if (Is("touch")) return Add(TouchEvent{Finger(), Coordinates<Xna::Vector2>(-1e9f, 1e9f)});
        return Is("lift") && Add(TouchEvent{Finger(), std::nullopt});
    }

    bool RunDevices() {
        using namespace Platform;
        if (Is("text")) return Add(TextEvent{ValidText()});
        if (Is("compose")) {
            std::string text = ValidText();
            const int cursor = words_.AtEnd() ? 0 : words_.Number("the cursor", 0, std::numeric_limits<int>::max());
            return Add(CompositionEvent{std::move(text), cursor});
        }
        if (Is("connect") || Is("disconnect")) return Add(PadConnectionEvent{PadNamed(words_.Word()), Is("connect")});
        if (!Is("axis")) return false;
        const auto [pad, axis] = SplitAtDot(words_.Word());
        return Add(PadAxisEvent{PadNamed(pad), FindName(PadAxisNames, axis, "a pad's name"),
                                words_.Number("its value", -1.0f, 1.0f)});
    }

    bool RunWindow() {
        using namespace Platform;
        if (Is("resize")) return Add(ResizeEvent{Coordinates<Xna::Point>(0, 16384)});
        if (Is("density")) return Add(DensityEvent{words_.Number("pixels a unit", 1.0f, 8.0f)});
        if (Is("focus") || Is("blur")) return Add(FocusEvent{Is("focus")});
        if (Is("minimize") || Is("minimise") || Is("restore")) return Add(MinimizeEvent{!Is("restore")});
        return Is("quit") && Add(QuitEvent{});
    }

    std::string ValidText() {
        std::string text = words_.Quoted();
        for (std::size_t at = 0; at < text.size();) {
            if (NextCodePoint(text, at) == ReplacementCharacter &&
                !std::string_view(text).substr(0, at).ends_with("\xEF\xBF\xBD"))
                throw std::invalid_argument("the text is not UTF-8. Save the script as UTF-8.");
        }
        return text;
    }

    ScriptWords words_;
    std::string_view command_;
    ScriptReader::Cursor& cursor_;
    Platform::Events& events_;
};

ScriptReader::ScriptReader(std::string text, std::string name) : text_(std::move(text)), name_(std::move(name)) {
    if (IsMarkedUtf16(text_))
        throw System::ArgumentException(Join(name_, ", line 1: the script is in UTF-16. Save it as UTF-8."));
    text_.erase(0, text_.size() - WithoutByteOrderMark(text_).size());
    for (Platform::Events events; ReadLine(events);) events.clear();
    cursor_ = {};
}

bool ScriptReader::ReadLine(Platform::Events& events) {
    if (cursor_.Offset == text_.size()) return false;
    const std::string_view line = NextLine(text_, cursor_.Offset);
    ++cursor_.Line;
    try {
        ScriptLine(line, cursor_, events).Run();
    } catch (const std::invalid_argument& fault) {
        throw System::ArgumentException(Join(name_, ", line ", cursor_.Line, ": ", fault.what()));
    }
    return true;
}

void ScriptReader::ReadSetup(Platform::Events& events) {
    const auto isSetup = [](const Platform::Event& event) {
        return std::holds_alternative<Platform::DensityEvent>(event) ||
               std::holds_alternative<Platform::PadConnectionEvent>(event);
    };
    for (Platform::Events line;; line.clear()) {
        const Cursor before = cursor_;
        if (!ReadLine(line) || cursor_.FramesLeft > 0 || !std::all_of(line.begin(), line.end(), isSetup)) {
            cursor_ = before;
            return;
        }
        events.insert(events.end(), line.begin(), line.end());
    }
}

std::optional<ScriptFrame> ScriptReader::ReadFrame(Platform::Events& events) {
    const std::size_t before = events.size();
    const bool first = !std::exchange(played_, true);
    while (cursor_.FramesLeft == 0) {
        if (cursor_.Afterwards) events.push_back(*std::exchange(cursor_.Afterwards, std::nullopt));
        if (ReadLine(events)) continue;
        // Events at the end get a frame in which to be seen, and even an empty script draws something.
        return first || events.size() > before ? std::optional(ScriptFrame{}) : std::nullopt;
    }
    --cursor_.FramesLeft;
    return cursor_.Frame;
}
}  // namespace Vantage::Detail
