#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// When a test passes. The new value is on the left: Less passes if it is less than the stored one.
enum class CompareFunction { Always, Never, Less, LessEqual, Equal, GreaterEqual, Greater, NotEqual };
}  // namespace Microsoft::Xna::Framework::Graphics
