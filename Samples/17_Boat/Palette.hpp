#pragma once
#include "Microsoft/Xna/Framework/Color.hpp"

inline constexpr Microsoft::Xna::Framework::Color Ink(38, 43, 68), Foam(232, 250, 246), Cream(255, 248, 230),
    Stone(168, 174, 192), Coral(240, 96, 88), Sun(255, 200, 64);
