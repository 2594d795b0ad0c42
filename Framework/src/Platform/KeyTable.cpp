#include "Platform/KeyTable.hpp"

#include <algorithm>

#include "Platform/Sdl.hpp"

namespace Vantage::Platform {
namespace {
// clang-format off
constexpr KeyInfo KeyTable[] = {
    {"Back", 8, SDL_SCANCODE_BACKSPACE}, {"Tab", 9, SDL_SCANCODE_TAB}, {"Enter", 13, SDL_SCANCODE_RETURN},
    {"Pause", 19, SDL_SCANCODE_PAUSE}, {"CapsLock", 20, SDL_SCANCODE_CAPSLOCK},
    {"Kana", 21, SDL_SCANCODE_INTERNATIONAL2}, {"Kanji", 25, SDL_SCANCODE_LANG2}, {"Escape", 27, SDL_SCANCODE_ESCAPE},
    {"ImeConvert", 28, SDL_SCANCODE_INTERNATIONAL4}, {"ImeNoConvert", 29, SDL_SCANCODE_INTERNATIONAL5},
    {"Space", 32, SDL_SCANCODE_SPACE}, {"PageUp", 33, SDL_SCANCODE_PAGEUP}, {"PageDown", 34, SDL_SCANCODE_PAGEDOWN},
    {"End", 35, SDL_SCANCODE_END}, {"Home", 36, SDL_SCANCODE_HOME}, {"Left", 37, SDL_SCANCODE_LEFT},
    {"Up", 38, SDL_SCANCODE_UP}, {"Right", 39, SDL_SCANCODE_RIGHT}, {"Down", 40, SDL_SCANCODE_DOWN},
    {"Select", 41, SDL_SCANCODE_SELECT}, {"Print", 42}, {"Execute", 43, SDL_SCANCODE_EXECUTE},
    {"PrintScreen", 44, SDL_SCANCODE_PRINTSCREEN}, {"Insert", 45, SDL_SCANCODE_INSERT},
    {"Delete", 46, SDL_SCANCODE_DELETE}, {"Help", 47, SDL_SCANCODE_HELP}, {"D0", 48, SDL_SCANCODE_0},
    {"D1", 49, SDL_SCANCODE_1}, {"D2", 50, SDL_SCANCODE_2}, {"D3", 51, SDL_SCANCODE_3}, {"D4", 52, SDL_SCANCODE_4},
    {"D5", 53, SDL_SCANCODE_5}, {"D6", 54, SDL_SCANCODE_6}, {"D7", 55, SDL_SCANCODE_7}, {"D8", 56, SDL_SCANCODE_8},
    {"D9", 57, SDL_SCANCODE_9}, {"A", 65, SDL_SCANCODE_A}, {"B", 66, SDL_SCANCODE_B}, {"C", 67, SDL_SCANCODE_C},
    {"D", 68, SDL_SCANCODE_D}, {"E", 69, SDL_SCANCODE_E}, {"F", 70, SDL_SCANCODE_F}, {"G", 71, SDL_SCANCODE_G},
    {"H", 72, SDL_SCANCODE_H}, {"I", 73, SDL_SCANCODE_I}, {"J", 74, SDL_SCANCODE_J}, {"K", 75, SDL_SCANCODE_K},
    {"L", 76, SDL_SCANCODE_L}, {"M", 77, SDL_SCANCODE_M}, {"N", 78, SDL_SCANCODE_N}, {"O", 79, SDL_SCANCODE_O},
    {"P", 80, SDL_SCANCODE_P}, {"Q", 81, SDL_SCANCODE_Q}, {"R", 82, SDL_SCANCODE_R}, {"S", 83, SDL_SCANCODE_S},
    {"T", 84, SDL_SCANCODE_T}, {"U", 85, SDL_SCANCODE_U}, {"V", 86, SDL_SCANCODE_V}, {"W", 87, SDL_SCANCODE_W},
    {"X", 88, SDL_SCANCODE_X}, {"Y", 89, SDL_SCANCODE_Y}, {"Z", 90, SDL_SCANCODE_Z},
    {"LeftWindows", 91, SDL_SCANCODE_LGUI}, {"RightWindows", 92, SDL_SCANCODE_RGUI},
    {"Apps", 93, SDL_SCANCODE_APPLICATION}, {"Sleep", 95, SDL_SCANCODE_SLEEP}, {"NumPad0", 96, SDL_SCANCODE_KP_0},
    {"NumPad1", 97, SDL_SCANCODE_KP_1}, {"NumPad2", 98, SDL_SCANCODE_KP_2}, {"NumPad3", 99, SDL_SCANCODE_KP_3},
    {"NumPad4", 100, SDL_SCANCODE_KP_4}, {"NumPad5", 101, SDL_SCANCODE_KP_5}, {"NumPad6", 102, SDL_SCANCODE_KP_6},
    {"NumPad7", 103, SDL_SCANCODE_KP_7}, {"NumPad8", 104, SDL_SCANCODE_KP_8}, {"NumPad9", 105, SDL_SCANCODE_KP_9},
    {"Multiply", 106, SDL_SCANCODE_KP_MULTIPLY}, {"Add", 107, SDL_SCANCODE_KP_PLUS},
    {"Separator", 108, SDL_SCANCODE_KP_COMMA}, {"Subtract", 109, SDL_SCANCODE_KP_MINUS},
    {"Decimal", 110, SDL_SCANCODE_KP_PERIOD}, {"Divide", 111, SDL_SCANCODE_KP_DIVIDE}, {"F1", 112, SDL_SCANCODE_F1},
    {"F2", 113, SDL_SCANCODE_F2}, {"F3", 114, SDL_SCANCODE_F3}, {"F4", 115, SDL_SCANCODE_F4},
    {"F5", 116, SDL_SCANCODE_F5}, {"F6", 117, SDL_SCANCODE_F6}, {"F7", 118, SDL_SCANCODE_F7},
    {"F8", 119, SDL_SCANCODE_F8}, {"F9", 120, SDL_SCANCODE_F9}, {"F10", 121, SDL_SCANCODE_F10},
    {"F11", 122, SDL_SCANCODE_F11}, {"F12", 123, SDL_SCANCODE_F12}, {"F13", 124, SDL_SCANCODE_F13},
    {"F14", 125, SDL_SCANCODE_F14}, {"F15", 126, SDL_SCANCODE_F15}, {"F16", 127, SDL_SCANCODE_F16},
    {"F17", 128, SDL_SCANCODE_F17}, {"F18", 129, SDL_SCANCODE_F18}, {"F19", 130, SDL_SCANCODE_F19},
    {"F20", 131, SDL_SCANCODE_F20}, {"F21", 132, SDL_SCANCODE_F21}, {"F22", 133, SDL_SCANCODE_F22},
    {"F23", 134, SDL_SCANCODE_F23}, {"F24", 135, SDL_SCANCODE_F24}, {"NumLock", 144, SDL_SCANCODE_NUMLOCKCLEAR},
    {"Scroll", 145, SDL_SCANCODE_SCROLLLOCK}, {"LeftShift", 160, SDL_SCANCODE_LSHIFT},
    {"RightShift", 161, SDL_SCANCODE_RSHIFT}, {"LeftControl", 162, SDL_SCANCODE_LCTRL},
    {"RightControl", 163, SDL_SCANCODE_RCTRL}, {"LeftAlt", 164, SDL_SCANCODE_LALT},
    {"RightAlt", 165, SDL_SCANCODE_RALT}, {"BrowserBack", 166, SDL_SCANCODE_AC_BACK},
    {"BrowserForward", 167, SDL_SCANCODE_AC_FORWARD}, {"BrowserRefresh", 168, SDL_SCANCODE_AC_REFRESH},
    {"BrowserStop", 169, SDL_SCANCODE_AC_STOP}, {"BrowserSearch", 170, SDL_SCANCODE_AC_SEARCH},
    {"BrowserFavorites", 171, SDL_SCANCODE_AC_BOOKMARKS}, {"BrowserHome", 172, SDL_SCANCODE_AC_HOME},
    {"VolumeMute", 173, SDL_SCANCODE_MUTE}, {"VolumeDown", 174, SDL_SCANCODE_VOLUMEDOWN},
    {"VolumeUp", 175, SDL_SCANCODE_VOLUMEUP}, {"MediaNextTrack", 176, SDL_SCANCODE_AUDIONEXT},
    {"MediaPreviousTrack", 177, SDL_SCANCODE_AUDIOPREV}, {"MediaStop", 178, SDL_SCANCODE_AUDIOSTOP},
    {"MediaPlayPause", 179, SDL_SCANCODE_AUDIOPLAY}, {"LaunchMail", 180, SDL_SCANCODE_MAIL},
    {"SelectMedia", 181, SDL_SCANCODE_MEDIASELECT}, {"LaunchApplication1", 182, SDL_SCANCODE_APP1},
    {"LaunchApplication2", 183, SDL_SCANCODE_APP2}, {"OemSemicolon", 186, SDL_SCANCODE_SEMICOLON},
    {"OemPlus", 187, SDL_SCANCODE_EQUALS}, {"OemComma", 188, SDL_SCANCODE_COMMA}, {"OemMinus", 189, SDL_SCANCODE_MINUS},
    {"OemPeriod", 190, SDL_SCANCODE_PERIOD}, {"OemQuestion", 191, SDL_SCANCODE_SLASH},
    {"OemTilde", 192, SDL_SCANCODE_GRAVE}, {"ChatPadGreen", 202}, {"ChatPadOrange", 203},
    {"OemOpenBrackets", 219, SDL_SCANCODE_LEFTBRACKET}, {"OemPipe", 220, SDL_SCANCODE_BACKSLASH},
    {"OemCloseBrackets", 221, SDL_SCANCODE_RIGHTBRACKET}, {"OemQuotes", 222, SDL_SCANCODE_APOSTROPHE},
    {"Oem8", 223, SDL_SCANCODE_INTERNATIONAL1}, {"OemBackslash", 226, SDL_SCANCODE_NONUSBACKSLASH}, {"ProcessKey", 229},
    {"OemCopy", 242}, {"OemAuto", 243}, {"OemEnlW", 244}, {"Attn", 246}, {"Crsel", 247, SDL_SCANCODE_CRSEL},
    {"Exsel", 248, SDL_SCANCODE_EXSEL}, {"EraseEof", 249}, {"Play", 250}, {"Zoom", 251}, {"Pa1", 253},
    {"OemClear", 254, SDL_SCANCODE_CLEAR},
};
// clang-format on

template <class Match>
const KeyInfo* FindKeyIf(Match match) {
    const KeyInfo* found = std::find_if(std::begin(KeyTable), std::end(KeyTable), match);
    return found != std::end(KeyTable) ? found : nullptr;
}
}  // namespace

std::span<const KeyInfo> AllKeys() { return KeyTable; }

const KeyInfo* FindKey(KeyCode code) {
    return FindKeyIf([code](const KeyInfo& key) { return key.Code == code; });
}

KeyCode KeyAtScancode(int scancode) {
    switch (scancode) {
        case SDL_SCANCODE_UNKNOWN: return 0;
        case SDL_SCANCODE_KP_ENTER: return KeyAtScancode(SDL_SCANCODE_RETURN);
        case SDL_SCANCODE_NONUSHASH: return KeyAtScancode(SDL_SCANCODE_BACKSLASH);
        case SDL_SCANCODE_AUDIOMUTE: return KeyAtScancode(SDL_SCANCODE_MUTE);
        default: break;
    }
    const KeyInfo* found = FindKeyIf([scancode](const KeyInfo& key) { return key.Scancode == scancode; });
    return found != nullptr ? found->Code : 0;
}
}  // namespace Vantage::Platform
