#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"

#include <functional>

#include "Graphics/Effects/EffectState.hpp"
#include "Graphics/Sprites/Placement.hpp"
#include "Graphics/Sprites/SpriteQueue.hpp"
#include "Vantage/Quads.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;

SpriteBatch::SpriteBatch(GraphicsDevice& graphicsDevice)
    : GraphicsResource(Resource::Make<SpriteQueue>(Access::Of(graphicsDevice))) {}

void SpriteBatch::Begin() { Begin(SpriteSortMode::Deferred, nullptr); }

void SpriteBatch::Begin(SpriteSortMode sortMode, const BlendState* blendState) {
    Begin(sortMode, blendState, nullptr, nullptr, nullptr);
}

void SpriteBatch::Begin(SpriteSortMode sortMode, const BlendState* blendState, const SamplerState* samplerState,
                        const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState,
                        Effect* effect) {
    Begin(sortMode, blendState, samplerState, depthStencilState, rasterizerState, effect, Matrix::Identity);
}

void SpriteBatch::Begin(SpriteSortMode sortMode, const BlendState* blendState, const SamplerState* samplerState,
                        const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState,
                        Effect* effect, const Matrix& transformMatrix) {
    SpriteQueue& queue = SpriteQueue::Of(*this);
    BatchSettings& settings = queue.Prepare();
    settings.Sort = sortMode;
    settings.Blend = blendState ? *blendState : BlendState::AlphaBlend;
    settings.Sampler = samplerState ? *samplerState : SamplerState::LinearClamp;
    settings.DepthStencil = depthStencilState ? *depthStencilState : DepthStencilState::None;
    settings.Rasterizer = rasterizerState ? *rasterizerState : RasterizerState::CullCounterClockwise;
    settings.Transform = transformMatrix;
    if (effect) Access::On<EffectState>(*queue.getDevice(), *effect, "SpriteBatch::Begin");
    settings.Effect = effect ? Access::Share<EffectState>(*effect) : nullptr;
    queue.Open();
}

void SpriteBatch::Begin(SpriteSortMode sortMode, const BlendState& blendState) { Begin(sortMode, &blendState); }

void SpriteBatch::Begin(SpriteSortMode sortMode, const BlendState& blendState, const SamplerState* samplerState,
                        const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState,
                        Effect* effect) {
    Begin(sortMode, &blendState, samplerState, depthStencilState, rasterizerState, effect);
}

void SpriteBatch::Begin(SpriteSortMode sortMode, const BlendState& blendState, const SamplerState* samplerState,
                        const DepthStencilState* depthStencilState, const RasterizerState* rasterizerState,
                        Effect* effect, const Matrix& transformMatrix) {
    Begin(sortMode, &blendState, samplerState, depthStencilState, rasterizerState, effect, transformMatrix);
}

void SpriteBatch::End() { SpriteQueue::Of(*this).Close(); }

namespace {
// Every overload is this with some arguments fixed, and is inlined so that it pays only for the rest.
struct DrawCall {
    SpriteQueue* Queue;
    const TextureState* Texture;
    Float4 Size{};  // Of the source: 0, 0, width, height.
    Float4 Uv{0, 0, 1, 1};

    DrawCall(const SpriteBatch& batch, const Texture2D& texture)
        : Queue(Access::Find<SpriteQueue>(batch)), Texture(Access::Find<TextureState>(texture)) {}

    /// False if the batch has yet to take hold of the texture, or something is wrong.
    [[gnu::always_inline]] bool Take(const Rectangle* source) {
        if (!Queue || !Queue->Holds(Texture)) return false;
        const Float4 numbers = source ? ToFloats(*source) : Texture->Extent;
        Size = Shuffle<4, 5, 2, 3>(numbers, Float4{});
        if (source) Uv = Edges(numbers) / Texture->Extent;
        return true;
    }

    [[gnu::always_inline]] void Add(Float4 box, Color color) const { Queue->Add(*Texture, box, Uv, color, 0); }

    /// The box is measured from the position.
    [[gnu::always_inline]] void Place(Vector2 position, Float4 box, Color color, float rotation, SpriteEffects effects,
                                      float depth) const {
        if (rotation == 0) return Queue->Add(*Texture, box + Twice(position), Flipped(Uv, effects), color, depth);
        Queue->AddTurned(*Texture, position, rotation, box, Flipped(Uv, effects), color, depth);
    }

    [[gnu::always_inline]] void Stretch(const Rectangle& destination, Color color, float rotation, Vector2 origin,
                                        SpriteEffects effects, float depth) const {
        const Float4 area = ToFloats(destination);
        const Vector2 shift(Size[2] == 0 ? 0 : origin.X / Size[2] * area[2],
                            Size[3] == 0 ? 0 : origin.Y / Size[3] * area[3]);
        Place({area[0], area[1]}, Shuffle<4, 5, 2, 3>(area, Float4{}) - Twice(shift), color, rotation, effects, depth);
    }
};

// Large arguments stay references, so that each overload can jump here and needs no stack frame of its own.
template <class... Arguments>
[[gnu::noinline, gnu::cold]] void HoldAndDraw(SpriteBatch& batch, const Texture2D& texture, Arguments... arguments) {
    SpriteQueue::Of(batch).Hold(texture, "SpriteBatch::Draw");
    batch.Draw(texture, static_cast<std::unwrap_reference_t<Arguments>>(arguments)...);
}
}  // namespace

static const Rectangle* OrNull(const std::optional<Rectangle>& source) { return source ? &*source : nullptr; }

// Dropping a sprite costs about 15% more if this code happens to lie across one more cache line.
[[gnu::aligned(64)]] void SpriteBatch::Draw(const Texture2D& texture, Vector2 position, Color color) {
    DrawCall call(*this, texture);
    // With nothing to work out, a sprite that is out of view can be dropped before anything else is done.
    if (call.Queue && call.Texture && call.Queue->Cull(position, Shuffle<0, 1, 4, 5>(call.Texture->Extent, Float4{})))
        return;
    if (!call.Take(nullptr)) return HoldAndDraw(*this, texture, position, color);
    call.Queue->AddUnculled(*call.Texture, call.Size + Twice(position), call.Uv, color, 0);
}

void SpriteBatch::Draw(const Texture2D& texture, Vector2 position, const std::optional<Rectangle>& sourceRectangle,
                       Color color) {
    DrawCall call(*this, texture);
    if (!call.Take(OrNull(sourceRectangle)))
        return HoldAndDraw(*this, texture, position, std::cref(sourceRectangle), color);
    call.Add(call.Size + Twice(position), color);
}

void SpriteBatch::Draw(const Texture2D& texture, Vector2 position, const std::optional<Rectangle>& sourceRectangle,
                       Color color, float rotation, Vector2 origin, float scale, SpriteEffects effects,
                       float layerDepth) {
    DrawCall call(*this, texture);
    if (!call.Take(OrNull(sourceRectangle)))
        return HoldAndDraw(*this, texture, position, std::cref(sourceRectangle), color, rotation, origin, scale,
                           effects, layerDepth);
    call.Place(position, (call.Size - Twice(origin)) * Splat(scale), color, rotation, effects, layerDepth);
}

void SpriteBatch::Draw(const Texture2D& texture, Vector2 position, const std::optional<Rectangle>& sourceRectangle,
                       Color color, float rotation, Vector2 origin, Vector2 scale, SpriteEffects effects,
                       float layerDepth) {
    DrawCall call(*this, texture);
    if (!call.Take(OrNull(sourceRectangle)))
        return HoldAndDraw(*this, texture, position, std::cref(sourceRectangle), color, rotation, origin, scale,
                           effects, layerDepth);
    call.Place(position, (call.Size - Twice(origin)) * Twice(scale), color, rotation, effects, layerDepth);
}

void SpriteBatch::Draw(const Texture2D& texture, const Rectangle& destinationRectangle, Color color) {
    DrawCall call(*this, texture);
    if (!call.Take(nullptr)) return HoldAndDraw(*this, texture, std::cref(destinationRectangle), color);
    call.Add(Edges(ToFloats(destinationRectangle)), color);
}

void SpriteBatch::Draw(const Texture2D& texture, const Rectangle& destinationRectangle,
                       const std::optional<Rectangle>& sourceRectangle, Color color) {
    sourceRectangle ? Draw(texture, destinationRectangle, *sourceRectangle, color)
                    : Draw(texture, destinationRectangle, color);
}

void SpriteBatch::Draw(const Texture2D& texture, const Rectangle& destinationRectangle,
                       const Rectangle& sourceRectangle, Color color) {
    DrawCall call(*this, texture);
    if (!call.Take(&sourceRectangle))
        return HoldAndDraw(*this, texture, std::cref(destinationRectangle), std::cref(sourceRectangle), color);
    call.Add(Edges(ToFloats(destinationRectangle)), color);
}

void SpriteBatch::Draw(const Texture2D& texture, const Rectangle& destinationRectangle,
                       const std::optional<Rectangle>& sourceRectangle, Color color, float rotation, Vector2 origin,
                       SpriteEffects effects, float layerDepth) {
    Draw(texture, destinationRectangle, sourceRectangle ? *sourceRectangle : texture.getBoundsProperty(), color,
         rotation, origin, effects, layerDepth);
}

void SpriteBatch::Draw(const Texture2D& texture, const Rectangle& destinationRectangle,
                       const Rectangle& sourceRectangle, Color color, float rotation, Vector2 origin,
                       SpriteEffects effects, float layerDepth) {
    DrawCall call(*this, texture);
    if (!call.Take(&sourceRectangle))
        return HoldAndDraw(*this, texture, std::cref(destinationRectangle), std::cref(sourceRectangle), color, rotation,
                           origin, effects, layerDepth);
    call.Stretch(destinationRectangle, color, rotation, origin, effects, layerDepth);
}
}  // namespace Microsoft::Xna::Framework::Graphics

namespace Vantage {
void DrawQuad(Xna::Graphics::SpriteBatch& batch, const std::array<Xna::Vector2, 4>& corners, Xna::Color color,
              float layerDepth) {
    Detail::SpriteQueue::Of(batch).AddQuad(corners, color, layerDepth);
}

const Xna::Matrix& GetTransform(const Xna::Graphics::SpriteBatch& batch) {
    return Detail::SpriteQueue::Of(batch).getSettings().Transform;
}
}  // namespace Vantage
