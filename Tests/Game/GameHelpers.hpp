#pragma once
#include <string>

#include "Microsoft/Xna/Framework/DrawableGameComponent.hpp"
#include "Platform/Sdl.hpp"
#include "Platform/Window.hpp"
#include "Support/Catch.hpp"
#include "Support/TestDevice.hpp"
#include "Support/TestGame.hpp"
#include "System/ArgumentException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/Text.hpp"
#include "Vantage/GameOptions.hpp"

using namespace Microsoft::Xna::Framework;
using Tests::TestGame;

/// What the reference implementation did in the situation that starts with these words.
inline std::string Observed(const std::string& situation) {
    for (const auto& row : Tests::ReadTable(Tests::SourcePath("Tests/Reference/behaviour.tsv")))
        if (row[1].starts_with(situation)) return row[2];
    throw std::out_of_range(situation);
}

inline TimeSpan Milliseconds(double count) { return TimeSpan::FromMilliseconds(count); }

inline Point ViewportSize(const Game& game) {
    const auto& viewport = game.getGraphicsDeviceProperty().getViewportProperty();
    return {viewport.getWidthProperty(), viewport.getHeightProperty()};
}

inline void Prefer(GraphicsDeviceManager& graphics, Point size) {
    graphics.setPreferredBackBufferWidthProperty(size.X);
    graphics.setPreferredBackBufferHeightProperty(size.Y);
}

/// An event handler that needs neither argument.
template <class Action>
auto Handler(Action action) {
    return [action](System::Object*, const auto&) { action(); };
}

/// Tells the game's window something, as the system would.
inline void PushWindowEvent(const Game& game, SDL_WindowEventID what) {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.windowID = SDL_GetWindowID(
        Vantage::Platform::Window::FromHandle(game.getWindowProperty().getHandleProperty())->getNative());
    event.window.event = static_cast<Uint8>(what);
    SDL_PushEvent(&event);
}
