#include "Support/RunSample.hpp"

#include <cstdlib>
#include <stdexcept>

#include "Support/Environment.hpp"
#include "Support/Files.hpp"
#include "System/Text.hpp"

namespace Tests {
int Frame::Count(Vantage::Xna::Color color, const Vantage::Xna::Rectangle& area, int tolerance) const {
    const auto close = [tolerance](int a, int b) { return std::abs(a - b) <= tolerance; };
    int count = 0;
    for (int y = area.Y; y < area.Y + area.Height; ++y) {
        for (int x = area.X; x < area.X + area.Width; ++x) {
            const Vantage::Xna::Color pixel = At(x, y);
            count += close(pixel.getRProperty(), color.getRProperty()) &&
                     close(pixel.getGProperty(), color.getGProperty()) &&
                     close(pixel.getBProperty(), color.getBProperty());
        }
    }
    return count;
}

Frame RunProgram(const std::string& path, const std::string& script) {
    const TemporaryFolder folder;
    const ScopedVariable headless("VANTAGE_HEADLESS", "1");
    const ScopedVariable frames("VANTAGE_FRAMES", std::nullopt);
    const ScopedVariable replay("VANTAGE_REPLAY", folder.Write("input.replay", script));
    const ScopedVariable screenshot("VANTAGE_SCREENSHOT", folder.Path("frame.png"));
    // The paths go through the environment, so that the shell reads nothing in them as its own.
    const ScopedVariable program("TEST_PROGRAM", path);
    const ScopedVariable log("TEST_LOG", folder.Path("log"));
#ifdef _WIN32
    const int status = std::system(R"(""%TEST_PROGRAM%" > "%TEST_LOG%" 2>&1")");
#else
    const int status = std::system(R"("$TEST_PROGRAM" > "$TEST_LOG" 2>&1)");
#endif
    if (status != 0) throw std::runtime_error(Vantage::Join(path, " failed:\n", ReadText(folder.Path("log"))));
    return {LoadPixels(folder.Path("frame.png"))};
}

Frame RunSample(const std::string& name, const std::string& script) {
    return RunProgram(BuildPath("Samples/" + name), script);
}

Frame RunSample(const std::string& name) {
    return RunSample(name, ReadText(SourcePath("Samples/" + name + "/demo.replay")));
}
}  // namespace Tests
