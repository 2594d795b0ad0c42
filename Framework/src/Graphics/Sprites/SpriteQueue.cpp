#include "Graphics/Sprites/SpriteQueue.hpp"

#include <atomic>
#include <limits>

#include "Graphics/Effects/EffectState.hpp"
#include "Graphics/Sprites/SpriteRenderer.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
constexpr float Endless = std::numeric_limits<float>::infinity();
constexpr Float4 Everywhere{-Endless, -Endless, Endless, Endless};

// The box round all that the transform can bring onto a surface of this extent.
static Float4 ViewThrough(const Matrix& m, Point extent) {
    const double determinant = double{m.M11} * m.M22 - double{m.M12} * m.M21;
    const bool flat = m.M14 == 0 && m.M24 == 0 && m.M34 == 0 && m.M44 == 1 && m.M31 == 0 && m.M32 == 0;
    if (!flat || !std::isnormal(determinant)) return Everywhere;

    // Far from the origin, rounding moves a sprite by more than a pixel.
    const double margin = 2 + (std::abs(m.M41) + std::abs(m.M42)) * 1e-6;
    const double halfWidth = extent.X / 2.0 + margin;
    const double halfHeight = extent.Y / 2.0 + margin;
    const double x = extent.X / 2.0 - m.M41;
    const double y = extent.Y / 2.0 - m.M42;
    const double centreX = (x * m.M22 - y * m.M21) / determinant;
    const double centreY = (y * m.M11 - x * m.M12) / determinant;
    const double reachX = (halfWidth * std::abs(m.M22) + halfHeight * std::abs(m.M21)) / std::abs(determinant);
    const double reachY = (halfWidth * std::abs(m.M12) + halfHeight * std::abs(m.M11)) / std::abs(determinant);
    return Float4{static_cast<float>(centreX - reachX), static_cast<float>(centreY - reachY),
                  static_cast<float>(centreX + reachX), static_cast<float>(centreY + reachY)};
}

SpriteQueue::SpriteQueue(Device& device) : Resource(device, "SpriteBatch") {
    static_cast<void>(device.getSprites());
    Reserve(CullFrom);
    Shut();
}

void SpriteQueue::Reserve(std::size_t count) {
    const auto queued = static_cast<std::size_t>(next_ - sprites_.data());
    if (count <= sprites_.capacity()) return;
    turns_.Reserve(2 * count + 3, turnCount_);  // Sines are worked out four at a time.
    sprites_.Reserve(2 * count, queued);
    next_ = sprites_.data() + queued;
}

BatchSettings& SpriteQueue::Prepare() {
    RequireDevice("SpriteBatch::Begin").MakeCurrent();
    if (serial_ == Closed) return settings_;
    throw System::InvalidOperationException(
        "SpriteBatch::Begin: the batch is already open. Call End before the next Begin.");
}

void SpriteQueue::Open() {
    static std::atomic<std::uint64_t> begun;
    const bool immediate = settings_.Sort == SpriteSortMode::Immediate;
    if (immediate) getDevice()->getSprites().SetStates(settings_);
    serial_ = begun.fetch_add(1, std::memory_order_relaxed) + 1;

    limit_ = sprites_.data() + (immediate ? 1 : CullFrom);
}

void SpriteQueue::RequireOpen(const char* call) const {
    if (serial_ != Closed) return;
    RequireDevice(call);
    throw System::InvalidOperationException(Join(call, ": the batch is not open. Call Begin first."));
}

const TextureState& SpriteQueue::HoldAnother(const Texture2D& texture, const char* call) {
    RequireOpen(call);
    auto& state = Access::On<TextureState>(*getDevice(), texture, call);
    held_.push_back(Access::Share<TextureState>(texture));
    state.HeldBy = serial_;
    state.HeldIndex = static_cast<std::uint32_t>(held_.size() - 1);
    return state;
}

void SpriteQueue::AddQuad(std::array<Vector2, 4> corners, Color tint, float depth) {
    RequireOpen("DrawQuad");
    const TextureState& white = Hold(getDevice()->getSprites().getWhite(), "DrawQuad");
    auto& [a, b, c, d] = corners;
    const Vector2 least = Vector2::Min(Vector2::Min(a, b), Vector2::Min(c, d));
    const Vector2 most = Vector2::Max(Vector2::Max(a, b), Vector2::Max(c, d));
    if (Cull(Float4{least.X, least.Y, most.X, most.Y})) return;

    // Face the way that is not culled, under a mirroring transform too.
    const Matrix& m = settings_.Transform;
    const bool clockwise = ((c.X - a.X) * (d.Y - b.Y) > (c.Y - a.Y) * (d.X - b.X)) == (m.M11 * m.M22 > m.M12 * m.M21);
    if (clockwise == (settings_.Rasterizer.getCullModeProperty() == CullMode::CullClockwiseFace)) std::swap(b, d);
    Push({Float4{a.X, a.Y, b.X, b.Y}, Float4{d.X, d.Y, c.X, c.Y}, depth, tint.getPackedValueProperty(), white.HeldIndex,
          Sprite::Quad});
}

void SpriteQueue::ReachLimit() {
    if (settings_.Sort == SpriteSortMode::Immediate) return Submit();
    const auto queued = static_cast<std::size_t>(next_ - sprites_.data());
    if (queued == CullFrom && !(settings_.Effect && settings_.Effect->MovesVertices())) {
        viewSize_ = getDevice()->getExtent();
        view_ = ViewThrough(settings_.Transform, viewSize_) * Inward;
    }
    try {
        Reserve(queued + 1);
    } catch (...) {
        Rewind();  // A full queue has no room for the next sprite.
        throw;
    }
    limit_ = sprites_.data() + sprites_.capacity();
}

void SpriteQueue::Submit() {
    const std::span sprites(sprites_.data(), next_);
    const std::span turns(turns_.data(), turnCount_);
    Device& device = *getDevice();
    device.Frame.Sprites += static_cast<int>(sprites.size()) + culled_;
    device.Frame.Culled += culled_;
    Rewind();
    if (!sprites.empty()) device.getSprites().Draw({settings_, sprites, turns, held_});
}

void SpriteQueue::Rewind() {
    next_ = sprites_.data();
    turnCount_ = 0;
    culled_ = 0;
}

void SpriteQueue::Shut() {
    Rewind();
    serial_ = Closed;
    view_ = Everywhere * Inward;
    held_.clear();
    settings_.Effect.reset();
}

void SpriteQueue::RequireNothingLost() const {
    const Viewport& viewport = getDevice()->State.Viewport;
    const Point size(viewport.getWidthProperty(), viewport.getHeightProperty());
    if (culled_ == 0 || (size.X <= viewSize_.X && size.Y <= viewSize_.Y)) return;
    throw System::InvalidOperationException(
        Join("SpriteBatch::End: the viewport is ", size.X, " x ", size.Y, ", but sprites beyond ", viewSize_.X, " x ",
             viewSize_.Y, " were dropped, as no surface was larger when they were drawn. Make the render target, or ",
             "resize the back buffer, before Begin."));
}

void SpriteQueue::Close() {
    RequireOpen("SpriteBatch::End");
    getDevice()->MakeCurrent();
    try {
        RequireNothingLost();
        if (settings_.Sort != SpriteSortMode::Immediate) getDevice()->getSprites().SetStates(settings_);
        Submit();
    } catch (...) {
        Shut();
        throw;
    }
    Shut();
}

void SpriteQueue::Free() {
    sprites_ = {};
    turns_ = {};
    Shut();
}
}  // namespace Vantage::Detail
