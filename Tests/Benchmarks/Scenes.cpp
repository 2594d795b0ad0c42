#include "Scenes.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <map>
#include <random>

namespace Benchmarks {
const std::vector<const Item*>& Scene::BackToFront() {
    order_.clear();
    for (const Item& item : Items) order_.push_back(&item);
    std::sort(order_.begin(), order_.end(), [](const Item* a, const Item* b) { return a->Depth > b->Depth; });
    return order_;
}

std::vector<std::uint8_t> Texels(int texture, bool premultiplied) {
    std::vector<std::uint8_t> texels;
    for (int y = 0; y < TextureSide; ++y) {
        for (int x = 0; x < TextureSide; ++x) {
            const double alpha = std::clamp((8 - std::hypot(x - 7.5, y - 7.5)) / 2, 0.0, 1.0);
            for (int channel = 0; channel < 3; ++channel)
                texels.push_back(static_cast<std::uint8_t>(((texture >> channel & 1) != 0 ? 140 : 255) *
                                                           (premultiplied ? alpha : 1)));
            texels.push_back(static_cast<std::uint8_t>(255 * alpha));
        }
    }
    return texels;
}

const char* FontFile() { return FONT_FILE; }

std::string FileName(int index) { return "picture" + std::to_string(index) + ".png"; }

static Scene MakeScene(const std::string& name) {
    const std::map<std::string, std::pair<Scene::Kind, int>> kinds{
        {"plain", {Scene::Plain, 100000}}, {"rotated", {Scene::Rotated, 100000}},
        {"mixed", {Scene::Mixed, 50000}},  {"sorted", {Scene::Sorted, 50000}},
        {"world", {Scene::World, 0}},      {"batches", {Scene::Batches, 2000 * BatchSize}},
        {"text", {Scene::Text, 2000}},     {"kept-text", {Scene::KeptText, 2000}},
        {"start", {Scene::Plain, 1}}};
    const auto [kind, count] = kinds.at(name);
    const bool text = kind == Scene::Text || kind == Scene::KeptText;
    std::mt19937 random(1);
    const auto below = [&](float most) { return most * static_cast<float>(random() >> 8) / 0x1p24F; };
    const auto byte = [&](unsigned most) { return static_cast<std::uint8_t>(random() % most); };
    Scene scene;
    scene.Is = kind;
    for (int index = 0; index < count; ++index) {
        Item item{below(static_cast<float>(Width - (text ? 500 : TextureSide))),
                  below(Height - TextureSide),
                  below(6.28F),
                  0.5F + below(1),
                  below(1),
                  byte(256),
                  byte(256),
                  byte(256),
                  byte(kind == Scene::Mixed || kind == Scene::Sorted ? TextureCount : 1)};
        if (text) {
            item.X = std::floor(item.X);
            item.Y = std::floor(item.Y);
            std::string& letters = scene.Strings.emplace_back(50, ' ');
            for (char& letter : letters)
                letter = byte(7) == 0 ? ' ' : static_cast<char>((byte(8) == 0 ? 'A' : 'a') + byte(26));
        }
        scene.Items.push_back(item);
    }
    return scene;
}

static double RealMilliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

static double ProcessorMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double MedianMilliseconds(const std::function<void()>& work, double seconds) {
    const auto now = std::getenv("GALLIUM_NOOP") ? ProcessorMilliseconds : RealMilliseconds;
    work();
    work();
    std::vector<double> times;
    for (const double end = now() + seconds * 1000; times.size() < 5 || now() < end;) {
        const double start = now();
        work();
        times.push_back(now() - start);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

int Run(const std::vector<std::string>& arguments, const std::function<std::unique_ptr<Library>()>& open) {
    const std::string& job = arguments.at(1);
    const std::unique_ptr<Library> library = open();
    if (job == "load" || job == "preload") {
        const double start = RealMilliseconds();
        library->LoadFiles(arguments.at(2), job == "preload");
        std::printf("%f\n", RealMilliseconds() - start);
        return 0;
    }
    Scene scene = MakeScene(job);
    std::vector<std::uint8_t> picture(arguments.size() > 2 ? 4 * Width * Height : 0);
    library->Frame(scene, picture.empty() ? nullptr : &picture);
    if (!picture.empty()) std::ofstream(arguments[2], std::ios::binary) << std::string(picture.begin(), picture.end());
    if (job != "start") std::printf("%f\n", MedianMilliseconds([&] { library->Frame(scene, nullptr); }, 0.3));
    return 0;
}
}  // namespace Benchmarks
