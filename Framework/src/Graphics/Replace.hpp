#pragma once
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class Effect;
}

// For hot reload: changes what every copy of a handle shows.
namespace Vantage::Detail {
/// Neither may be a render target.
void ReplaceContents(Microsoft::Xna::Framework::Graphics::Texture2D& live,
                     Microsoft::Xna::Framework::Graphics::Texture2D fresh);
/// Parameters that are still there keep their values, and pointers to parameters, techniques and passes stay valid.
void ReplaceContents(Microsoft::Xna::Framework::Graphics::Effect& live,
                     const Microsoft::Xna::Framework::Graphics::Effect& fresh);
}  // namespace Vantage::Detail
