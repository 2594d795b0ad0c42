#pragma once

namespace Microsoft::Xna::Framework::Input {
/// How small movements of a stick are ignored.
enum class GamePadDeadZone {
    None = 0,             ///< Raw values.
    IndependentAxes = 1,  ///< Each axis by itself, which helps to hold a straight line. The default.
    Circular = 2,         ///< By distance from the centre, which keeps the direction true.
};
}  // namespace Microsoft::Xna::Framework::Input
