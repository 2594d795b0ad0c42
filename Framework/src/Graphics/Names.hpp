#pragma once
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Vantage/Xna.hpp"

// Inside this layer, XNA's names need no prefix.
namespace Microsoft::Xna::Framework::Graphics {}

namespace Vantage::Detail {
using namespace Xna;
using namespace Xna::Graphics;
}  // namespace Vantage::Detail

namespace Vantage::GL {
using namespace Xna;
using namespace Xna::Graphics;
using Xna::Rectangle;  // Windows' OpenGL header declares a function of this name.
}  // namespace Vantage::GL
