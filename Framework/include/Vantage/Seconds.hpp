#pragma once
#include "Microsoft/Xna/Framework/GameTime.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// The seconds since the last update, as the float that vectors, cameras and animations take.
[[nodiscard]] inline float GetElapsedSeconds(const Xna::GameTime& time) {
    return static_cast<float>(time.getElapsedGameTimeProperty().getTotalSecondsProperty());
}
/// The seconds since the game began, to drive waves and blinks. After nine hours its steps are 4 ms apart.
[[nodiscard]] inline float GetTotalSeconds(const Xna::GameTime& time) {
    return static_cast<float>(time.getTotalGameTimeProperty().getTotalSecondsProperty());
}
}  // namespace Vantage
