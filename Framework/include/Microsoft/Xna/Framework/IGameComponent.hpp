#pragma once
#include <memory>
#include <vector>

namespace Vantage::Detail {
struct ComponentSlot;
}

namespace Microsoft::Xna::Framework {
/// Something that a game's component collection can hold. Destroying it takes it out of the collection.
class IGameComponent {
public:
    ///@{
    /// A new component, or a copy, is in no collection.
    IGameComponent() = default;
    IGameComponent(const IGameComponent&) noexcept {}
    IGameComponent& operator=(const IGameComponent&) noexcept { return *this; }
    ///@}
    virtual ~IGameComponent();

    /// Called by Game::Initialize, or at once for a component that is added while the game runs.
    virtual void Initialize() = 0;

private:
    friend class GameComponent;
    friend class GameComponentCollection;

    std::vector<std::weak_ptr<Vantage::Detail::ComponentSlot>> slots_;
};
}  // namespace Microsoft::Xna::Framework
