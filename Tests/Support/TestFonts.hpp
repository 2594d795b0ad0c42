#pragma once
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Support/TestContent.hpp"
#include "Support/TestDevice.hpp"

namespace Tests {
/// A device, a batch, and content that holds the samples' typeface as "Sans".
struct TestFonts {
    using SpriteFont = Vantage::Xna::Graphics::SpriteFont;

    TestFonts() { Files.Folder.Write("Sans.ttf", ReadBytes(BuildPath("Samples/Content/Fonts/DejaVuSans.ttf"))); }

    SpriteFont Load(const std::string& name, const Vantage::FontOptions& options = {}) {
        return Vantage::Load<SpriteFont>(Files.Content, name, options);
    }

    /// The picture that one batch gives on black.
    template <class Draw>
    Pixels Picture(Draw draw) {
        Device.Clear(Vantage::Xna::Color::Black);
        Batch.Begin();
        draw();
        Batch.End();
        return Device.Read();
    }

    Pixels Picture(const SpriteFont& font, const std::string& text, Vantage::Xna::Vector2 position = {}) {
        return Picture([&] { Batch.DrawString(font, text, position, Vantage::Xna::Color::White); });
    }

    TestDevice Device;
    Vantage::Xna::Graphics::SpriteBatch Batch{Device};
    TestContent Files{&Device};
};
}  // namespace Tests
