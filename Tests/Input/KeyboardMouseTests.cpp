#include "Input/InputHelpers.hpp"
#include "System/Random.hpp"

static void PushKey(SDL_EventType type, SDL_Scancode place, SDL_Keycode symbol) {
    SDL_KeyboardEvent key{};
    key.keysym.scancode = place;
    key.keysym.sym = symbol;
    PushEvent(key, type);
}

TEST_CASE("Keyboard and mouse states are plain values", "[Input]") {
    const KeyboardState state{Keys::Z, Keys::A, Keys::LeftShift, Keys::Space, static_cast<Keys>(999)};
    CHECK(state.GetPressedKeys() == std::vector{Keys::Space, Keys::A, Keys::Z, Keys::LeftShift});
    CHECK(state[Keys::A] == KeyState::Down);
    CHECK(state.IsKeyUp(static_cast<Keys>(-1)));
    CHECK(state != KeyboardState());
    CHECK(Keyboard::GetState() == KeyboardState());

    constexpr auto up = ButtonState::Released, down = ButtonState::Pressed;
    CHECK(MouseState(10, 20, 120, down, up, down, up, up).ToString() == "{X:10 Y:20 Buttons:Left Right Wheel:120}");
}

TEST_CASE("A tap between two updates is down for exactly one, even in a frame of three", "[Input]") {
    const auto seen = EachUpdate("wait 1\ntap Space\ntap Mouse.Right\ntap Pad2.B\nframe 50.1", [] {
        return std::string{Keyboard::GetState().IsKeyDown(Keys::Space) ? 'K' : '-',
                           Mouse::GetState().getRightButtonProperty() == ButtonState::Pressed ? 'M' : '-',
                           GamePad::GetState(PlayerIndex::Two).IsButtonDown(Buttons::B) ? 'P' : '-'};
    });
    CHECK(seen == std::vector<std::string>{"---", "KMP", "---", "---"});
}

TEST_CASE("Quick clicks are seen where they happened", "[Input]") {
    const auto seen = EachUpdate("click 1 0\nwait 1\nclick 2 0\nwait 1\nclick 3 0\nmove 4 0\nwait 4", [] {
        return Vantage::WasPressed(Vantage::MouseButton::Left) ? Vantage::GetMousePosition().X
                                                               : -Vantage::GetMousePosition().X;
    });
    CHECK(seen == std::vector<float>{1, -1, 2, -2, 3, -4});
}

TEST_CASE("Two keys make an axis", "[Input]") {
    const auto axis = [] { return Vantage::GetKeyAxis(Keys::Left, Keys::Right); };
    CHECK(EachUpdate("press Left\nwait 1\npress Right\nwait 1\nrelease Left", axis) == std::vector<float>{-1, 0, 1});
}

TEST_CASE("WasPressed and WasReleased hold for one update", "[Input]") {
    const auto seen =
        EachUpdate("press A\npress Mouse.X1\naxis Pad1.RightTrigger 1\nwait 2\nblur\ndisconnect Pad1\nwait 2", [] {
            using namespace Vantage;
            return WasPressed(Keys::A) + WasPressed(MouseButton::X1) + WasPressed(Buttons::RightTrigger) -
                   WasReleased(Keys::A) - WasReleased(MouseButton::X1) - WasReleased(Buttons::RightTrigger);
        });
    CHECK(seen == std::vector{3, 0, -3, 0});
}

TEST_CASE("No tap is lost or made up, and mashing in a stall leaves no long lag", "[Input]") {
    System::Random random(7);
    std::string script;
    int taps = 0;
    for (int burst = 0; burst < 200; ++burst) {
        const int count = random.Next(5);
        for (int i = 0; i < count; ++i, ++taps) script += "tap Q\n";
        script += "wait " + std::to_string(2 * count + random.Next(3)) + "\n";
    }
    const auto pressed = [] { return static_cast<int>(Vantage::WasPressed(Keys::Q)); };
    const auto seen = EachUpdate(script, pressed);
    CHECK(std::count(seen.begin(), seen.end(), 1) == taps);

    script.clear();
    for (int i = 0; i < 100; ++i) script += "tap Q\n";
    CHECK(EachUpdate(script + "wait 10", pressed) == std::vector{1, 0, 1, 0, 1, 0, 1, 0, 0, 0});
}

TEST_CASE("On AZERTY the key labelled Z is Z, and is found at W's position", "[Input]") {
    InputGame game;
    game.Tick();
    PushKey(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z);
    game.Tick();
    CHECK(Keyboard::GetState() == KeyboardState{Keys::Z});
    CHECK(Vantage::GetKeyboardByPosition() == KeyboardState{Keys::W});
    CHECK(Vantage::GetKeyAt(Keys::W) == Keys::Z);
    CHECK(Vantage::GetKeyLabel(Keys::W) == "Z");
    PushKey(SDL_KEYUP, SDL_SCANCODE_W, SDLK_w);  // The layout changed while it was held.
    game.Tick();
    CHECK(Keyboard::GetState() == KeyboardState());
}

TEST_CASE("The wheel is a running total that adds up fractions and ignores focus", "[Input]") {
    if (Tests::SkipOnSdl3("drops the fraction from a wheel event that is pushed")) return;
    InputGame game;
    game.Tick();
    for (int i = 0; i < 4; ++i) {
        SDL_MouseWheelEvent wheel{};
        wheel.preciseY = 0.25f;
        PushEvent(wheel, SDL_MOUSEWHEEL);
        game.Tick();
        CHECK(Vantage::GetWheelDelta() == 0.25f);
    }
    CHECK(Mouse::GetState().getScrollWheelValueProperty() == 120);
    game.Dispose();
    const auto totals = EachUpdate("wheel -2\nwait 1\nblur\nwait 1\nfocus",
                                   [] { return Mouse::GetState().getScrollWheelValueProperty(); });
    CHECK(totals == std::vector{-240, -240, -240});
}

TEST_CASE("The mouse's delta counts the user's movement only", "[Input]") {
    InputGame game;
    const auto move = [&game](Point to, Point by) {
        SDL_MouseMotionEvent motion{};
        motion.x = to.X;
        motion.y = to.Y;
        motion.xrel = by.X;
        motion.yrel = by.Y;
        PushEvent(motion, SDL_MOUSEMOTION);
        game.Tick();
        return Vantage::GetMouseDelta();
    };
    game.Tick();
    CHECK(move({100, 100}, {}) == Point());
    CHECK(move({110, 95}, {}) == Point(10, -5));
    Mouse::SetPosition(400, 240);
    CHECK(Mouse::GetState().getXProperty() == 400);
    CHECK(move({400, 240}, {}) == Point());

    Vantage::SetRelativeMouse(true);
    CHECK(move({0, 0}, {-5000, 3}) == Point(-5000, 3));
    CHECK(Mouse::GetState().getXProperty() == 400);
    CHECK(Mouse::getWindowHandleProperty() == game.getWindowProperty().getHandleProperty());
}

TEST_CASE("Finished text arrives once, apart from what an input method is composing", "[Input]") {
    if (Tests::SkipOnSdl3("crashes when a text event is pushed")) return;
    InputGame game;
    const auto type = [](const char* text) {
        SDL_TextInputEvent input{};
        SDL_strlcpy(input.text, text, sizeof input.text);
        PushEvent(input, SDL_TEXTINPUT);
    };
    std::string line;
    game.OnUpdate = [&](const GameTime&) { Vantage::ApplyTypedText(line); };
    game.Tick();
    CHECK_FALSE(SDL_IsTextInputActive());  // So no input method takes the game's keys.

    Vantage::StartTextInput();
    SDL_StartTextInput();  // As a window would; without it SDL drops the events.
    SDL_TextEditingEvent editing{};
    SDL_strlcpy(editing.text, "´", sizeof editing.text);
    editing.start = 1;
    PushEvent(editing, SDL_TEXTEDITING);
    game.Tick();
    CHECK(Vantage::GetTextComposition().Text == "´");
    CHECK(Vantage::GetTextComposition().Cursor == 1);
    CHECK(line.empty());

    type("é");
    type("😀");
    game.Clock.Advance(TimeSpan::FromMilliseconds(60));
    game.Tick();
    CHECK(line == "é😀");
    CHECK(Vantage::GetTextComposition().Text.empty());

    PushKey(SDL_KEYDOWN, SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
    PushKey(SDL_KEYDOWN, SDL_SCANCODE_RETURN, SDLK_RETURN);
    game.Tick();
    CHECK(Vantage::GetTypedText() == "\b\n");
    CHECK(line == "é");

    Vantage::StopTextInput();
    type("x");
    game.Tick();
    CHECK(line == "é");
    SDL_StopTextInput();
}
