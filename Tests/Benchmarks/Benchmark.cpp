// Runs the libraries in turns and prints Markdown tables. With arguments, runs only the parts and scenes named.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Scenes.hpp"
#include "System/IO/FileStream.hpp"

using namespace Benchmarks;
using Words = std::vector<std::string>;
namespace fs = std::filesystem;

constexpr int Rounds = 5;
const Words Programs{"OnVantage", "OnSdl", "OnSfml", "OnAllegro"};
const Words Parts{"cpu", "frame", "load", "compile", "details"};
const Words SceneNames{"plain", "rotated", "mixed", "sorted", "world", "batches", "text", "kept-text"};
constexpr std::array<double, 8> CpuTargets{6, 4.5, 25, 15, 4, 2, 4, 0};
const Words WithoutPixels{"env", "GALLIUM_NOOP=1", "GALLIUM_THREAD=0"};

static std::string ReadAll(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

/// Returns what the command prints.
static std::string Execute(Words command) {
    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "printed.txt", O_WRONLY | O_CREAT | O_TRUNC, 0644);
    pid_t child = 0;
    int status = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (status == 0) waitpid(child, &status, 0);
    if (status != 0) throw std::runtime_error("failed: " + command[0] + " ... " + command.back());
    return ReadAll("printed.txt");
}

static double Printed(const Words& command) { return std::stod(Execute(command)); }

static double Duration(const Words& command) {
    const auto start = std::chrono::steady_clock::now();
    Execute(command);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The median for each command, over rounds in which they take turns. An empty command gives NaN.
static std::vector<double> InTurns(const std::vector<Words>& commands, double (*measure)(const Words&),
                                   int rounds = Rounds) {
    std::vector<std::vector<double>> times(commands.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < commands.size(); ++index)
            times[index].push_back(commands[index].empty() ? NAN : measure(commands[index]));
    }
    std::vector<double> medians;
    for (auto& list : times) {
        std::ranges::sort(list);
        medians.push_back(list[list.size() / 2]);
    }
    return medians;
}

/// One command for each library.
static std::vector<Words> Commands(const Words& before, const Words& arguments) {
    std::vector<Words> commands;
    for (const std::string& program : Programs) {
        Words& command = commands.emplace_back();
        if (program == "OnSdl" && (arguments[0].ends_with("text") || arguments[0].ends_with("load"))) continue;
        command = before;
        command.push_back("./" + program);
        command.insert(command.end(), arguments.begin(), arguments.end());
    }
    return commands;
}

static void PrintHeading(const char* title, const char* more = "") {
    std::printf("\n| %s | Vantage | SDL_Renderer | SFML | Allegro | times faster |%s\n|---|--:|--:|--:|--:|--:|%s\n",
                title, more, *more ? "--:|--:|" : "");
}

static void PrintRow(const std::string& name, const std::vector<double>& times) {
    std::printf("| %s |", name.c_str());
    double best = INFINITY;
    for (std::size_t index = 0; index < Programs.size(); ++index) {
        std::isnan(times[index]) ? std::printf(" |") : std::printf(" %.*f |", times[index] < 10 ? 2 : 1, times[index]);
        if (index > 0) best = std::fmin(best, times[index]);
    }
    std::printf(" **%.2f** |", best / times[0]);
}

static void EndRow() {
    std::printf("\n");
    std::fflush(stdout);
}

/// Glyphs differ from one rasteriser to another, so pictures are compared by the means of small squares.
static void RequireSamePictures(const std::string& scene) {
    constexpr std::size_t Side = 8;
    std::vector<double> first;
    for (const Words& command : Commands({}, {scene, "picture.rgba"})) {
        if (command.empty()) continue;
        Execute(command);
        const std::string bytes = ReadAll("picture.rgba");
        std::vector<double> means(bytes.size() / Side / Side);
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            if (at % 4 < 3)
                means[(at / 4 / Width / Side * (Width / Side) + at / 4 % Width / Side) * 4 + at % 4] +=
                    static_cast<unsigned char>(bytes[at]) / double{Side * Side};
        }
        if (first.empty()) first = means;
        double difference = 0;
        double brightness = 0;
        for (std::size_t at = 0; at < means.size(); ++at) {
            difference += std::abs(means[at] - first[at]);
            brightness += first[at];
        }
        if (!(difference < brightness * (scene.ends_with("text") ? 0.25 : 0.02))) {
            throw std::runtime_error(command[0] + " draws " + scene + " differently, by " +
                                     std::to_string(difference / brightness));
        }
    }
}

static void TimeProcessor(const Words& scenes) {
    PrintHeading("CPU ms a frame", " target | Vantage, game at -O0 |");
    for (const std::string& scene : scenes) {
        std::vector<Words> commands = Commands(WithoutPixels, {scene});
        commands.push_back(commands[0]);
        commands.back()[WithoutPixels.size()] += "Unoptimised";
        const std::vector<double> times = InTurns(commands, Printed);
        const double target =
            CpuTargets[static_cast<std::size_t>(std::ranges::find(SceneNames, scene) - SceneNames.begin())];
        PrintRow(scene, times);
        target > 0 ? std::printf(" %g |", target) : std::printf(" |");
        std::printf(" %.2f |", times.back());
        EndRow();
    }
}

static void TimeFrames(const Words& scenes) {
    PrintHeading("Whole frame, ms");
    for (const std::string& scene : scenes) {
        RequireSamePictures(scene);
        PrintRow(scene, InTurns(Commands({}, {scene}), Printed, 3));
        EndRow();
    }
}

/// Sprites of 64 to 512 pixels: shaded discs on a clear ground, with a little noise.
static void DrawFiles(const std::string& folder) {
    using namespace Microsoft::Xna::Framework;
    Graphics::GraphicsDevice device(Graphics::GraphicsAdapter::getDefaultAdapterProperty(), {}, {});
    std::mt19937 random(1);
    fs::create_directories(folder);
    for (int index = 0; index < FileCount; ++index) {
        const int side = 64 << index % 4;
        std::vector<Color> pixels;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const int noise = static_cast<int>(random() % 4);
                pixels.push_back(std::hypot(2 * x - side, 2 * y - side) > side
                                     ? Color::Transparent
                                     : Color(x * 250 / side + noise, y * 250 / side + noise, index));
            }
        }
        Graphics::Texture2D texture(device, side, side);
        texture.SetData(pixels.data(), side * side);
        System::IO::FileStream file(folder + "/" + FileName(index), System::IO::FileMode::Create);
        texture.SaveAsPng(file, side, side);
    }
}

static void TimeLoading() {
    const std::string folder = fs::absolute("Pictures").string();
    DrawFiles(folder);
    PrintHeading("Real ms");
    PrintRow("start, show a frame, quit", InTurns(Commands({}, {"start"}), Duration, 15));
    EndRow();
    PrintRow("load 200 PNG files", InTurns(Commands({}, {"load", folder}), Printed));
    EndRow();
    PrintRow("the same, with a Preloader", InTurns(Commands({}, {"preload", folder}), Printed));
    EndRow();
}

static void TimeCompiler() {
    const std::string source = SOURCE_FOLDER;
    const auto compile = [&](const char* file) {
        return Words{COMPILER, "-std=c++20", "-c", "-I" + source + "/Framework/include",
                     source + "/Tests/Benchmarks/Smallest/" + file};
    };
    PrintHeading("Real ms");
    PrintRow("compile the smallest game", InTurns({compile("OnVantage.cpp"), {}, compile("OnSfml.cpp"), {}}, Duration));
    EndRow();
}

int main(int argc, char** argv) {
    if (!std::getenv("DISPLAY")) {  // SFML and Allegro cannot do without one.
        Words command{"xvfb-run", "-a", "-s", "-screen 0 1920x1080x24 -noreset"};
        command.insert(command.end(), argv, argv + argc);
        std::vector<char*> words;
        for (std::string& word : command) words.push_back(word.data());
        words.push_back(nullptr);
        execvp(words[0], words.data());
        std::perror("There is no display, and xvfb-run did not start");
        return 1;
    }
    fs::current_path(fs::canonical(argv[0]).parent_path());
    const Words arguments(argv + 1, argv + argc);
    const auto chosen = [&](const Words& all) {
        Words named = all;
        std::erase_if(named, [&](const std::string& name) { return std::ranges::count(arguments, name) == 0; });
        return named.empty() ? all : named;
    };
    for (const std::string& part : chosen(Parts)) {
        if (part == "cpu") TimeProcessor(chosen(SceneNames));
        if (part == "frame") TimeFrames(chosen(SceneNames));
        if (part == "load") TimeLoading();
        if (part == "compile") TimeCompiler();
        if (part == "details")
            std::fputs(Execute({WithoutPixels[0], WithoutPixels[1], WithoutPixels[2], "./Details"}).c_str(), stdout);
    }
}
