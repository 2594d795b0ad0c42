// Draws all that stays still on the screen: the score, the minimap, the arrow, and the title and win cards.
#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Palette.hpp"
#include "Race.hpp"
#include "Vantage/EdgeMarker.hpp"
#include "Vantage/FontLoader.hpp"
#include "Vantage/Minimap.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/TextLayout.hpp"
#include "Vantage/ViewportScope.hpp"

using namespace Microsoft::Xna::Framework::Graphics;

// Such as "21.05".
inline std::string Describe(System::TimeSpan time) {
    const auto hundredths = time.getTicksProperty() / (System::TimeSpan::TicksPerSecond / 100);
    return std::to_string(hundredths / 100) + (hundredths % 100 < 10 ? ".0" : ".") + std::to_string(hundredths % 100);
}

class Hud {
public:
    Hud(Content::ContentManager& content, SpriteBatch& batch)
        : batch_(batch),
          small_(content.Load<SpriteFont>("Fonts/DejaVuSans")),
          medium_(Vantage::Load<SpriteFont>(content, "Fonts/DejaVuSans", {.Size = 26})),
          large_(Vantage::Load<SpriteFont>(content, "Fonts/DejaVuSans", {.Size = 52})),
          coin_(content.Load<Texture2D>("Sprites/coin")),
          arrow_(content.Load<Texture2D>("Sprites/arrow")) {}

    void DrawScore(const Race& race) {
        const int coins = race.CoinsTaken + static_cast<int>(race.Coins.size());
        batch_.Begin();
        Vantage::FillRectangle(batch_, {12, 12, 30 * static_cast<float>(coins) + 134, 48}, Ink * 0.85f);
        Vector2 position(20, 20);
        for (int i = 0; i < coins; ++i, position.X += 30) {
            batch_.Draw(coin_, position, i < race.CoinsTaken ? Color::White : Color::White * 0.15f);
        }
        batch_.DrawString(medium_, Describe(race.Time), position + Vector2(22, 0), Cream);
        batch_.End();
    }

    void DrawArrow(const Vantage::Camera2D& camera, Vector2 coin) {
        const std::optional<Vantage::EdgeMarker> marker = Vantage::FindEdgeMarker(camera, coin, 64);
        if (!marker) return;  // The coin is in view.
        batch_.Begin();
        batch_.Draw(arrow_, marker->Position, std::nullopt, Sun, marker->Rotation, {24, 16}, 1.2f, SpriteEffects::None,
                    0);
        batch_.End();
    }

    void DrawMinimap(const Vantage::Camera2D& camera, const Vantage::TileMap& map, const Race& race) {
        const Rectangle window = camera.getViewport().getBoundsProperty();
        if (window.Width < 620 || window.Height < 240) return;  // No room.
        const Vantage::Minimap minimap(map.getData().Bounds, {window.Width - 204, 12, 192, 136});
        const Vantage::Camera2D& view = minimap.getCamera();
        const Vantage::ViewportScope scope(*batch_.getGraphicsDeviceProperty(), view.getViewport());
        map.Draw(batch_, view, {.Smooth = true, .Tint = Stone});

        batch_.Begin();
        Vantage::DrawPolygon(batch_, minimap.Footprint(camera), Cream * 0.7f);
        for (const Vector2 coin : race.Coins) Vantage::FillCircle(batch_, view.WorldToViewport(coin), 3.5f, Sun);
        batch_.Draw(arrow_, view.WorldToViewport(race.Player.Position), std::nullopt, Coral, race.Player.Heading,
                    {24, 16}, 0.4f, SpriteEffects::None, 0);
        Vantage::DrawRectangle(batch_, {0, 0, 192, 136}, Ink, 3);
        batch_.End();
    }

    void DrawCard(const Vantage::RectangleF& window, std::string_view heading, std::string_view words,
                  std::string_view prompt) {
        const auto card = Vantage::RectangleF::FromCenter({window.Width / 2, window.Height - 148}, {560, 192});
        const auto line = [&](const SpriteFont& font, std::string_view text, float y, Color color) {
            Vantage::DrawAlignedText(batch_, font, text, {window.Width / 2, card.Y + y}, color,
                                     Vantage::TextAlignment::Center);
        };
        batch_.Begin();
        Vantage::FillRectangle(batch_, card, Ink * 0.92f);
        Vantage::DrawRectangle(batch_, card, Sun, 3);
        line(large_, heading, 52, Sun);
        line(medium_, words, 112, Cream);
        line(small_, prompt, 160, Stone);
        batch_.End();
    }

    void DrawControls(const Vantage::RectangleF& window, bool onPad) {
        const std::string_view controls =
            onPad ? "Triggers, left stick: sail    Right stick: zoom    Y: turn the view    X: music    Start: again   "
                    " Back: quit"
                  : "Arrows: sail    Z, X: zoom    C: turn the view    M: music    Enter: again    Esc: quit";
        batch_.Begin();
        Vantage::FillRectangle(batch_, {0, window.Height - 32, window.Width, 32}, Ink * 0.85f);
        Vantage::DrawAlignedText(batch_, small_, controls, {12, window.Height - 16}, Cream,
                                 Vantage::TextAlignment::Left);
        batch_.End();
    }

private:
    SpriteBatch& batch_;
    SpriteFont small_, medium_, large_;
    Texture2D coin_, arrow_;
};
