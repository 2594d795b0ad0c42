// The rules: one boat, the coins that are left, and the clock. Nothing here draws, plays or reads a key.
#pragma once
#include <algorithm>
#include <optional>
#include <vector>

#include "Boat.hpp"
#include "System/TimeSpan.hpp"

struct Race {
    static constexpr float CoinReach = 60;

    Boat Player;
    std::vector<Vector2> Coins;  // Those still afloat.
    int CoinsTaken = 0;
    System::TimeSpan Time;  // It starts with the engine.

    // What happened in one update, for the game to show and play.
    struct News {
        float Blow = 0;
        std::optional<Vector2> Coin;
    };

    static Race From(const Vantage::TileMap& map) {
        Race race;
        for (const Vantage::MapObject& place : map.GetLayer("Places").Objects) {
            if (place.Name == "start") race.Player.Position = place.Position;
            if (place.Type == "Coin") race.Coins.push_back(place.Position);
        }
        return race;
    }

    News Update(const Vantage::TileMap& map, float throttle, float rudder, System::TimeSpan step) {
        if (!Coins.empty() && (throttle != 0 || Time > System::TimeSpan::Zero)) Time += step;
        Player.Sail(throttle, rudder, static_cast<float>(step.getTotalSecondsProperty()));
        const float blow = Player.Collide(map);
        const std::optional<Vector2> coin = NearestCoin();
        if (!coin || Vector2::Distance(*coin, Player.Position) > CoinReach) return {blow, std::nullopt};
        std::erase(Coins, *coin);
        ++CoinsTaken;
        return {blow, coin};
    }

    [[nodiscard]] std::optional<Vector2> NearestCoin() const {
        if (Coins.empty()) return std::nullopt;
        return std::ranges::min(Coins, {}, [this](Vector2 coin) { return Vector2::Distance(coin, Player.Position); });
    }
};
