#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Vantage/Xna.hpp"

namespace Tests {
/// A copy of some pixels, top row first.
struct Pixels {
    int Width = 0;
    int Height = 0;
    std::vector<Vantage::Xna::Color> Colors;

    [[nodiscard]] Vantage::Xna::Color At(int x, int y) const;
    [[nodiscard]] int Count(Vantage::Xna::Color color) const;
    /// How many pixels have a red, green or blue that differs from the other picture's by more than the tolerance.
    [[nodiscard]] int CountOff(const Pixels& other, int tolerance = 0) const;
    void Save(const std::string& pngPath) const;
    bool operator==(const Pixels&) const = default;
};

Pixels LoadPixels(const std::string& imagePath);
Pixels ReadPixels(Vantage::Xna::Graphics::GraphicsDevice& device);
Pixels ReadPixels(const Vantage::Xna::Graphics::Texture2D& texture);

/// A device with a hidden window, and a back buffer that has depth and stencil.
class TestDevice : public Vantage::Xna::Graphics::GraphicsDevice {
public:
    explicit TestDevice(int width = 128, int height = 96);

    /// The back buffer.
    Pixels Read() { return ReadPixels(*this); }
    /// A texture of one colour.
    Vantage::Xna::Graphics::Texture2D Solid(Vantage::Xna::Color color, int width = 1, int height = 1);
};
}  // namespace Tests
