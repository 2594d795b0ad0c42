#include <algorithm>
#include <utility>

#include "Game/ComponentSlot.hpp"
#include "Microsoft/Xna/Framework/DrawableGameComponent.hpp"

namespace Microsoft::Xna::Framework {
void GameComponent::setEnabledProperty(bool value) {
    if (value != std::exchange(enabled_, value)) OnEnabledChanged(this, System::EventArgs::Empty);
}

void GameComponent::setUpdateOrderProperty(int value) {
    if (value != std::exchange(updateOrder_, value)) OnUpdateOrderChanged(this, System::EventArgs::Empty);
}

int GameComponent::CompareTo(const GameComponent& other) const {
    return updateOrder_ < other.updateOrder_ ? -1 : updateOrder_ > other.updateOrder_ ? 1 : 0;
}

void GameComponent::Dispose() {
    if (std::exchange(disposed_, true)) return;
    // Held to the end, in case a collection is the component's only owner.
    std::vector<std::shared_ptr<Vantage::Detail::ComponentSlot>> held(slots_.size());
    std::transform(slots_.begin(), slots_.end(), held.begin(), [](const auto& slot) { return slot.lock(); });
    Dispose(true);
    for (const auto& slot : held)
        if (slot && slot->Collection != nullptr) slot->Collection->Remove(slot->Component);
}

void GameComponent::Dispose(bool disposing) {
    if (disposing) Disposed.Raise(this, System::EventArgs::Empty);
}

void GameComponent::OnEnabledChanged(System::Object*, const System::EventArgs& args) {
    EnabledChanged.Raise(this, args);
}
void GameComponent::OnUpdateOrderChanged(System::Object*, const System::EventArgs& args) {
    UpdateOrderChanged.Raise(this, args);
}

Graphics::GraphicsDevice& DrawableGameComponent::getGraphicsDeviceProperty() const {
    return getGameProperty().getGraphicsDeviceProperty();
}

void DrawableGameComponent::setVisibleProperty(bool value) {
    if (value != std::exchange(visible_, value)) OnVisibleChanged(this, System::EventArgs::Empty);
}

void DrawableGameComponent::setDrawOrderProperty(int value) {
    if (value != std::exchange(drawOrder_, value)) OnDrawOrderChanged(this, System::EventArgs::Empty);
}

void DrawableGameComponent::Initialize() {
    if (getGameProperty().FindDevice() != nullptr && !std::exchange(loaded_, true)) LoadContent();
}

void DrawableGameComponent::Dispose(bool disposing) {
    if (disposing && std::exchange(loaded_, false)) UnloadContent();
    GameComponent::Dispose(disposing);
}

void DrawableGameComponent::OnVisibleChanged(System::Object*, const System::EventArgs& args) {
    VisibleChanged.Raise(this, args);
}
void DrawableGameComponent::OnDrawOrderChanged(System::Object*, const System::EventArgs& args) {
    DrawOrderChanged.Raise(this, args);
}
}  // namespace Microsoft::Xna::Framework
