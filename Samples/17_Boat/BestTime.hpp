// The best time, kept in the player's data folder as a line of milliseconds.
#pragma once
#include <charconv>
#include <iostream>
#include <optional>
#include <string>

#include "System/Exception.hpp"
#include "System/IO/StreamReader.hpp"
#include "System/IO/StreamWriter.hpp"
#include "System/TimeSpan.hpp"
#include "Vantage/Saves.hpp"

// Nothing if there is no save, or if it makes no sense. Neither should stop the game.
inline std::optional<System::TimeSpan> LoadBestTime() {
    try {
        const auto saves = Vantage::OpenSaves("Records");
        if (!saves->FileExists("best.txt")) return std::nullopt;
        const auto file = saves->OpenFile("best.txt", System::IO::FileMode::Open, System::IO::FileAccess::Read);
        const std::string text = System::IO::StreamReader(file.get()).ReadToEnd();
        int milliseconds = 0;
        std::from_chars(text.data(), text.data() + text.size(), milliseconds);
        if (milliseconds > 0) return System::TimeSpan::FromMilliseconds(milliseconds);
    } catch (const System::Exception& error) {
        std::cerr << "The best time could not be read: " << error.what() << '\n';
    }
    return std::nullopt;
}

inline void SaveBestTime(System::TimeSpan time) {
    try {
        const auto file = Vantage::OpenSaves("Records")->CreateFile("best.txt");
        System::IO::StreamWriter(file.get())
            .WriteLine(std::to_string(time.getTicksProperty() / System::TimeSpan::TicksPerMillisecond));
        file->Close();  // Only now is the old save replaced, so a crash cannot leave half of one.
    } catch (const System::Exception& error) {
        std::cerr << "The best time could not be saved: " << error.what() << '\n';
    }
}
