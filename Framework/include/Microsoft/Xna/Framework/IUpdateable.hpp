#pragma once
#include "Microsoft/Xna/Framework/GameTime.hpp"
#include "System/EventHandler.hpp"

namespace Microsoft::Xna::Framework {
/// A component that Game::Update calls.
class IUpdateable {
public:
    virtual ~IUpdateable() = default;

    /// Whether it is called.
    [[nodiscard]] virtual bool getEnabledProperty() const = 0;
    /// Lower numbers go first, and equal ones in the order in which they got the number.
    [[nodiscard]] virtual int getUpdateOrderProperty() const = 0;
    /// Does the component's share of the update.
    virtual void Update(GameTime& gameTime) = 0;

    System::EventHandler<System::EventArgs> EnabledChanged;      ///< Enabled has a new value.
    System::EventHandler<System::EventArgs> UpdateOrderChanged;  ///< UpdateOrder has a new value.
};
}  // namespace Microsoft::Xna::Framework
