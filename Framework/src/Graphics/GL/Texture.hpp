#pragma once
#include <algorithm>
#include <cstdint>

#include "Graphics/GL/Context.hpp"
#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/SurfaceFormat.hpp"

namespace Vantage::GL {
/// The format in which the driver holds texels of this one. The small and the compressed formats are held as Color.
SurfaceFormat StoredFormat(SurfaceFormat format);
bool CanSample(const Limits& limits, SurfaceFormat format);
bool CanFilter(const Limits& limits, SurfaceFormat format);
bool CanDrawInto(const Limits& limits, SurfaceFormat format);
bool CanBlendInto(const Limits& limits, SurfaceFormat format);
/// OpenGL's name for a stored format.
unsigned InternalFormat(SurfaceFormat format);
/// Reads from the framebuffer that is bound for reading, lowest row first.
void ReadPixels(SurfaceFormat format, const Rectangle& area, void* texels);

constexpr Rectangle LevelBounds(Point size, int level) {
    return {0, 0, std::max(size.X >> level, 1), std::max(size.Y >> level, 1)};
}

/// A texture in a stored format. Row 0 is the top of the picture.
class Texture {
public:
    Texture(Context& context, Point size, SurfaceFormat format, int levels);

    void Write(int level, const Rectangle& area, const void* texels);
    /// Only for formats that can be drawn into.
    void Read(int level, const Rectangle& area, void* texels);
    void MakeMipmaps();

    /// The texture, with every level ready for use.
    const Object& Complete() {
        if (missingLevels_ != 0) ZeroMissingLevels();
        return object_;
    }
    [[nodiscard]] Point getSize() const { return size_; }
    [[nodiscard]] SurfaceFormat getFormat() const { return format_; }

private:
    void Allocate(int level, const void* texels);
    void ZeroMissingLevels();

    Context* context_;
    Object object_{Object::Kind::Texture};
    Point size_;
    SurfaceFormat format_;
    int levels_;
    std::uint32_t missingLevels_;  // One bit each. Most are written whole at once, so zeroing them first is wasted.
};
}  // namespace Vantage::GL
