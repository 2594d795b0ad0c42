#pragma once
#include "Formats/Images/Image.hpp"
#include "Formats/Xnb/XnbTexture.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"

namespace Vantage::Detail {
/// Decoded pixels as a texture, unchanged.
Xna::Graphics::Texture2D MakeTexture(Xna::Graphics::GraphicsDevice& device, const Formats::Image& image);
Xna::Graphics::Texture2D MakeTexture(Xna::Graphics::GraphicsDevice& device, std::span<const Formats::Image> levels);
Xna::Graphics::Texture2D MakeTexture(Xna::Graphics::GraphicsDevice& device, const Formats::XnbTexture& built);
}  // namespace Vantage::Detail
