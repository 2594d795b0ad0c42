#pragma once
#include "System/Exception.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The machine has neither OpenGL 3.3 nor OpenGL ES 3.0 to offer. The message gives the cause.
class NoSuitableGraphicsDeviceException : public System::Exception {
public:
    using Exception::Exception;
};
}  // namespace Microsoft::Xna::Framework::Graphics
