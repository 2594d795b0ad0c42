#pragma once
#include <array>
#include <optional>
#include <vector>

#include "Microsoft/Xna/Framework/BoundingBox.hpp"
#include "Microsoft/Xna/Framework/BoundingSphere.hpp"
#include "Vantage/Xna.hpp"

// Boxes and frustums are both convex solids with six sides, and their corners are numbered alike.
namespace Vantage::Detail {
using Corners = std::array<Xna::Vector3, 8>;
/// With normals of length 1 that point outwards.
using Sides = std::array<Xna::Plane, 6>;

Corners CornersOf(const Xna::BoundingBox& box);
Sides SidesOf(const Xna::BoundingBox& box);
void CopyCorners(const char* call, const Corners& corners, std::vector<Xna::Vector3>& destination);

/// Where a ray is first inside, if that is no further along it than `reach`.
std::optional<float> FirstInside(const Sides& sides, const Xna::Ray& ray, float reach);
/// Whether the edges of one solid enter another. Two solids overlap exactly when this holds one way or the other.
bool AnyEdgeInside(const Corners& corners, const Sides& sides);
bool AnyEdgeInside(const Corners& corners, const Xna::BoundingSphere& sphere);
}  // namespace Vantage::Detail
