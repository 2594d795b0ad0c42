#include "Input/ScriptRecorder.hpp"

#include <bit>

#include "Input/ScriptNames.hpp"
#include "Platform/KeyTable.hpp"
#include "System/Files.hpp"
#include "System/IO/IOException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
namespace {
std::string QuoteText(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        const std::size_t escape = EscapedCharacters.find(byte);
        if (escape != std::string_view::npos) quoted += '\\';
        quoted += escape != std::string_view::npos ? EscapeLetters[escape] : byte;
    }
    return quoted + '"';
}

const char* Verb(bool down) { return down ? "press " : "release "; }
}  // namespace

// Part by part, so that a line takes no allocation.
template <class... Parts>
void ScriptRecorder::WriteLine(const Parts&... parts) {
    (file_ << ... << Join(parts)) << '\n' << std::flush;
    if (!file_)
        throw System::IO::IOException(
            Join("VANTAGE_RECORD: cannot write \"", path_, "\". Check that its folder exists and has room."));
}

struct EventWriter {
    ScriptRecorder& To;

    void operator()(const Platform::KeyEvent& event) const {
        const bool moved = event.Position != event.Key;
        To.WriteLine(Verb(event.Down), Platform::FindKey(event.Key)->Name, moved ? "@" : "",
                     moved ? Platform::FindKey(event.Position)->Name : "");
    }
    void operator()(const Platform::MouseButtonEvent& event) const {
        To.WriteLine(Verb(event.Down), "Mouse.", MouseButtonNames[event.Button]);
    }
    void operator()(const Platform::MouseMoveEvent& event) const {
        To.WriteLine("move ", event.Position.X, " ", event.Position.Y);
    }
    void operator()(const Platform::MouseNudgeEvent& event) const {
        To.WriteLine("nudge ", event.Delta.X, " ", event.Delta.Y);
    }
    void operator()(const Platform::WheelEvent& event) const { To.WriteLine("wheel ", event.Notches); }
    void operator()(const Platform::TextEvent& event) const { To.WriteLine("text ", QuoteText(event.Text)); }
    void operator()(const Platform::CompositionEvent& event) const {
        To.WriteLine("compose ", QuoteText(event.Text), " ", event.Cursor);
    }
    void operator()(const Platform::TouchEvent& event) const {
        if (!event.Position) return To.WriteLine("lift ", event.Finger);
        To.WriteLine("touch ", event.Finger, " ", event.Position->X, " ", event.Position->Y);
    }
    void operator()(const Platform::PadConnectionEvent& event) const {
        To.WriteLine(event.Connected ? "connect" : "disconnect", " Pad", event.Slot + 1);
    }
    void operator()(const Platform::PadButtonEvent& event) const {
        To.WriteLine(Verb(event.Down), "Pad", event.Slot + 1, ".",
                     PadButtonNames[static_cast<std::size_t>(std::countr_zero(event.Button))]);
    }
    void operator()(const Platform::PadAxisEvent& event) const {
        To.WriteLine("axis Pad", event.Slot + 1, ".", PadAxisNames[event.Axis], " ", event.Value);
    }
    void operator()(const Platform::ResizeEvent& event) const {
        To.WriteLine("resize ", event.Size.X, " ", event.Size.Y);
    }
    void operator()(const Platform::DensityEvent& event) const { To.WriteLine("density ", event.PixelsPerUnit); }
    void operator()(const Platform::FocusEvent& event) const { To.WriteLine(event.Focused ? "focus" : "blur"); }
    void operator()(const Platform::MinimizeEvent& event) const {
        To.WriteLine(event.Minimized ? "minimize" : "restore");
    }
    void operator()(const Platform::QuitEvent&) const { To.WriteLine("quit"); }
};

ScriptRecorder::ScriptRecorder(std::string path) : path_(std::move(path)), file_(NativePath(path_), std::ios::binary) {
    WriteLine("vantage-replay ", ScriptVersion);
}

void ScriptRecorder::Write(const Platform::Events& events) {
    if (!events.empty()) waited_ = 0;
    for (const Platform::Event& event : events) std::visit(EventWriter{*this}, event);
}

void ScriptRecorder::Write(const ScriptFrame& frame) {
    if (frame.Duration) {
        waited_ = 0;
        return WriteLine("frame ", static_cast<double>(frame.Duration->getTicksProperty()) / 10'000);
    }
    // A growing wait is written over itself, except in a pipe, which has no position.
    if (waited_ > 0 && waitLine_ >= 0) {
        file_.seekp(waitLine_);
    } else {
        waitLine_ = file_.tellp();
        waited_ = 0;
    }
    WriteLine("wait ", ++waited_);
}
}  // namespace Vantage::Detail
