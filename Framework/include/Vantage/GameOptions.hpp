#pragma once
#include "Vantage/Xna.hpp"

namespace Microsoft::Xna::Framework {
class Game;
}

namespace Vantage {
/// Lets a fixed-step game draw at the display's rate, with or without an update in between. Off at first.
/// Draw each moving thing at `Lerp(before, now, GetBlendFactor(game))`.
void SetDrawInterpolation(Xna::Game& game, bool interpolate);
/// How far the clock has gone towards the next update, from 0 up to but not including 1. It is 1 without interpolation
/// or with a variable step, so that the same drawing code then shows the latest update.
[[nodiscard]] float GetBlendFactor(const Xna::Game& game);

/// Uses every pixel of a high-density display. The preferred size and ClientBounds are then in the desktop's units, and
/// the back buffer, viewport and mouse in pixels. Off at first. Call it in the game's constructor, before ApplyChanges:
/// a change after the window has opened throws System::InvalidOperationException.
void SetHighDensity(Xna::Game& game, bool highDensity);
/// Back-buffer pixels for each of the desktop's units, such as 2. Always 1 unless SetHighDensity is on. A change raises
/// the window's ClientSizeChanged.
[[nodiscard]] float GetPixelDensity(const Xna::Game& game);
}  // namespace Vantage
