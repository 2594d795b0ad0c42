// How the boat moves, and how it bounces off the map.
#pragma once
#include <algorithm>
#include <cmath>

#include "Vantage/TileMap.hpp"

using namespace Microsoft::Xna::Framework;

struct Boat {
    static constexpr float Ahead = 520, Astern = 240;  // World units a second, gained in a second.
    static constexpr float Drag = 1.3f, Keel = 4;      // How fast the water slows it along its length, and across.
    static constexpr float TurnRate = 2.6f;            // Radians a second.
    static constexpr float Radius = 24, Reach = 22;    // The hull is a circle slid this far forward and back.
    static constexpr float Bounce = 0.45f;

    Vector2 Position, Velocity;
    float Heading = 0;

    [[nodiscard]] Vector2 Forward() const { return {std::cos(Heading), std::sin(Heading)}; }

    void Sail(float throttle, float rudder, float seconds) {
        Heading += rudder * TurnRate * seconds;
        const Vector2 along = Forward() * Vector2::Dot(Velocity, Forward());
        const Vector2 across = Velocity - along;
        Velocity = along * std::exp(-Drag * seconds) + across * std::exp(-Keel * seconds);
        Velocity += Forward() * throttle * (throttle > 0 ? Ahead : Astern) * seconds;
        Position += Velocity * seconds;
    }

    // The tileset gives each reef and each piece of shore some collision circles. Returns the speed of the worst blow.
    float Collide(const Vantage::TileMap& map) {
        const auto around = Vantage::RectangleF::FromCenter(Position, Vector2(2 * (Reach + Radius)));
        float blow = 0;
        for (const Vantage::MapLayer& layer : map.getLayers()) {
            layer.Tiles.ForEach(layer.Grid.CellsIn(around), [&](Point cell, Vantage::Tile tile) {
                const Vector2 corner = layer.Grid.CellBounds(cell).getTopLeft();
                for (const Vantage::MapObject& circle : map.getData().FindTile(tile)->Shapes) {
                    blow = std::max(blow, BounceOff(corner + circle.getBounds().getCenter(), circle.Size.X / 2));
                }
            });
        }
        return blow;
    }

    float BounceOff(Vector2 rock, float radius) {
        const Vector2 nearest =
            Position + Forward() * std::clamp(Vector2::Dot(rock - Position, Forward()), -Reach, Reach);
        const float distance = Vector2::Distance(rock, nearest);
        if (distance >= radius + Radius || distance == 0) return 0;
        const Vector2 away = (nearest - rock) / distance;
        const float blow = std::max(0.0f, -Vector2::Dot(Velocity, away));
        Position += away * (radius + Radius - distance);
        Velocity += away * blow * (1 + Bounce);
        return blow;
    }
};
