#include "Graphics/GL/Texture.hpp"

#include <cstring>
#include <vector>

#include "Graphics/GL/Functions.hpp"
#include "Graphics/Texels.hpp"

namespace Vantage::GL {
namespace {
struct Transfer {
    GLenum Internal;
    GLenum Layout;
    GLenum Type;
};
}  // namespace

static Transfer TransferOf(SurfaceFormat format) {
    using enum SurfaceFormat;
    switch (format) {
        case NormalizedByte2: return {GL_RG8_SNORM, GL_RG, GL_BYTE};
        case NormalizedByte4: return {GL_RGBA8_SNORM, GL_RGBA, GL_BYTE};
        case Rgba1010102: return {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV};
        case Rg32: return {GL_RG16, GL_RG, GL_UNSIGNED_SHORT};
        case Rgba64: return {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT};
        case Single: return {GL_R32F, GL_RED, GL_FLOAT};
        case Vector2: return {GL_RG32F, GL_RG, GL_FLOAT};
        case Vector4: return {GL_RGBA32F, GL_RGBA, GL_FLOAT};
        case HalfSingle: return {GL_R16F, GL_RED, GL_HALF_FLOAT};
        case HalfVector2: return {GL_RG16F, GL_RG, GL_HALF_FLOAT};
        case HalfVector4:
        case HdrBlendable: return {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
        default: return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    }
}

unsigned InternalFormat(SurfaceFormat format) { return TransferOf(format).Internal; }

SurfaceFormat StoredFormat(SurfaceFormat format) {
    return InternalFormat(format) == GL_RGBA8 ? SurfaceFormat::Color : format;
}

bool CanSample(const Limits& limits, SurfaceFormat format) {
    return TransferOf(format).Type != GL_UNSIGNED_SHORT || limits.Normalized16;
}

bool CanFilter(const Limits& limits, SurfaceFormat format) {
    return TransferOf(format).Type != GL_FLOAT || limits.FloatFiltering;
}

bool CanBlendInto(const Limits& limits, SurfaceFormat format) {
    return TransferOf(format).Type != GL_FLOAT || limits.FloatBlending;
}

bool CanDrawInto(const Limits& limits, SurfaceFormat format) {
    const GLenum type = TransferOf(format).Type;
    if (type == GL_FLOAT || type == GL_HALF_FLOAT) return limits.FloatTargets;
    return type != GL_BYTE && StoredFormat(format) == format && CanSample(limits, format);
}

void ReadPixels(SurfaceFormat format, const Rectangle& area, void* texels) {
    const auto [internal, layout, type] = TransferOf(format);
    if (layout == GL_RGBA && type != GL_HALF_FLOAT)
        return gl.ReadPixels(area.X, area.Y, area.Width, area.Height, layout, type, texels);

    // OpenGL ES promises only to read all four channels, and halves only as floats.
    const bool half = type == GL_HALF_FLOAT;
    const std::size_t wideSize = type == GL_UNSIGNED_SHORT ? 8 : 16;
    const std::size_t size = Detail::ByteCount(format, 1, 1);
    std::vector<std::uint8_t> wide(Detail::ByteCount(format, area.Width, area.Height) / size * wideSize);
    gl.ReadPixels(area.X, area.Y, area.Width, area.Height, GL_RGBA, half ? GL_FLOAT : type, wide.data());
    auto* out = static_cast<std::uint8_t*>(texels);
    for (std::size_t at = 0; at < wide.size(); at += wideSize, out += size) {
        if (half) Detail::NarrowToHalves(&wide[at], 4);
        std::memcpy(out, &wide[at], size);
    }
}

Texture::Texture(Context& context, Point size, SurfaceFormat format, int levels)
    : context_(&context), size_(size), format_(format), levels_(levels), missingLevels_((1U << levels) - 1) {
    context.EditTexture(object_);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels - 1);
    // XNA reads a missing colour channel as 1, and OpenGL as 0.
    const GLenum layout = TransferOf(format).Layout;
    if (layout != GL_RGBA) gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_B, GL_ONE);
    if (layout == GL_RED) gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_G, GL_ONE);
}

void Texture::Allocate(int level, const void* texels) {
    const auto [internal, layout, type] = TransferOf(format_);
    const Rectangle bounds = LevelBounds(size_, level);
    context_->EditTexture(object_);
    gl.TexImage2D(GL_TEXTURE_2D, level, static_cast<GLint>(internal), bounds.Width, bounds.Height, 0, layout, type,
                  texels);
    CheckMemory("texture");
    missingLevels_ &= ~(1U << level);
}

void Texture::ZeroMissingLevels() {
    for (int level = 0; level < levels_; ++level) {
        if ((missingLevels_ >> level & 1) == 0) continue;
        const Rectangle bounds = LevelBounds(size_, level);
        Allocate(level, std::vector<std::uint8_t>(Detail::ByteCount(format_, bounds.Width, bounds.Height)).data());
    }
}

void Texture::Write(int level, const Rectangle& area, const void* texels) {
    if ((missingLevels_ >> level & 1) != 0 && area == LevelBounds(size_, level)) return Allocate(level, texels);
    const Transfer transfer = TransferOf(format_);
    context_->EditTexture(Complete());
    gl.TexSubImage2D(GL_TEXTURE_2D, level, area.X, area.Y, area.Width, area.Height, transfer.Layout, transfer.Type,
                     texels);
}

void Texture::Read(int level, const Rectangle& area, void* texels) {
    const Object framebuffer(Object::Kind::Framebuffer);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.Name());
    gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, Complete().Name(), level);
    ReadPixels(format_, area, texels);
}

void Texture::MakeMipmaps() {
    if (levels_ == 1) return;
    context_->EditTexture(Complete());
    gl.GenerateMipmap(GL_TEXTURE_2D);
}
}  // namespace Vantage::GL
