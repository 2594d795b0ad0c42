#include <filesystem>

#include "Support/Catch.hpp"
#include "Support/DataFolder.hpp"
#include "Support/RunSample.hpp"

namespace Tests::EverySample {
TEST_CASE_METHOD(DataFolder, "Every sample survives a tiny window and a narrow one, and quits on Escape", "[Samples]") {
    int samples = 0;
    for (const auto& entry : std::filesystem::directory_iterator(BuildPath("Samples"))) {
        const std::string name = entry.path().stem().string();
        if (!entry.is_regular_file() || !std::filesystem::exists(SourcePath("Samples/" + name + "/Main.cpp"))) continue;
        if (entry.path().has_extension() && entry.path().extension() != ".exe") continue;
        CAPTURE(name);
        const Frame frame = RunSample(name, R"(
            resize 1 1
            click 0 0
            wait 2
            resize 3 500
            click -50 9000
            wait 2
            resize 300 200
            wait 1
            tap Escape
            wait 1
            resize 10 10)");
        CHECK(frame.Width == 300);
        ++samples;
    }
    CHECK(samples >= 14);  // Three need audio or maps.
}
}  // namespace Tests::EverySample
