#pragma once
#include <array>
#include <memory>
#include <vector>

#include "Graphics/Sprites/Pile.hpp"
#include "Graphics/Sprites/QueuedSprites.hpp"

namespace Vantage::Detail {
/// What lies behind a SpriteBatch: the sprites since Begin. Adding one allocates nothing and counts no references.
class SpriteQueue final : public Resource {
public:
    explicit SpriteQueue(Device& device);

    static SpriteQueue& Of(const SpriteBatch& batch) { return Access::Get<SpriteQueue>(batch, "SpriteBatch"); }

    /// Fill in the settings that Prepare returns, then call Open.
    BatchSettings& Prepare();
    void Open();
    void Close();
    /// Throws InvalidOperationException outside Begin and End.
    void RequireOpen(const char* call) const;
    [[nodiscard]] const BatchSettings& getSettings() const { return settings_; }

    /// Keeps the texture alive until End. Comes before adding sprites of it, and throws as RequireOpen does.
    const TextureState& Hold(const Texture2D& texture, const char* call) {
        const auto* state = Access::Find<TextureState>(texture);
        return Holds(state) ? *state : HoldAnother(texture, call);
    }
    /// True only in an open batch.
    [[nodiscard]] bool Holds(const TextureState* texture) const { return texture && texture->HeldBy == serial_; }

    /// Counts a sprite as culled, and returns true, if it cannot be seen. The reach is how far it goes from the point
    /// to the right, down, to the left and up. A batch that is not open culls nothing.
    bool Cull(Vector2 point, Float4 reach) { return CountIf(AnyBelow(Twice(point) * Inward + reach, view_)); }

    void Add(const TextureState& texture, Float4 box, Float4 uv, Color tint, float depth) {
        if (!Cull(box)) AddUnculled(texture, box, uv, tint, depth);
    }

    void AddUnculled(const TextureState& texture, Float4 box, Float4 uv, Color tint, float depth) {
        Push({box, uv, depth, tint.getPackedValueProperty(), texture.HeldIndex, Sprite::Upright});
    }

    /// The box is measured from the pivot, and turned clockwise about it.
    void AddTurned(const TextureState& texture, Vector2 pivot, float angle, Float4 box, Float4 uv, Color tint,
                   float depth) {
        // No corner is further from the pivot than the box's furthest x and furthest y together.
        const Float4 size = Max(box, Float4{} - box);
        const Float4 most = Max(size, Shuffle<2, 3, 0, 1>(size));
        if (Cull(pivot, most + Shuffle<1, 0, 3, 2>(most))) return;
        turns_.data()[turnCount_] = Shuffle<0, 1, 4, 5>(Twice(pivot), Splat(angle));
        Push({box, uv, depth, tint.getPackedValueProperty(), texture.HeldIndex, Sprite::FirstTurn + turnCount_++});
    }

    void AddQuad(std::array<Vector2, 4> corners, Color tint, float depth);

private:
    // A small batch gains nothing by culling, and working out the view would double its cost.
    static constexpr std::size_t CullFrom = 256;

    // The way into the view from its left, top, right and bottom edges.
    static constexpr Float4 Inward{1, 1, -1, -1};

    // A negative size swaps two edges, so the further of each pair is tested.
    bool Cull(Float4 box) { return CountIf(AnyBelow(Max(box * Inward, Shuffle<2, 3, 0, 1>(box) * Inward), view_)); }

    bool CountIf(bool culled) {
        // A culled sprite costs little more than the call, so a jump matters more to it than to one that is kept.
        if (culled) [[likely]]
            ++culled_;
        return culled;
    }

    void Push(const Sprite& sprite) {
        Prefetch(next_, 1024);
        *next_ = sprite;
        if (++next_ == limit_) ReachLimit();
    }

    const TextureState& HoldAnother(const Texture2D& texture, const char* call);
    void ReachLimit();
    void Reserve(std::size_t count);
    void RequireNothingLost() const;
    void Submit();
    void Rewind();
    void Shut();
    void Free() override;

    static constexpr std::uint64_t Closed = ~std::uint64_t{0};

    Float4 view_{};                  // The edges beyond which sprites are dropped, times Inward.
    std::uint64_t serial_ = Closed;  // Different for each Begin of each batch.
    Sprite* next_ = nullptr;
    Sprite* limit_ = nullptr;  // Where something must be done: draw, start to cull, or grow.
    std::uint32_t turnCount_ = 0;
    int culled_ = 0;
    Point viewSize_;  // The pixels that the view covers.
    Pile<Sprite> sprites_;
    Pile<Float4> turns_;  // Pivot x and y, and the angle, which at End becomes its cosine and sine.
    std::vector<std::shared_ptr<TextureState>> held_;
    BatchSettings settings_;
};
}  // namespace Vantage::Detail
