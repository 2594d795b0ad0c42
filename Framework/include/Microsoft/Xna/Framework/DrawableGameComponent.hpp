#pragma once
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/GameComponent.hpp"
#include "Microsoft/Xna/Framework/IDrawable.hpp"

namespace Microsoft::Xna::Framework {
/// A part of a game that updates and draws itself. Add it to the game's components.
class DrawableGameComponent : public GameComponent, public IDrawable {
public:
    /// Does not add it to the game's components.
    explicit DrawableGameComponent(Game& game) : GameComponent(game) {}

    /// The game's device. Throws System::InvalidOperationException if there is none yet.
    [[nodiscard]] Graphics::GraphicsDevice& getGraphicsDeviceProperty() const;
    ///@{
    /// Whether Draw is called. True at first.
    [[nodiscard]] bool getVisibleProperty() const override { return visible_; }
    void setVisibleProperty(bool value);
    ///@}
    ///@{
    /// Lower numbers draw first, and so lie behind. 0 at first.
    [[nodiscard]] int getDrawOrderProperty() const override { return drawOrder_; }
    void setDrawOrderProperty(int value);
    ///@}

    /// Calls LoadContent, the first time that there is a device.
    void Initialize() override;
    void Draw(const GameTime&) override {}
    using GameComponent::Dispose;

protected:
    /// The place to load assets and make graphics resources.
    virtual void LoadContent() {}
    /// Called by Dispose, if LoadContent was.
    virtual void UnloadContent() {}
    void Dispose(bool disposing) override;
    ///@{
    /// Raise the event of that name.
    virtual void OnVisibleChanged(System::Object* sender, const System::EventArgs& args);
    virtual void OnDrawOrderChanged(System::Object* sender, const System::EventArgs& args);
    ///@}

private:
    int drawOrder_ = 0;
    bool visible_ = true, loaded_ = false;
};
}  // namespace Microsoft::Xna::Framework
