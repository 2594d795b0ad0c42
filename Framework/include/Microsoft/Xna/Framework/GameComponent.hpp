#pragma once
#include "Microsoft/Xna/Framework/IGameComponent.hpp"
#include "Microsoft/Xna/Framework/IUpdateable.hpp"
#include "System/IDisposable.hpp"
#include "System/Object.hpp"

namespace Microsoft::Xna::Framework {
class Game;

/// A part of a game that updates itself. Add it to the game's components.
class GameComponent : public System::Object, public IGameComponent, public IUpdateable, public System::IDisposable {
public:
    /// Does not add it to the game's components.
    explicit GameComponent(Game& game) : game_(&game) {}

    /// The game given to the constructor.
    [[nodiscard]] Game& getGameProperty() const { return *game_; }
    ///@{
    /// Whether Update is called. True at first.
    [[nodiscard]] bool getEnabledProperty() const override { return enabled_; }
    void setEnabledProperty(bool value);
    ///@}
    ///@{
    /// Lower numbers update first. 0 at first.
    [[nodiscard]] int getUpdateOrderProperty() const override { return updateOrder_; }
    void setUpdateOrderProperty(int value);
    ///@}
    /// Negative, zero or positive as this one's UpdateOrder is below, equal to or above the other's.
    [[nodiscard]] int CompareTo(const GameComponent& other) const;

    void Initialize() override {}
    void Update(GameTime&) override {}
    /// Takes the component out of the game, and raises Disposed.
    void Dispose() override;

    System::EventHandler<System::EventArgs> Disposed;  ///< Dispose has been called.

protected:
    /// Does the work of Dispose(), once.
    virtual void Dispose(bool disposing);
    ///@{
    /// Raise the event of that name.
    virtual void OnEnabledChanged(System::Object* sender, const System::EventArgs& args);
    virtual void OnUpdateOrderChanged(System::Object* sender, const System::EventArgs& args);
    ///@}

private:
    Game* game_;
    int updateOrder_ = 0;
    bool enabled_ = true, disposed_ = false;
};
}  // namespace Microsoft::Xna::Framework
