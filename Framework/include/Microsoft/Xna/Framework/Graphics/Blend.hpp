#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// What a colour is multiplied by before it is blended. The source is the pixel being drawn.
enum class Blend {
    One,
    Zero,
    SourceColor,
    InverseSourceColor,
    SourceAlpha,
    InverseSourceAlpha,
    DestinationColor,
    InverseDestinationColor,
    DestinationAlpha,
    InverseDestinationAlpha,
    BlendFactor,
    InverseBlendFactor,
    SourceAlphaSaturation
};
}  // namespace Microsoft::Xna::Framework::Graphics
