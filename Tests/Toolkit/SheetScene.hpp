#pragma once
#include <string>
#include <vector>

#include "Formats/Images/Image.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Support/TestContent.hpp"
#include "Support/TestDevice.hpp"

namespace Tests {
/// A device, a batch and an empty content folder, for drawing sheets that a test paints.
struct SheetScene {
    explicit SheetScene(int width = 128, int height = 96) : Device(width, height) {}

    /// Saves a PNG whose pixels come from `colorAt(x, y)`.
    template <class Paint>
    void WriteSheet(const std::string& name, int width, int height, Paint colorAt) {
        Vantage::Formats::Image image{width, height, {}};
        for (int at = 0; at < width * height; ++at) image.Pixels.push_back(colorAt(at % width, at / width));
        Files.Folder.Write(name, Vantage::Formats::EncodePng(image));
    }

    TestDevice Device;
    Vantage::Xna::Graphics::SpriteBatch Batch{Device};
    TestContent Files{&Device};
};
}  // namespace Tests
