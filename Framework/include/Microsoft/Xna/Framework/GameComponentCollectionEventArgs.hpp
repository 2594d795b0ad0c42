#pragma once
#include "Microsoft/Xna/Framework/IGameComponent.hpp"
#include "System/EventArgs.hpp"

namespace Microsoft::Xna::Framework {
/// Says which component was added or removed.
class GameComponentCollectionEventArgs : public System::EventArgs {
public:
    /// Borrows the component.
    explicit GameComponentCollectionEventArgs(IGameComponent* gameComponent) : component_(gameComponent) {}

    /// The component.
    [[nodiscard]] IGameComponent* getGameComponentProperty() const { return component_; }

private:
    IGameComponent* component_;
};
}  // namespace Microsoft::Xna::Framework
