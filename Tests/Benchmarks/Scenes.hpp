#pragma once
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

/// The work that every library is given, and the way in which it is timed.
namespace Benchmarks {
constexpr int Width = 1280;
constexpr int Height = 720;
constexpr int TextureSide = 16;
constexpr int TextureCount = 8;
constexpr int WorldTiles = 500;      // On each side.
constexpr float WorldScroll = 3000;  // On each axis.
constexpr int BatchSize = 5;
constexpr int FontSize = 16;
constexpr int FileCount = 200;

struct Item {
    float X, Y, Angle, Scale, Depth;
    std::uint8_t Red, Green, Blue, Texture;
};

struct Scene {
    enum Kind { Plain, Rotated, Mixed, Sorted, World, Batches, Text, KeptText };

    Kind Is = Plain;
    std::vector<Item> Items;
    std::vector<std::string> Strings;  // One for each item.

    /// For a library with no sort mode.
    [[nodiscard]] const std::vector<const Item*>& BackToFront();
    /// How far the batch that starts at this item is shifted on each axis.
    static float ShiftOf(std::size_t first) {
        return static_cast<float>(first / BatchSize % 16);
    }  // NOLINT(bugprone-integer-division)

private:
    std::vector<const Item*> order_;
};

/// A soft white disc with a tinge of its own, as RGBA.
std::vector<std::uint8_t> Texels(int texture, bool premultiplied);
const char* FontFile();
std::string FileName(int index);

/// A window of Width by Height, without vertical sync, on one library.
class Library {
public:
    virtual ~Library() = default;
    /// Clears to black, draws and shows a frame. If asked, reads it as RGBA before showing it.
    virtual void Frame(Scene& scene, std::vector<std::uint8_t>* picture) = 0;
    /// Makes textures of the PNG files in the folder, with worker threads if asked and the library has them.
    virtual void LoadFiles(const std::string& /*folder*/, bool /*threads*/) {}
};

/// The median of the milliseconds that the work takes: of processor time if GALLIUM_NOOP is set, else of real time.
double MedianMilliseconds(const std::function<void()>& work, double seconds);

/// The main function of each library's program, which prints the milliseconds that one of these takes:
/// `<scene> [picture file]`, `load <folder>` or `preload <folder>`. `start` only shows a frame and quits.
int Run(const std::vector<std::string>& arguments, const std::function<std::unique_ptr<Library>()>& open);
}  // namespace Benchmarks
