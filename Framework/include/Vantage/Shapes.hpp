#pragma once
#include <initializer_list>
#include <span>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/RectangleF.hpp"
#include "Vantage/Xna.hpp"

// Shapes go between a batch's Begin and End, and are sorted and transformed like its sprites. Lengths are in the
// batch's units, so a camera's zoom thickens lines. A shape blends each of its pixels once. A shape whose
// size or thickness is not positive, or not a number, draws nothing.
namespace Vantage {
/// A straight line with square ends that stop at its two points.
void DrawLine(Xna::Graphics::SpriteBatch& batch, Xna::Vector2 from, Xna::Vector2 to, Xna::Color color,
              float thickness = 1, float layerDepth = 0);

///@{
/// A line through the points. Corners are mitred, or cut off where they are sharper than 29 degrees.
void DrawPolyline(Xna::Graphics::SpriteBatch& batch, std::span<const Xna::Vector2> points, Xna::Color color,
                  float thickness = 1, float layerDepth = 0);
inline void DrawPolyline(Xna::Graphics::SpriteBatch& batch, std::initializer_list<Xna::Vector2> points,
                         Xna::Color color, float thickness = 1, float layerDepth = 0) {
    DrawPolyline(batch, std::span(points), color, thickness, layerDepth);
}
///@}

///@{
/// A polyline that returns to its first point. Half of the thickness lies on each side of the edge.
void DrawPolygon(Xna::Graphics::SpriteBatch& batch, std::span<const Xna::Vector2> points, Xna::Color color,
                 float thickness = 1, float layerDepth = 0);
inline void DrawPolygon(Xna::Graphics::SpriteBatch& batch, std::initializer_list<Xna::Vector2> points, Xna::Color color,
                        float thickness = 1, float layerDepth = 0) {
    DrawPolygon(batch, std::span(points), color, thickness, layerDepth);
}
///@}

///@{
/// Fills all that the points wind round, in either direction. The polygon may be concave, and may cross itself.
void FillPolygon(Xna::Graphics::SpriteBatch& batch, std::span<const Xna::Vector2> points, Xna::Color color,
                 float layerDepth = 0);
inline void FillPolygon(Xna::Graphics::SpriteBatch& batch, std::initializer_list<Xna::Vector2> points, Xna::Color color,
                        float layerDepth = 0) {
    FillPolygon(batch, std::span(points), color, layerDepth);
}
///@}

/// A border that lies wholly inside the rectangle.
void DrawRectangle(Xna::Graphics::SpriteBatch& batch, const RectangleF& rectangle, Xna::Color color,
                   float thickness = 1, float layerDepth = 0);
/// A solid rectangle.
void FillRectangle(Xna::Graphics::SpriteBatch& batch, const RectangleF& rectangle, Xna::Color color,
                   float layerDepth = 0);

/// A ring that lies wholly inside the circle. It stays round at any zoom.
void DrawCircle(Xna::Graphics::SpriteBatch& batch, Xna::Vector2 center, float radius, Xna::Color color,
                float thickness = 1, float layerDepth = 0);
/// A disc. It stays round at any zoom.
void FillCircle(Xna::Graphics::SpriteBatch& batch, Xna::Vector2 center, float radius, Xna::Color color,
                float layerDepth = 0);
}  // namespace Vantage
