#pragma once
#include <span>

#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// A piece of a shape, between two levels.
struct Trapezoid {
    float Top, Bottom;
    float TopLeft, TopRight, BottomLeft, BottomRight;
};

/// Cuts all that a closed outline winds round into pieces that do not overlap, however often it crosses itself. It
/// needs three or more points, all finite. The result lasts until the next call.
std::span<const Trapezoid> FindTrapezoids(std::span<const Xna::Vector2> outline);
}  // namespace Vantage::Detail
