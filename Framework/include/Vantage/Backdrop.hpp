#pragma once
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/Camera2D.hpp"

namespace Vantage {
/// The world axes along which a backdrop repeats.
enum class Repeat {
    X,    ///< Side by side, as for a range of hills.
    Y,    ///< One above another, as for the wall of a shaft.
    Both  ///< Everywhere, as for stars or water.
};

/// Draws as many copies of a texture as the camera can see, one of them with its top left at `position`. For
/// parallax, pass the camera from WithParallax, and begin the batch with that camera's transform. Throws
/// std::invalid_argument if the position is not finite or more than a million copies are in view.
void DrawBackdrop(Xna::Graphics::SpriteBatch& batch, const Camera2D& camera, const Xna::Graphics::Texture2D& texture,
                  Xna::Vector2 position = {}, Repeat repeat = Repeat::Both, Xna::Color color = Xna::Color::White,
                  float layerDepth = 0);
}  // namespace Vantage
