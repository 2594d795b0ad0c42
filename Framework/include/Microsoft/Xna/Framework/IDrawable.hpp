#pragma once
#include "Microsoft/Xna/Framework/GameTime.hpp"
#include "System/EventHandler.hpp"

namespace Microsoft::Xna::Framework {
/// A component that Game::Draw calls.
class IDrawable {
public:
    virtual ~IDrawable() = default;

    /// Whether it is called.
    [[nodiscard]] virtual bool getVisibleProperty() const = 0;
    /// Lower numbers go first, and equal ones in the order in which they got the number.
    [[nodiscard]] virtual int getDrawOrderProperty() const = 0;
    /// Does the component's share of the draw.
    virtual void Draw(const GameTime& gameTime) = 0;

    System::EventHandler<System::EventArgs> VisibleChanged;    ///< Visible has a new value.
    System::EventHandler<System::EventArgs> DrawOrderChanged;  ///< DrawOrder has a new value.
};
}  // namespace Microsoft::Xna::Framework
