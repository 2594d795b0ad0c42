#include "Microsoft/Xna/Framework/GameComponentCollection.hpp"

#include <algorithm>
#include <utility>

#include "Game/ComponentSlot.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/IDisposable.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
static std::size_t CheckedIndex(const char* call, int index, int limit) {
    if (index >= 0 && index < limit) return static_cast<std::size_t>(index);
    throw System::ArgumentOutOfRangeException(Vantage::Join("GameComponentCollection::", call, ": index ", index,
                                                            " must be at least 0 and below ", limit, "."));
}

IGameComponent::~IGameComponent() {
    for (const auto& weak : slots_) {
        const auto slot = weak.lock();
        if (!slot) continue;
        if (slot->Collection != nullptr) slot->Collection->Detach(slot->Collection->IndexOf(this));
        slot->Component = nullptr;
    }
}

GameComponentCollection::~GameComponentCollection() {
    ComponentRemoved = {};
    while (!items_.empty()) Detach(getCountProperty() - 1);
}

void GameComponentCollection::Insert(int index, IGameComponent* item) {
    const std::shared_ptr<IGameComponent> noOwner;
    Insert(index, std::shared_ptr<IGameComponent>(noOwner, item));
}

void GameComponentCollection::Insert(int index, std::shared_ptr<IGameComponent> item) {
    if (!item) throw System::ArgumentNullException("GameComponentCollection::Add: the component is null.");
    const auto at = static_cast<std::ptrdiff_t>(CheckedIndex("Insert", index, getCountProperty() + 1));
    std::erase_if(item->slots_, [](const auto& slot) { return slot.expired(); });
    for (const auto& slot : item->slots_)
        if (slot.lock()->Collection == this)
            throw System::ArgumentException(
                "GameComponentCollection::Add: the component is already there. Add each one once.");

    const auto slot = std::make_shared<Slot>();
    slot->Component = item.get();
    slot->Collection = this;
    slot->Updating.Target = dynamic_cast<IUpdateable*>(item.get());
    slot->Drawing.Target = dynamic_cast<IDrawable*>(item.get());
    if (slot->Updating.Target != nullptr) slot->Updating.Refresh(stamps_);
    if (slot->Drawing.Target != nullptr) slot->Drawing.Refresh(stamps_);
    item->slots_.push_back(slot);
    slot->Owner = std::move(item);
    items_.insert(items_.begin() + at, slot->Component);
    slots_.insert(slots_.begin() + at, slot);
    ComponentAdded.Raise(this, GameComponentCollectionEventArgs(slot->Component));
}

std::shared_ptr<Vantage::Detail::ComponentSlot> GameComponentCollection::Detach(int index) {
    std::shared_ptr<Slot> slot = slots_[CheckedIndex("RemoveAt", index, getCountProperty())];
    items_.erase(items_.begin() + index);
    slots_.erase(slots_.begin() + index);
    slot->Collection = nullptr;
    return slot;
}

void GameComponentCollection::RemoveAt(int index) {
    const std::shared_ptr<Slot> slot = Detach(index);
    ComponentRemoved.Raise(this, GameComponentCollectionEventArgs(slot->Component));
}

bool GameComponentCollection::Remove(const IGameComponent* item) {
    const int index = IndexOf(item);
    if (index >= 0) RemoveAt(index);
    return index >= 0;
}

void GameComponentCollection::Clear() {
    const Slots removed = std::exchange(slots_, {});
    items_.clear();
    for (const auto& slot : removed) slot->Collection = nullptr;
    for (const auto& slot : removed)
        if (slot->Component != nullptr) ComponentRemoved.Raise(this, GameComponentCollectionEventArgs(slot->Component));
}

IGameComponent* GameComponentCollection::operator[](int index) const {
    return items_[CheckedIndex("operator[]", index, getCountProperty())];
}

int GameComponentCollection::IndexOf(const IGameComponent* item) const {
    // From the back, since members are destroyed in the reverse of the order in which they were added.
    return static_cast<int>(items_.rend() - std::find(items_.rbegin(), items_.rend(), item)) - 1;
}

template <class Role, class Action>
void GameComponentCollection::InOrder(Role role, Action action) {
    Slots turns = std::move(spare_);  // Borrowed for its memory, in a way that survives a nested pass.
    for (const auto& slot : slots_) {
        if (((*slot).*role).Target == nullptr) continue;
        ((*slot).*role).Refresh(stamps_);
        turns.push_back(slot);
    }
    const auto earlier = [role](const auto& a, const auto& b) { return ((*a).*role).Rank < ((*b).*role).Rank; };
    if (!std::is_sorted(turns.begin(), turns.end(), earlier)) std::sort(turns.begin(), turns.end(), earlier);
    for (const auto& slot : turns)
        if (slot->Component != nullptr) action(*((*slot).*role).Target);
    turns.clear();
    spare_ = std::move(turns);
}

void GameComponentCollection::UpdateAll(GameTime& gameTime) {
    InOrder(&Slot::Updating, [&gameTime](IUpdateable& component) {
        if (component.getEnabledProperty()) component.Update(gameTime);
    });
}

void GameComponentCollection::DrawAll(const GameTime& gameTime) {
    InOrder(&Slot::Drawing, [&gameTime](IDrawable& component) {
        if (component.getVisibleProperty()) component.Draw(gameTime);
    });
}

void GameComponentCollection::InitializeAll() {
    // In passes, because a component may add more as it is initialised.
    for (bool again = true; std::exchange(again, false);) {
        for (const auto& slot : Slots(slots_)) {
            if (slot->Collection == nullptr || std::exchange(slot->Initialized, true)) continue;
            slot->Component->Initialize();
            again = true;
        }
    }
}

void GameComponentCollection::DisposeAll() {
    for (const auto& slot : Slots(slots_))
        if (auto* disposable = dynamic_cast<System::IDisposable*>(slot->Component)) disposable->Dispose();
}
}  // namespace Microsoft::Xna::Framework
