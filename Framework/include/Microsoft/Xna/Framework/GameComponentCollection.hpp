#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "Microsoft/Xna/Framework/GameComponentCollectionEventArgs.hpp"
#include "Microsoft/Xna/Framework/GameTime.hpp"
#include "System/EventHandler.hpp"

namespace Microsoft::Xna::Framework {
/// A game's components. They may be added, removed and destroyed at any time, even in the middle of an update.
class GameComponentCollection final : public System::Object {
public:
    /// An empty collection.
    GameComponentCollection() = default;
    GameComponentCollection(const GameComponentCollection&) = delete;
    GameComponentCollection& operator=(const GameComponentCollection&) = delete;
    /// Raises no event.
    ~GameComponentCollection() override;

    ///@{
    /// A raw pointer is borrowed, and a shared one is kept until the component is removed. Throws
    /// System::ArgumentException if it is null or already here, and ArgumentOutOfRangeException for a bad index.
    void Add(IGameComponent* item) { Insert(getCountProperty(), item); }
    void Add(std::shared_ptr<IGameComponent> item) { Insert(getCountProperty(), std::move(item)); }
    void Insert(int index, IGameComponent* item);
    void Insert(int index, std::shared_ptr<IGameComponent> item);
    ///@}
    ///@{
    /// False if it was not here. As in XNA, one that is removed during an update still gets its turn in that update.
    bool Remove(const IGameComponent* item);
    bool Remove(const std::shared_ptr<IGameComponent>& item) { return Remove(item.get()); }
    ///@}
    /// Throws System::ArgumentOutOfRangeException for a bad index.
    void RemoveAt(int index);
    /// Removes every component, first to last.
    void Clear();

    /// How many components there are.
    [[nodiscard]] int getCountProperty() const { return static_cast<int>(items_.size()); }
    /// Throws System::ArgumentOutOfRangeException for a bad index.
    IGameComponent* operator[](int index) const;
    /// -1 if it is not here.
    [[nodiscard]] int IndexOf(const IGameComponent* item) const;
    /// Whether it is here.
    [[nodiscard]] bool Contains(const IGameComponent* item) const { return IndexOf(item) >= 0; }
    ///@{
    /// For range-based loops, during which the collection must not change.
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }
    ///@}

    System::EventHandler<GameComponentCollectionEventArgs> ComponentAdded;    ///< It is now in the collection.
    System::EventHandler<GameComponentCollectionEventArgs> ComponentRemoved;  ///< Not raised for one that is destroyed.

private:
    friend class Game;
    friend class IGameComponent;
    using Slot = Vantage::Detail::ComponentSlot;
    using Slots = std::vector<std::shared_ptr<Slot>>;

    std::shared_ptr<Slot> Detach(int index);
    template <class Role, class Action>
    void InOrder(Role role, Action action);
    void InitializeAll();
    void UpdateAll(GameTime& gameTime);
    void DrawAll(const GameTime& gameTime);
    void DisposeAll();

    std::vector<IGameComponent*> items_;
    Slots slots_, spare_;
    std::uint64_t stamps_ = 0;
};
}  // namespace Microsoft::Xna::Framework
