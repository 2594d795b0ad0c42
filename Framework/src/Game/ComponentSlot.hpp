#pragma once
#include <cstdint>
#include <memory>
#include <utility>

#include "Microsoft/Xna/Framework/GameComponentCollection.hpp"
#include "Microsoft/Xna/Framework/IDrawable.hpp"
#include "Microsoft/Xna/Framework/IUpdateable.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// A component's place among those that update, or those that draw.
template <class Interface, int (Interface::*ReadOrder)() const>
struct ComponentTurn {
    /// Goes behind its equals if its order has changed.
    void Refresh(std::uint64_t& stamps) {
        const int order = (Target->*ReadOrder)();
        if (order != Rank.first || Rank.second == 0) Rank = {order, ++stamps};
    }

    Interface* Target = nullptr;
    std::pair<int, std::uint64_t> Rank;
};

/// The tie between a component and a collection. A pass over the components holds these, so it can tell when one has
/// been destroyed, and keeps a shared one alive.
struct ComponentSlot {
    Xna::IGameComponent* Component = nullptr;            // Null once it is destroyed.
    Xna::GameComponentCollection* Collection = nullptr;  // Null once it is removed.
    std::shared_ptr<Xna::IGameComponent> Owner;
    ComponentTurn<Xna::IUpdateable, &Xna::IUpdateable::getUpdateOrderProperty> Updating;
    ComponentTurn<Xna::IDrawable, &Xna::IDrawable::getDrawOrderProperty> Drawing;
    bool Initialized = false;
};
}  // namespace Vantage::Detail
