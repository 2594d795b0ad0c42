#include "Vantage/StatisticsOverlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string_view>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/FrameStatistics.hpp"

namespace Vantage {
namespace {
/// One line of capitals, five pixels high, on a dark strip.
class Strip {
public:
    static constexpr int MaxWidth = 384, Height = 9;

    void Write(std::string_view text) {
        // Each letter's name stands over its first column.
        constexpr std::string_view Names =
            "0   1   2   3   4   5   6   7   8   9   . A   C   D   E   F   I L   M     P   R   S   T   U   W    ";
        constexpr std::string_view Rows[] = {
            "### .#. ##. ##. #.# ### .## ### ### ### . .#. .## ##. ### ### # #.. #...# ##. ##. .## ### #.# #...#",
            "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# . #.# #.. #.# #.. #.. # #.. ##.## #.# #.# #.. .#. #.# #...#",
            "#.# .#. .#. .#. ### ##. ### .#. ### ### . ### #.. #.# ##. ##. # #.. #.#.# ##. ##. .#. .#. #.# #.#.#",
            "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# . #.# #.. #.# #.. #.. # #.. #...# #.. #.# ..# .#. #.# ##.##",
            "### ### ### ##. ..# ##. ### .#. ### ##. # #.# .## ##. ### #.. # ### #...# #.. #.# ##. .#. ### #...#"};
        Pixels.fill(Xna::Color(0, 0, 0, 200));
        std::size_t x = 3;
        for (const char letter : text) {
            const Xna::Color ink = letter < 'A' ? Xna::Color::White : Xna::Color::LightSkyBlue;
            std::size_t column = letter == ' ' ? Names.npos : Names.find(letter);
            for (; column < Rows[0].size() && Rows[0][column] != ' ' && x < MaxWidth; ++column, ++x) {
                for (std::size_t y = 0; y < std::size(Rows); ++y) {
                    if (Rows[y][column] == '#') Pixels[(y + 2) * MaxWidth + x] = ink;
                }
            }
            x += letter == ' ' ? 2 : 1;
        }
        Width = std::min(static_cast<int>(x) + 2, MaxWidth);
    }

    std::array<Xna::Color, std::size_t{MaxWidth} * Height> Pixels;
    int Width = 0;
};

class Overlay {
public:
    explicit Overlay(Xna::Graphics::GraphicsDevice& device)
        : batch_(device), texture_(device, Strip::MaxWidth, Strip::Height) {}

    [[nodiscard]] bool IsOn(const Xna::Graphics::GraphicsDevice& device) const {
        return texture_.getGraphicsDeviceProperty() == &device;
    }

    void Draw(Xna::Graphics::GraphicsDevice& device) {
        using namespace Xna::Graphics;
        Describe(GetStatistics(device));
        const BlendState blend = device.getBlendStateProperty();
        const DepthStencilState depth = device.getDepthStencilStateProperty();
        const RasterizerState rasterizer = device.getRasterizerStateProperty();
        const SamplerState sampler = device.getSamplerStatesProperty()[0];

        const Viewport& view = device.getViewportProperty();
        const int wanted = std::max(2, view.getHeightProperty() / 360);
        const int scale = std::clamp(view.getWidthProperty() / strip_.Width, 1, wanted), width = strip_.Width * scale;
        batch_.Begin(SpriteSortMode::Deferred, BlendState::AlphaBlend, &SamplerState::PointClamp, nullptr, nullptr);
        batch_.Draw(texture_, Xna::Rectangle(view.getWidthProperty() - width, 0, width, Strip::Height * scale),
                    Xna::Rectangle(0, 0, strip_.Width, Strip::Height), Xna::Color::White);
        batch_.End();

        device.setBlendStateProperty(blend);
        device.setDepthStencilStateProperty(depth);
        device.setRasterizerStateProperty(rasterizer);
        device.getSamplerStatesProperty()[0] = sampler;
    }

private:
    void Describe(const FrameStatistics& frame) {
        // Times change too fast to read, so they are averaged over a quarter of a second.
        elapsed_ += frame.FrameTime.getTotalMillisecondsProperty();
        ++frames_;
        if (elapsed_ >= 250 || average_ == 0) {
            average_ = elapsed_ / frames_;
            elapsed_ = frames_ = 0;
        }
        const long tenths = std::lround(average_ * 10), rate = average_ > 0 ? std::lround(1000 / average_) : 0;
        constexpr int Own = 1;  // This overlay is one sprite in one draw.
        std::array<char, 160> text{};
        std::snprintf(text.data(), text.size(), "%ld FPS   %ld.%ld MS   %d SPRITES   %d CULLED   %d DRAWS", rate,
                      tenths / 10, tenths % 10, std::max(frame.Sprites - Own, 0), frame.Culled,
                      std::max(frame.DrawCalls - Own, 0));
        if (text == text_) return;
        text_ = text;
        strip_.Write(text.data());
        texture_.SetData(strip_.Pixels.data(), static_cast<int>(strip_.Pixels.size()));
    }

    Xna::Graphics::SpriteBatch batch_;
    Xna::Graphics::Texture2D texture_;
    Strip strip_;
    std::array<char, 160> text_{};
    double elapsed_ = 0, frames_ = 0, average_ = 0;
};
}  // namespace

void DrawStatistics(Xna::Graphics::GraphicsDevice& device) {
    static std::optional<Overlay> overlay;
    if (!overlay || !overlay->IsOn(device)) overlay.emplace(device);
    overlay->Draw(device);
}
}  // namespace Vantage
