#include "Graphics/TextureState.hpp"

#include <bit>
#include <cstring>

#include "Graphics/Device.hpp"
#include "Graphics/Replace.hpp"
#include "Graphics/Texels.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/NotSupportedException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
void RequireSurfaceSize(const GL::Limits& limits, Point size, const char* call) {
    const auto problem = [&] {
        return Join(call, ": the size is ", size.X, " x ", size.Y, ", but each side must be from 1 to ",
                    limits.TextureSize, " on this graphics card.");
    };
    if (std::min(size.X, size.Y) < 1) throw System::ArgumentOutOfRangeException(problem());
    if (std::max(size.X, size.Y) > limits.TextureSize) throw System::NotSupportedException(problem());
}

TextureState::TextureState(Device& device, Point size, bool mipMap, SurfaceFormat format,
                           std::optional<TargetSettings> target)
    : Resource(device, target ? "RenderTarget2D" : "Texture2D"),
      Extent(ToFloats(size.X, size.Y, size.X, size.Y)),
      Size(size),
      Format(format),
      Levels(mipMap ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.X, size.Y)))) : 1),
      Target(target) {
    GL::Context& context = device.Use();
    const GL::Limits& limits = context.getLimits();
    RequireSurfaceSize(limits, size, Kind);
    if (target && !GL::CanDrawInto(limits, format)) Format = SurfaceFormat::Color;
    if (!GL::CanSample(limits, Format)) {
        throw System::NotSupportedException(
            "Texture2D: this OpenGL ES driver has no Rg32 or Rgba64 textures. Try HalfVector4.");
    }

    filters_ = GL::CanFilter(limits, Format);
    if (target && mipMap && !filters_) ThrowUnfiltered("Making mipmaps");

    Texels.emplace(context, size, GL::StoredFormat(Format), Levels);
    if (target) {
        Surface.emplace(context, device.getPipeline(), GL::SurfaceShape{size, target->Depth, true}, *Texels,
                        target->Samples);
        Target->Samples = Surface->getSamples();
        device.NoteExtent(size);
    } else if (Format != SurfaceFormat::Color) {
        for (int level = 0; level < Levels; ++level) {
            const Rectangle bounds = GL::LevelBounds(size, level);
            kept_.emplace_back(ByteCount(Format, bounds.Width, bounds.Height));
        }
    }
}

void TextureState::Free() {
    getDevice()->Unslot(*this);
    HeldBy = 0;
    Surface.reset();
    Texels.reset();
    kept_.clear();
}

void TextureState::ThrowBound(const char* call) const {
    throw System::InvalidOperationException(
        Join(call, ": the ", Describe(),
             " is bound as a render target. Call SetRenderTarget with another, or with nullptr, first."));
}

void TextureState::ThrowUnfiltered(const char* call) const {
    throw System::NotSupportedException(Join(call, ": this OpenGL ES driver cannot filter the 32-bit floats of the ",
                                             Describe(), ". Use TextureFilter::Point, or HalfVector4."));
}

Rectangle TextureState::Area(int level, const Rectangle* rect, const char* call) const {
    if (level < 0 || level >= Levels)
        throw System::ArgumentOutOfRangeException(
            Join(call, ": there is no level ", level, ". The last is ", Levels - 1, "."));
    const Rectangle bounds = GL::LevelBounds(Size, level);
    const Rectangle area = PartOf(bounds, rect, call);
    const auto aligned = [side = BlockSide(Format)](int start, int length, int room) {
        return start % side == 0 && (length % side == 0 || start + length == room);
    };
    if (aligned(area.X, area.Width, bounds.Width) && aligned(area.Y, area.Height, bounds.Height)) return area;
    throw System::ArgumentException(
        Join(call, ": the rectangle ", area.ToString(), " cuts through the 4 x 4 blocks of a compressed texture."));
}

template <class Copy>
void TextureState::ForEachKeptRow(int level, const Rectangle& area, Copy copy) {
    const int width = GL::LevelBounds(Size, level).Width;
    std::uint8_t* first = kept_[static_cast<std::size_t>(level)].data() + ByteCount(Format, area.X, 1);
    for (int y = 0; y < area.Height; y += BlockSide(Format)) {
        copy(first + ByteCount(Format, width, area.Y + y), ByteCount(Format, area.Width, y),
             ByteCount(Format, area.Width, 1));
    }
}

void TextureState::Write(int level, const Rectangle* rect, const Source& data) {
    constexpr const char* Call = "Texture2D::SetData";
    RequireUnbound(Call);
    const Rectangle area = Area(level, rect, Call);
    const std::uint8_t* bytes = BytesOf(data, ByteCount(Format, area.Width, area.Height), Call).data();
    if (!kept_.empty())
        ForEachKeptRow(level, area, [&](std::uint8_t* row, std::size_t offset, std::size_t size) {
            std::memcpy(row, bytes + offset, size);
        });
    if (Texels->getFormat() == Format) return Texels->Write(level, area, bytes);
    Texels->Write(level, area, ToImage(Format, bytes, area.Width, area.Height).Pixels.data());
}

void TextureState::Read(int level, const Rectangle* rect, const Destination& data) {
    constexpr const char* Call = "Texture2D::GetData";
    RequireUnbound(Call);
    const Rectangle area = Area(level, rect, Call);
    std::uint8_t* bytes = BytesOf(data, ByteCount(Format, area.Width, area.Height), Call).data();
    if (kept_.empty()) return Texels->Read(level, area, bytes);
    ForEachKeptRow(level, area, [&](const std::uint8_t* row, std::size_t offset, std::size_t size) {
        std::memcpy(bytes + offset, row, size);
    });
}

void TextureState::Replace(TextureState& fresh) {
    std::swap(Extent, fresh.Extent);
    std::swap(Size, fresh.Size);
    std::swap(Format, fresh.Format);
    std::swap(Levels, fresh.Levels);
    std::swap(Texels, fresh.Texels);
    std::swap(filters_, fresh.filters_);
    std::swap(kept_, fresh.kept_);
}

void ReplaceContents(Texture2D& live, Texture2D fresh) {
    Access::Use<TextureState>(live, "Reload").Replace(Access::Use<TextureState>(fresh, "Reload"));
}
}  // namespace Vantage::Detail
