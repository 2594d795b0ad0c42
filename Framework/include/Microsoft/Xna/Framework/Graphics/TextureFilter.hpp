#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// How texels are mixed when a texture is shrunk (Min), enlarged (Mag) or between mipmaps (Mip).
enum class TextureFilter {
    Linear,
    Point,
    Anisotropic,
    LinearMipPoint,
    PointMipLinear,
    MinLinearMagPointMipLinear,
    MinLinearMagPointMipPoint,
    MinPointMagLinearMipLinear,
    MinPointMagLinearMipPoint
};
}  // namespace Microsoft::Xna::Framework::Graphics
