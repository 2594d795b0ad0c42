#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Graphics/BlendState.hpp"
#include "Microsoft/Xna/Framework/Graphics/DepthStencilState.hpp"
#include "Microsoft/Xna/Framework/Graphics/RasterizerState.hpp"
#include "Microsoft/Xna/Framework/Graphics/SamplerState.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteEffects.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteSortMode.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class Effect;
class SpriteFont;

/// Draws sprites and text: Begin, any number of Draw calls, End.
///
/// Nothing reaches the device before End (but in Immediate mode), so a batch sees the render target, viewport, scissor
/// rectangle and texels as they are then. Calls out of order throw InvalidOperationException.
class SpriteBatch : public GraphicsResource {
public:
    /// Several batches may be alive, and open, at once.
    explicit SpriteBatch(GraphicsDevice& graphicsDevice);

    ///@{
    /// Opens a batch. The states are copied, and stay on the device after End. Null means AlphaBlend, LinearClamp,
    /// DepthStencilState::None and CullCounterClockwise. The matrix, such as a camera's, takes positions to pixels of
    /// the viewport; an effect with a vertex shader of its own replaces it.
    void Begin();
    void Begin(SpriteSortMode sortMode, const BlendState* blendState);
    void Begin(SpriteSortMode sortMode, const BlendState* blendState, const SamplerState* samplerState,
               const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState,
               Effect* effect = nullptr);
    void Begin(SpriteSortMode sortMode, const BlendState* blendState, const SamplerState* samplerState,
               const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState, Effect* effect,
               const Matrix& transformMatrix);
    void Begin(SpriteSortMode sortMode, const BlendState& blendState);
    void Begin(SpriteSortMode sortMode, const BlendState& blendState, const SamplerState* samplerState,
               const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState,
               Effect* effect = nullptr);
    void Begin(SpriteSortMode sortMode, const BlendState& blendState, const SamplerState* samplerState,
               const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState, Effect* effect,
               const Matrix& transformMatrix);
    ///@}
    /// Draws what was queued, and closes the batch.
    void End();

    ///@{
    /// Queues a sprite, and keeps its texture alive until End. The source rectangle is in texels (std::nullopt for all
    /// of them), and so is the origin, which lands on the position and is the centre of rotation and scale. Rotation
    /// is clockwise, in radians. layerDepth runs from 0 at the front to 1 at the back; beyond that nothing is drawn.
    void Draw(const Texture2D& texture, Vector2 position, Color color);
    void Draw(const Texture2D& texture, Vector2 position, const std::optional<Rectangle>& sourceRectangle, Color color);
    void Draw(const Texture2D& texture, Vector2 position, const std::optional<Rectangle>& sourceRectangle, Color color,
              float rotation, Vector2 origin, float scale, SpriteEffects effects, float layerDepth);
    void Draw(const Texture2D& texture, Vector2 position, const std::optional<Rectangle>& sourceRectangle, Color color,
              float rotation, Vector2 origin, Vector2 scale, SpriteEffects effects, float layerDepth);
    ///@}
    ///@{
    /// The same, stretched over a rectangle, on whose X and Y the origin lands.
    void Draw(const Texture2D& texture, const Rectangle& destinationRectangle, Color color);
    void Draw(const Texture2D& texture, const Rectangle& destinationRectangle,
              const std::optional<Rectangle>& sourceRectangle, Color color);
    void Draw(const Texture2D& texture, const Rectangle& destinationRectangle, const Rectangle& sourceRectangle,
              Color color);
    void Draw(const Texture2D& texture, const Rectangle& destinationRectangle,
              const std::optional<Rectangle>& sourceRectangle, Color color, float rotation, Vector2 origin,
              SpriteEffects effects, float layerDepth);
    void Draw(const Texture2D& texture, const Rectangle& destinationRectangle, const Rectangle& sourceRectangle,
              Color color, float rotation, Vector2 origin, SpriteEffects effects, float layerDepth);
    ///@}

    ///@{
    /// Queues UTF-8 text, with its top left, or the origin, at the position. Throws ArgumentException for a character
    /// that the font lacks, if it has no default one.
    void DrawString(const SpriteFont& spriteFont, std::string_view text, Vector2 position, Color color);
    void DrawString(const SpriteFont& spriteFont, std::string_view text, Vector2 position, Color color, float rotation,
                    Vector2 origin, float scale, SpriteEffects effects, float layerDepth);
    void DrawString(const SpriteFont& spriteFont, std::string_view text, Vector2 position, Color color, float rotation,
                    Vector2 origin, Vector2 scale, SpriteEffects effects, float layerDepth);
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
