#include <sstream>

#include "Input/InputHelpers.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace {
/// One of SDL's virtual joysticks, plugged in while it exists.
class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = 15;
        description.userdata = this;
        description.Rumble = [](void* pad, Uint16 low, Uint16 high) {
            static_cast<VirtualPad*>(pad)->Motors = {low, high};
            return Tests::IsOnSdl3() ? 1 : 0;  // Success. SDL3 is handed this as a bool.
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick_ != nullptr);
    }
    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(device);
        SDL_JoystickClose(joystick_);
    }

    void Set(SDL_GameControllerButton button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
    void Set(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }

    Point Motors;

private:
    Vantage::Platform::Subsystem joysticks_{SDL_INIT_JOYSTICK};
    SDL_Joystick* joystick_;
};

/// Hides the pads of whoever runs the tests. Virtual ones have no vendor.
struct PadGame : InputGame {
    Tests::ScopedVariable Hidden{"SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"};
};

GamePadState StateOf(int player) { return GamePad::GetState(static_cast<PlayerIndex>(player - 1)); }

std::vector<float> NumbersIn(const std::string& text) {
    std::istringstream words(text);
    std::vector<float> numbers;
    for (float number = 0; words >> number;) numbers.push_back(number);
    return numbers;
}
}  // namespace

TEST_CASE("Dead zones and analogue buttons give the reference answers", "[GamePad]") {
    int rows = 0;
    for (const auto& row : Tests::ReadTable(Tests::SourcePath("Tests/Reference/math.tsv"))) {
        const bool buttons = row[0].starts_with("GamePadState::ButtonsDown");
        if (!buttons && !row[0].starts_with("DeadZone::")) continue;
        ++rows;
        INFO(row[0] << " " << row[1]);
        const std::vector<float> in = NumbersIn(row[1]);
        if (buttons) {
            const GamePadState state({in[0], in[1]}, {in[2], in[3]}, in[4], in[5]);
            unsigned down = 0;
            for (unsigned bit = 1; bit != 0; bit <<= 1) down |= state.IsButtonDown(static_cast<Buttons>(bit)) ? bit : 0;
            CHECK(std::to_string(down) == row[2]);
            continue;
        }
        const std::vector<const char*> axes = in.size() == 4 ? std::vector{"LeftX", "LeftY", "RightX", "RightY"}
                                                             : std::vector{"LeftTrigger", "RightTrigger"};
        std::string script;
        for (std::size_t i = 0; i < in.size(); ++i)
            script += Vantage::Join("axis Pad1.", axes[i], " ", std::clamp(in[i], -1.0f, 1.0f), "\n");
        const auto mode = row[1].ends_with("None")       ? GamePadDeadZone::None
                          : row[1].ends_with("Circular") ? GamePadDeadZone::Circular
                                                         : GamePadDeadZone::IndependentAxes;
        const GamePadState state =
            EachUpdate(script, [mode] { return GamePad::GetState(PlayerIndex::One, mode); }).at(0);
        const Vector2 left = state.getThumbSticksProperty().getLeftProperty();
        const Vector2 right = state.getThumbSticksProperty().getRightProperty();
        const GamePadTriggers triggers = state.getTriggersProperty();
        const auto got = in.size() == 4 ? std::vector{left.X, left.Y, right.X, right.Y}
                                        : std::vector{triggers.getLeftProperty(), triggers.getRightProperty()};
        for (std::size_t i = 0; i < got.size(); ++i) CHECK(got[i] == Approx(NumbersIn(row[2]).at(i)).margin(1e-4));
    }
    CHECK(rows == 44);
}

TEST_CASE("IsButtonDown needs all the buttons, and IsButtonUp any", "[GamePad]") {
    const GamePadState state({}, {}, 0, 0, Buttons::A | Buttons::DPadLeft);
    CHECK_FALSE(state.IsButtonDown(Buttons::A | Buttons::B));
    CHECK(state.IsButtonUp(Buttons::A | Buttons::B));
    CHECK(state.getButtonsProperty().getAProperty() == ButtonState::Pressed);
    CHECK(state.getDPadProperty().getLeftProperty() == ButtonState::Pressed);
    CHECK(state == GamePadState({}, {}, 0, 0, {Buttons::DPadLeft, Buttons::A}));
}

TEST_CASE("Having no pad is silent, and pads are not looked for until they are wanted", "[GamePad]") {
    PadGame game;
    game.Tick();
    CHECK(SDL_WasInit(SDL_INIT_JOYSTICK) == 0);
    CHECK(StateOf(4) == GamePadState());
    CHECK_FALSE(GamePad::SetVibration(PlayerIndex::Four, 1, 1));
    CHECK_FALSE(GamePad::GetCapabilities(PlayerIndex::Four).getHasAButtonProperty());
    CHECK_THROWS_AS(StateOf(5), System::ArgumentOutOfRangeException);
}

TEST_CASE("A pad reports its buttons, sticks and parts, and vibrates until the game ends", "[GamePad]") {
    PadGame game;
    VirtualPad pad;
    game.Tick();
    const GamePadCapabilities parts = GamePad::GetCapabilities(PlayerIndex::One);
    CHECK((parts.getIsConnectedProperty() && parts.getHasYButtonProperty() && parts.getHasRightTriggerProperty()));
    CHECK(parts.getHasLeftVibrationMotorProperty());
    CHECK(parts.getGamePadTypeProperty() == GamePadType::GamePad);

    const std::vector<Buttons> inSdlOrder = {Buttons::A,
                                             Buttons::B,
                                             Buttons::X,
                                             Buttons::Y,
                                             Buttons::Back,
                                             Buttons::BigButton,
                                             Buttons::Start,
                                             Buttons::LeftStick,
                                             Buttons::RightStick,
                                             Buttons::LeftShoulder,
                                             Buttons::RightShoulder,
                                             Buttons::DPadUp,
                                             Buttons::DPadDown,
                                             Buttons::DPadLeft,
                                             Buttons::DPadRight};
    for (std::size_t i = 0; i < inSdlOrder.size(); ++i) {
        pad.Set(static_cast<SDL_GameControllerButton>(i), true);
        game.Tick();
        CHECK(Vantage::WasPressed(inSdlOrder[i]));
    }

    const int packet = StateOf(1).getPacketNumberProperty();
    game.Tick();
    CHECK(StateOf(1).getPacketNumberProperty() == packet);
    pad.Set(SDL_CONTROLLER_AXIS_LEFTY, -32768);
    pad.Set(SDL_CONTROLLER_AXIS_LEFTX, 7000);
    pad.Set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    game.Tick();
    CHECK(StateOf(1).getPacketNumberProperty() != packet);
    CHECK(StateOf(1).getThumbSticksProperty().getLeftProperty() == Vector2(0, 1));
    CHECK(StateOf(1).getTriggersProperty().getRightProperty() == 1);

    CHECK(GamePad::SetVibration(PlayerIndex::One, 2, 0.5f));
    CHECK(pad.Motors == Point(65535, 32768));
    game.Dispose();
    CHECK(pad.Motors == Point());
}

TEST_CASE("Pads keep their players when another is unplugged", "[GamePad]") {
    PadGame game;
    std::array<std::optional<VirtualPad>, 3> pads;
    for (auto& pad : pads) pad.emplace();
    const auto connected = [&game] {
        game.Tick();
        std::string slots;
        for (int player = 1; player <= 4; ++player) slots += StateOf(player).getIsConnectedProperty() ? 'x' : '-';
        return slots;
    };
    CHECK(connected() == "xxx-");
    pads[1]->Set(SDL_CONTROLLER_BUTTON_B, true);
    pads[2]->Set(SDL_CONTROLLER_BUTTON_Y, true);
    CHECK(connected() == "xxx-");  // SDL's own report of them adds none.
    CHECK(StateOf(2).IsButtonDown(Buttons::B));

    pads[1].reset();
    CHECK(connected() == "x-x-");
    CHECK(StateOf(2) == GamePadState());
    CHECK(StateOf(3).IsButtonDown(Buttons::Y));

    pads[1].emplace();
    CHECK(connected() == "xxx-");
    CHECK(StateOf(2).IsButtonUp(Buttons::B));
    CHECK(StateOf(3).IsButtonDown(Buttons::Y));
}
