#include "Vantage/Backdrop.hpp"

#include <cmath>
#include <stdexcept>

#include "System/Text.hpp"

namespace Vantage {
namespace {
constexpr double MostBackdropCopies = 1e6;

/// The copies along one axis that reach into a range.
struct BackdropRun {
    double Start, Size, Count = 1;

    BackdropRun(double position, double size, double low, double length, bool repeats) : Start(position), Size(size) {
        if (!repeats) return;
        Start += std::floor((low - position) / size) * size;
        Count = std::ceil((low + length - Start) / size);
    }
    [[nodiscard]] float At(int index) const { return static_cast<float>(Start + index * Size); }
};
}  // namespace

void DrawBackdrop(Xna::Graphics::SpriteBatch& batch, const Camera2D& camera, const Xna::Graphics::Texture2D& texture,
                  Xna::Vector2 position, Repeat repeat, Xna::Color color, float layerDepth) {
    if (!std::isfinite(position.X) || !std::isfinite(position.Y)) {
        throw std::invalid_argument(
            Join("DrawBackdrop: the position is ", position.ToString(), ", but must be finite."));
    }
    if (texture.getIsDisposedProperty()) return batch.Draw(texture, position, color);  // Throws, saying why.

    const RectangleF view = camera.getVisibleBounds();
    const BackdropRun across(position.X, texture.getWidthProperty(), view.X, view.Width, repeat != Repeat::Y);
    const BackdropRun down(position.Y, texture.getHeightProperty(), view.Y, view.Height, repeat != Repeat::X);
    if (across.Count < 1 || down.Count < 1) return;
    if (across.Count * down.Count > MostBackdropCopies) {
        throw std::invalid_argument(Join("DrawBackdrop: ", across.Count * down.Count,
                                         " copies are in view, which is over a million. Use a larger texture."));
    }
    for (int row = 0; row < down.Count; ++row) {
        for (int column = 0; column < across.Count; ++column) {
            batch.Draw(texture, {across.At(column), down.At(row)}, std::nullopt, color, 0, Xna::Vector2::Zero, 1.0f,
                       Xna::Graphics::SpriteEffects::None, layerDepth);
        }
    }
}
}  // namespace Vantage
