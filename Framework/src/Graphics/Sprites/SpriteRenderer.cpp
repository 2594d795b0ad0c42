#include "Graphics/Sprites/SpriteRenderer.hpp"

#include <cstdlib>
#include <cstring>

#include "Graphics/Effects/EffectState.hpp"
#include "Graphics/Geometry/Geometry.hpp"
#include "Graphics/Sprites/Turns.hpp"

namespace Vantage::Detail {
// The ring is small enough to stay in the processor's cache. After its vertices comes a byte for each: its texture
// slot.
constexpr std::size_t RingSprites = 4096;
constexpr std::size_t VertexBytes = 24;
constexpr std::size_t SpriteBytes = 4 * VertexBytes;
constexpr std::size_t SlotsStart = RingSprites * SpriteBytes;
constexpr std::size_t RingVertices = (SlotsStart + 4 * RingSprites) / VertexBytes + 1;
constexpr VertexElement UvElement(0, VertexElementFormat::Vector2, VertexElementUsage::TextureCoordinate, 0);
constexpr VertexElement PositionElement(8, VertexElementFormat::Vector3, VertexElementUsage::Position, 0);
constexpr VertexElement TintElement(20, VertexElementFormat::Color, VertexElementUsage::Color, 0);

static IndexBuffer MakeQuadIndices(GraphicsDevice& device) {
    std::vector<std::uint16_t> indices;
    for (int first = 0; indices.size() < 6 * RingSprites; first += 4) {
        for (const int corner : {0, 1, 2, 3, 2, 1}) indices.push_back(static_cast<std::uint16_t>(first + corner));
    }
    IndexBuffer buffer(device, static_cast<int>(indices.size()));
    buffer.SetData(indices.data(), buffer.getIndexCountProperty());
    return buffer;
}

// Choosing a texture for each pixel costs a graphics card next to nothing, but a software renderer pays for every
// choice.
static std::size_t TexturesPerDraw(const GL::Limits& limits) {
    const char* wanted = std::getenv("VANTAGE_TEXTURES_PER_DRAW");
    if (wanted) return std::clamp<std::size_t>(std::strtoul(wanted, nullptr, 10), 1, GL::SlotCount);
    return limits.Software ? 1 : GL::SlotCount;
}

static GL::Buffer& StorageOf(const GraphicsResource& buffer) {
    return Access::Find<BufferState>(buffer)->Storage.value();
}

SpriteRenderer::SpriteRenderer(Device& device, GL::Context& context)
    : device_(device),
      context_(context),
      vertices_(DynamicVertexBuffer(device.Owner, {UvElement, PositionElement, TintElement}, RingVertices,
                                    BufferUsage::WriteOnly)),
      indices_(MakeQuadIndices(device.Owner)),
      white_(device.Owner, 1, 1),
      input_(context),
      shaders_(context),
      texturesPerDraw_(TexturesPerDraw(context.getLimits())) {
    white_.SetData(&Color::White, 1);
    const GL::Buffer* ring = &StorageOf(vertices_);
    const auto feed = [&](unsigned location, const VertexElement& element) {
        return GL::Feed{location,
                        false,
                        ring,
                        static_cast<std::size_t>(element.getOffsetProperty()),
                        VertexBytes,
                        0,
                        element.getVertexElementFormatProperty()};
    };
    input_.Connect(std::array{feed(SpriteShaders::Position, PositionElement), feed(SpriteShaders::Tint, TintElement),
                              feed(SpriteShaders::Uv, UvElement),
                              GL::Feed{SpriteShaders::Slot, false, ring, SlotsStart, 1, 0, std::nullopt}});
}

void SpriteRenderer::SetStates(const BatchSettings& settings) {
    device_.State.Blend = settings.Blend;
    device_.State.DepthStencil = settings.DepthStencil;
    device_.State.Rasterizer = settings.Rasterizer;
    device_.Sampler(0) = settings.Sampler;
    device_.SpriteTransform = settings.Transform;
    device_.EffectProgram = nullptr;
    device_.getGeometry().Bind(vertices_, indices_);
}

// True if the matrix changes only x and y, and by nothing else.
static bool IsPlanar(const Matrix& m) {
    return m.M13 == 0 && m.M14 == 0 && m.M23 == 0 && m.M24 == 0 && m.M31 == 0 && m.M32 == 0 && m.M33 == 1 &&
           m.M34 == 0 && m.M43 == 0 && m.M44 == 1;
}

void SpriteRenderer::Draw(const QueuedSprites& queued) {
    const BatchSettings& settings = queued.Settings;
    const bool immediate = settings.Sort == SpriteSortMode::Immediate;
    const auto drawable = [](const TextureState& texture) {
        if (!texture.getDevice()) texture.RequireDevice("SpriteBatch::End");
        texture.RequireUnbound("SpriteBatch");
    };
    if (immediate) {
        drawable(*queued.Textures[queued.Sprites[0].Texture]);
    } else {
        for (const auto& texture : queued.Textures) drawable(*texture);
    }

    // In Immediate mode, a game may apply a pass itself after Begin.
    const bool hasEffect = settings.Effect || device_.EffectProgram;
    const Matrix& m = settings.Transform;
    const bool planar = !hasEffect && IsPlanar(m);
    device_.MakeCurrent();
    if (hasEffect) Flush();
    Continue(planar ? nullptr : &m);
    withEffect_ = hasEffect ? &settings : nullptr;

    ResolveTurns(queued.Turns);
    const Affine transform{Twice({m.M11, m.M22}), Twice({m.M21, m.M12}), Twice({m.M41, m.M42})};
    const bool moved = planar && !(m.M11 == 1 && m.M22 == 1 && m.M12 == 0 && m.M21 == 0 && m.M41 == 0 && m.M42 == 0);
    const auto write = [&](auto pick) {
        moved ? Write<true>(queued, transform, pick) : Write<false>(queued, transform, pick);
    };
    const Sprite* sprites = queued.Sprites.data();
    SpriteSorter::Order order = sorter_.Sort(queued);
    const Sprite& last = order.empty() ? queued.Sprites.back() : sprites[static_cast<std::uint32_t>(order.back())];
    // With several textures a draw, the calls that regrouping saves cost no more than it does.
    if (planar && texturesPerDraw_ == 1 && queued.Textures.size() > 1) {
        const Viewport& viewport = device_.State.Viewport;
        order = sorter_.Regroup(queued, order, transform, {viewport.getWidthProperty(), viewport.getHeightProperty()});
    }
    if (order.empty()) {
        write([sprites](std::size_t index) {
            Prefetch(sprites + index, 2048);
            return sprites + index;
        });
    } else {
        write([sprites, order](std::size_t index) {
            const Sprite* soon = sprites + static_cast<std::uint32_t>(order[std::min(index + 24, order.size() - 1)]);
            Prefetch(&soon->Box);
            Prefetch(&soon->Shape);  // Which may be on the next cache line.
            return sprites + static_cast<std::uint32_t>(order[index]);
        });
    }
    device_.Slot(0) = queued.Textures[last.Texture].get();
    if (hasEffect) Flush();
}

void SpriteRenderer::Continue(const Matrix* shaderTransform) {
    const bool sameTransform = shaderTransform ? shaderTransform_ == *shaderTransform : !shaderTransform_;
    if (ring_ && sameTransform && device_.getPipeline().Holds(device_.State) &&
        GL::SameBytes(sampler_, device_.Sampler(0)))
        return;
    Flush();
    device_.ApplyState();
    sampler_ = device_.Sampler(0);
    shaderTransform_ = shaderTransform ? std::optional(*shaderTransform) : std::nullopt;
}

void SpriteRenderer::OpenRing() {
    Flush();
    const bool full = used_ == RingSprites;
    if (full) used_ = 0;
    runs_.clear();
    ++run_;
    GL::Buffer& storage = StorageOf(vertices_);
    ring_ = storage.Open(0, storage.getSize(), full);
}

void SpriteRenderer::AddToRun(TextureState& texture, std::size_t position) {
    if (runs_.empty() || runs_.back().TextureCount == (withEffect_ ? 1 : texturesPerDraw_)) {
        runs_.push_back({position, 0, {}});
        ++run_;
    }
    Run& run = runs_.back();
    texture.Run = run_;
    texture.RunSlots = static_cast<std::uint32_t>(run.TextureCount) * 0x01010101;
    run.Textures[run.TextureCount++] = &texture;
}

// Two vertices are three groups of four numbers: u v x y, z tint u v, x y z tint.
static void WriteTwoVertices(std::uint8_t* out, Float4 points, Float4 uvs, Float4 depthAndTint) {
    const std::array groups{Shuffle<0, 1, 4, 5>(uvs, points), Shuffle<0, 1, 6, 7>(depthAndTint, uvs),
                            Shuffle<2, 3, 4, 5>(points, depthAndTint)};
    std::memcpy(out, &groups[0], sizeof(Float4));
    std::memcpy(out + sizeof(Float4), &groups[1], sizeof(Float4));
    std::memcpy(out + 2 * sizeof(Float4), &groups[2], sizeof(Float4));
}

template <bool Transformed>
[[gnu::always_inline]] static inline void WriteSprite(std::uint8_t* out, const Sprite& sprite, const Float4* turns,
                                                      const Affine& transform) {
    SpriteCorners corners(sprite, turns);
    if constexpr (Transformed) corners.Move(transform);
    Float4 depthAndTint;
    std::memcpy(&depthAndTint, reinterpret_cast<const std::uint8_t*>(&sprite) + offsetof(Sprite, Depth),
                sizeof depthAndTint);
    WriteTwoVertices(out, corners.Top, Shuffle<0, 1, 2, 1>(corners.Uv), depthAndTint);
    WriteTwoVertices(out + 2 * VertexBytes, corners.Bottom, Shuffle<0, 3, 2, 3>(corners.Uv), depthAndTint);
}

template <bool Transformed, class Pick>
void SpriteRenderer::Write(const QueuedSprites& queued, const Affine& transform, Pick pick) {
    // Copies, which the compiler knows that writing to the ring cannot change.
    const Affine localTransform = transform;
    const Float4* turns = queued.Turns.data();
    const auto* textures = queued.Textures.data();
    const std::size_t count = queued.Sprites.size();
    for (std::size_t done = 0; done < count;) {
        if (!ring_ || used_ == RingSprites) OpenRing();
        std::uint8_t* ring = ring_;
        std::uint64_t run = run_;
        const std::size_t end = std::min(RingSprites, used_ + count - done);
        for (std::size_t position = used_; position < end; ++position) {
            const Sprite& sprite = *pick(done++);
            TextureState& texture = *textures[sprite.Texture];
            if (texture.Run != run) [[unlikely]] {
                AddToRun(texture, position);
                run = run_;
            }
            std::memcpy(ring + SlotsStart + 4 * position, &texture.RunSlots, 4);
            WriteSprite<Transformed>(ring + position * SpriteBytes, sprite, turns, localTransform);
        }
        used_ = end;
    }
}

void SpriteRenderer::DrawWaiting() {
    ring_ = nullptr;
    const std::size_t first = runs_.front().First;
    GL::Buffer& storage = StorageOf(vertices_);
    storage.Commit(first * SpriteBytes, (used_ - first) * SpriteBytes);
    storage.Commit(SlotsStart + 4 * first, 4 * (used_ - first));
    storage.Close();
    lastProgram_ = nullptr;
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        const Run run = runs_[index];
        const std::size_t count = (index + 1 < runs_.size() ? runs_[index + 1].First : used_) - run.First;
        withEffect_ ? DrawRunWithEffect(run, count) : DrawRun(run, count);
    }
}

void SpriteRenderer::DrawRun(const Run& run, std::size_t count) {
    GL::Program& program = shaders_.For(run.TextureCount);
    if (&program != std::exchange(lastProgram_, &program)) {
        device_.ApplyProgram(program, shaderTransform_.value_or(Matrix::Identity));
        for (std::size_t slot = 0; slot < program.SlotsRead; ++slot) device_.getPipeline().BindSampler(slot, sampler_);
    }
    // Spare slots get a texture too: one left in a slot could be the render target.
    for (std::size_t slot = 0; slot < program.SlotsRead; ++slot)
        context_.BindTexture(slot, run.Textures[slot < run.TextureCount ? slot : 0]->Texels->Complete());
    input_.DrawIndexed(PrimitiveType::TriangleList, StorageOf(indices_), 2, run.First * 12, static_cast<int>(count * 6),
                       1);
    ++device_.Frame.DrawCalls;
}

void SpriteRenderer::DrawRunWithEffect(const Run& run, std::size_t count) {
    const auto draw = [&] {
        device_.Slot(0) = run.Textures[0];
        device_.SpriteTransform = withEffect_->Transform;
        device_.getGeometry().Bind(vertices_, indices_);
        device_.getGeometry().DrawBound(PrimitiveType::TriangleList, 0, run.First * 6, static_cast<int>(count * 6), 1,
                                        "SpriteBatch");
    };
    if (!withEffect_->Effect) return draw();
    for (EffectPass& pass : withEffect_->Effect->Current->getPassesProperty()) {
        pass.Apply();
        draw();
    }
}
}  // namespace Vantage::Detail
