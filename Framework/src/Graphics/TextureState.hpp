#pragma once
#include <optional>
#include <vector>

#include "Graphics/Float4.hpp"
#include "Graphics/GL/Surface.hpp"
#include "Graphics/Resource.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"

namespace Vantage::Detail {
/// What makes a texture a render target.
struct TargetSettings {
    DepthFormat Depth;
    int Samples;
    RenderTargetUsage Usage;
};

/// What lies behind a Texture2D or a RenderTarget2D.
class TextureState final : public Resource {
public:
    TextureState(Device& device, Point size, bool mipMap, SurfaceFormat format, std::optional<TargetSettings> target);

    void Write(int level, const Rectangle* rect, const Source& data);
    void Read(int level, const Rectangle* rect, const Destination& data);
    /// Takes over another texture's size, format and texels.
    void Replace(TextureState& fresh);
    /// Throws InvalidOperationException while this is a bound render target.
    void RequireUnbound(const char* call) const {
        if (Bound) ThrowBound(call);
    }
    /// Throws NotSupportedException if the driver would read black through this sampler.
    void RequireFilter(const SamplerState& sampler, const char* call) const {
        if (!filters_ && sampler.getFilterProperty() != TextureFilter::Point) ThrowUnfiltered(call);
    }
    void RequireDisposable() const override { RequireUnbound("RenderTarget2D::Dispose"); }
    Texture2D* Handle() { return Target ? View<RenderTarget2D>() : View<Texture2D>(); }

    // Notes that let a batch recognise the texture with one comparison.
    Float4 Extent;                // Width, height, width, height.
    std::uint64_t HeldBy = 0;     // The batch that last took hold of it,
    std::uint32_t HeldIndex = 0;  // and its place in that batch's list.
    std::uint32_t RunSlots = 0;   // Its slot, once for each corner of a sprite,
    std::uint64_t Run = 0;        // in this run of sprites.

    Point Size;
    SurfaceFormat Format;
    int Levels;
    std::optional<TargetSettings> Target;
    bool Bound = false;
    std::optional<GL::Texture> Texels;
    std::optional<GL::Surface> Surface;

private:
    void Free() override;
    [[noreturn]] void ThrowBound(const char* call) const;
    [[noreturn]] void ThrowUnfiltered(const char* call) const;
    [[nodiscard]] Rectangle Area(int level, const Rectangle* rect, const char* call) const;
    template <class Copy>
    void ForEachKeptRow(int level, const Rectangle& area, Copy copy);

    bool filters_ = true;
    /// Each level's bytes, for the formats that cannot be read back from every driver as they were written.
    std::vector<std::vector<std::uint8_t>> kept_;
};

/// Throws unless the graphics card can hold a surface of this size.
void RequireSurfaceSize(const GL::Limits& limits, Point size, const char* call);
}  // namespace Vantage::Detail
