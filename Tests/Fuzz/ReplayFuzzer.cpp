#include "Fuzzer.hpp"
#include "Input/ScriptReader.hpp"
#include "System/ArgumentException.hpp"

void Fuzz(Formats::Bytes input) {
    std::optional<Vantage::Detail::ScriptReader> script;
    try {
        script.emplace(std::string(Formats::AsChars(input)), "fuzz.replay");
    } catch (const System::ArgumentException&) {
        return;
    }
    // A script that has been accepted plays without an error.
    Vantage::Platform::Events events;
    script->ReadSetup(events);
    for (int frame = 0; frame < 500 && script->ReadFrame(events); ++frame) events.clear();
}
