#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Microsoft/Xna/Framework/GameComponentCollection.hpp"
#include "Microsoft/Xna/Framework/GameServiceContainer.hpp"
#include "Microsoft/Xna/Framework/GameTime.hpp"
#include "Microsoft/Xna/Framework/GameWindow.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"
#include "System/IDisposable.hpp"
#include "System/Object.hpp"

namespace Microsoft::Xna::Framework {
class LaunchParameters;

/// Derive from this, give it a GraphicsDeviceManager, override Update and Draw, and call Run.
///
/// Any number of games can exist, but only one can be running. Use a game from one thread.
class Game : public System::Object, public System::IDisposable {
public:
    /// Opens nothing yet.
    Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    /// Calls no override and raises no event, since the derived game has already gone.
    ~Game() override;

    /// Makes the device, calls Initialize, and updates and draws until Exit. An exception from the game stops it and
    /// leaves Run. Throws System::InvalidOperationException if this game has run or another is running, and
    /// Graphics::NoSuitableGraphicsDeviceException if there is no usable OpenGL.
    void Run();
    ///@{
    /// For a program with its own loop: starts the game if need be, waits until a frame is due, and runs it. After Exit
    /// they raise Exiting once, and from then on do nothing.
    void RunOneFrame() { Tick(); }
    void Tick();
    ///@}
    /// Ends the game when the present Update or Draw returns.
    void Exit();
    /// Forgets the time that the game is behind by. Call it after something slow, such as loading a level.
    void ResetElapsedTime();
    /// Skips the next Draw.
    void SuppressDraw();
    /// Ends the game, and disposes its components, its content and its device.
    void Dispose() override;

    /// Throws System::InvalidOperationException until a GraphicsDeviceManager has made it, just before Initialize.
    [[nodiscard]] Graphics::GraphicsDevice& getGraphicsDeviceProperty() const;
    ///@{
    /// The game's content manager, whose root is "Content" at first. Null throws System::ArgumentNullException.
    [[nodiscard]] Content::ContentManager& getContentProperty() const { return *content_; }
    void setContentProperty(std::shared_ptr<Content::ContentManager> value);
    ///@}
    ///@{
    /// The parts of the game.
    [[nodiscard]] GameComponentCollection& getComponentsProperty() { return components_; }
    [[nodiscard]] const GameComponentCollection& getComponentsProperty() const { return components_; }
    [[nodiscard]] GameServiceContainer& getServicesProperty() { return services_; }
    [[nodiscard]] const GameServiceContainer& getServicesProperty() const { return services_; }
    [[nodiscard]] GameWindow& getWindowProperty() { return window_; }
    [[nodiscard]] const GameWindow& getWindowProperty() const { return window_; }
    ///@}
    /// The command line. Include LaunchParameters.hpp to use it.
    [[nodiscard]] LaunchParameters& getLaunchParametersProperty() const;

    /// Whether the game is running and its window has the focus.
    [[nodiscard]] bool getIsActiveProperty() const { return active_; }
    ///@{
    /// True, the default, makes every update one TargetElapsedTime long. False runs one update a frame, as long as the
    /// frame took.
    [[nodiscard]] bool getIsFixedTimeStepProperty() const { return fixedTimeStep_; }
    void setIsFixedTimeStepProperty(bool value) { fixedTimeStep_ = value; }
    ///@}
    ///@{
    /// The fixed step: 1/60 of a second at first. Throws System::ArgumentOutOfRangeException unless it is positive.
    [[nodiscard]] TimeSpan getTargetElapsedTimeProperty() const { return targetElapsedTime_; }
    void setTargetElapsedTimeProperty(TimeSpan value);
    ///@}
    ///@{
    /// How long each frame sleeps while the game is not active: 20 ms at first. Throws
    /// System::ArgumentOutOfRangeException if it is negative.
    [[nodiscard]] TimeSpan getInactiveSleepTimeProperty() const { return inactiveSleepTime_; }
    void setInactiveSleepTimeProperty(TimeSpan value);
    ///@}
    ///@{
    /// Whether the pointer shows over the window. False at first.
    [[nodiscard]] bool getIsMouseVisibleProperty() const { return mouseVisible_; }
    void setIsMouseVisibleProperty(bool value) { mouseVisible_ = value; }
    ///@}

    System::EventHandler<System::EventArgs> Activated;    ///< The game started, or regained the focus.
    System::EventHandler<System::EventArgs> Deactivated;  ///< It lost the focus.
    System::EventHandler<System::EventArgs> Exiting;      ///< Its last update is over.
    System::EventHandler<System::EventArgs> Disposed;     ///< Dispose has been called.

protected:
    /// Called once the device exists. The base initialises the components, then calls LoadContent.
    virtual void Initialize();
    /// The place to load assets and make graphics resources.
    virtual void LoadContent() {}
    /// Called once, as Run returns. If an exception ends the game, Dispose calls it.
    virtual void UnloadContent() {}
    /// Moves the game on. The base updates the components.
    virtual void Update(GameTime& gameTime);
    /// Draws a frame. The base draws the components.
    virtual void Draw(const GameTime& gameTime);
    /// False skips this frame's Draw and EndDraw.
    virtual bool BeginDraw();
    /// Shows the frame.
    virtual void EndDraw();
    /// Called by Run, after Initialize.
    virtual void BeginRun() {}
    /// Called by Run, after OnExiting.
    virtual void EndRun() {}
    /// Does the work of Dispose(), once.
    virtual void Dispose(bool disposing);
    ///@{
    /// Raise the event of that name.
    virtual void OnActivated(System::Object* sender, const System::EventArgs& args);
    virtual void OnDeactivated(System::Object* sender, const System::EventArgs& args);
    virtual void OnExiting(System::Object* sender, const System::EventArgs& args);
    ///@}
    /// Given the exception when there is no usable OpenGL. Return true after telling the user, and Run returns quietly.
    virtual bool ShowMissingRequirementMessage(const std::exception&) { return false; }

private:
    friend class DrawableGameComponent;
    friend class GraphicsDeviceManager;
    friend class Vantage::Detail::GameLoop;

    [[nodiscard]] Graphics::GraphicsDevice* FindDevice() const;

    // Destroyed from the bottom up, so each outlives those that use it.
    GameServiceContainer services_;
    GameWindow window_;
    std::shared_ptr<Vantage::Detail::GameLoop> loop_;
    std::unique_ptr<Graphics::GraphicsDevice> device_;
    std::shared_ptr<Content::ContentManager> content_;
    mutable std::unique_ptr<LaunchParameters> launchParameters_;
    GameComponentCollection components_;
    TimeSpan targetElapsedTime_ = TimeSpan::FromTicks(166'667);
    TimeSpan inactiveSleepTime_ = TimeSpan::FromTicks(200'000);
    bool active_ = false, fixedTimeStep_ = true, mouseVisible_ = false, disposed_ = false;
};
}  // namespace Microsoft::Xna::Framework
