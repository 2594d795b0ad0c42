#pragma once
#include <type_traits>
#include <vector>

#include "Microsoft/Xna/Framework/Input/GamePad.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchPanel.hpp"
#include "Platform/Sdl.hpp"
#include "Platform/Window.hpp"
#include "Support/Catch.hpp"
#include "Support/Sdl3.hpp"
#include "Support/TestGame.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/TextInput.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Input;
using namespace Microsoft::Xna::Framework::Input::Touch;

/// A game with no device, which input does not need.
struct InputGame : Tests::TestGame {
    InputGame() {
        static const auto keepsVideoRunning = Vantage::Platform::Window::CreateHidden({1, 1});
        Graphics.Dispose();
    }
};

/// Plays a script, and gives what the function returned in each update.
template <class Read>
auto EachUpdate(const std::string& script, Read read) {
    std::vector<std::invoke_result_t<Read>> results;
    InputGame game;
    game.OnUpdate = [&](const GameTime&) { results.push_back(read()); };
    game.Play(script);
    return results;
}

/// Puts an event in SDL's queue, as the system would.
template <class Part>
void PushEvent(Part part, SDL_EventType type) {
    SDL_Event event{};
    part.type = type;
    SDL_memcpy(&event, &part, sizeof part);
    REQUIRE(SDL_PushEvent(&event) == 1);
}
