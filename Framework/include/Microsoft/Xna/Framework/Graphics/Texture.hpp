#pragma once
#include "Microsoft/Xna/Framework/Graphics/GraphicsResource.hpp"
#include "Microsoft/Xna/Framework/Graphics/SurfaceFormat.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// What all textures have in common.
class Texture : public GraphicsResource {
public:
    /// The layout of a texel.
    [[nodiscard]] SurfaceFormat getFormatProperty() const;
    /// The number of mipmap levels, counting the full size.
    [[nodiscard]] int getLevelCountProperty() const;

protected:
    /// An empty handle.
    Texture() = default;
    /// @cond
    using GraphicsResource::GraphicsResource;
    /// @endcond
};
}  // namespace Microsoft::Xna::Framework::Graphics
