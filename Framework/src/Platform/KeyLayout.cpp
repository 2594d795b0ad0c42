#include "Platform/KeyLayout.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <string_view>

#include "Platform/KeyTable.hpp"
#include "Platform/Sdl.hpp"

namespace Vantage::Platform {
namespace {
// What a US keyboard types, in the order of SDL's scancodes from A on. The # stands for a key that it lacks.
constexpr std::string_view UsCharacters = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";

constexpr KeyCode FirstPunctuationKey = 186, LastPunctuationKey = 226;
bool IsDigitKey(KeyCode key) { return key >= '0' && key <= '9'; }
bool IsPunctuationKey(KeyCode key) { return key >= FirstPunctuationKey && key <= LastPunctuationKey; }
bool IsTypingKey(KeyCode key) { return (key >= 'A' && key <= 'Z') || IsPunctuationKey(key); }
bool IsLatinLetter(std::int32_t symbol) { return symbol >= 'a' && symbol <= 'z'; }

std::int32_t UsSymbol(int scancode) {
    const auto index = static_cast<std::size_t>(scancode - SDL_SCANCODE_A);
    return index < UsCharacters.size() ? UsCharacters[index] : SDL_SCANCODE_TO_KEYCODE(scancode);
}

/// The key that gives this symbol on a US keyboard, or 0.
KeyCode KeyForSymbol(std::int32_t symbol) {
    if ((symbol & SDLK_SCANCODE_MASK) != 0) return KeyAtScancode(symbol & ~SDLK_SCANCODE_MASK);
    const auto found = std::find(UsCharacters.begin(), UsCharacters.end(), symbol == '+' ? '=' : symbol);
    return found == UsCharacters.end() ? 0
                                       : KeyAtScancode(SDL_SCANCODE_A + static_cast<int>(found - UsCharacters.begin()));
}
}  // namespace

KeyLayout::KeyLayout() {
    for (const KeyInfo& key : AllKeys())
        if (key.Scancode != 0) symbols_[key.Code] = UsSymbol(key.Scancode);
    std::iota(keys_.begin(), keys_.end(), KeyCode{0});
}

KeyLayout KeyLayout::Current() {
    KeyLayout layout;
    for (const KeyInfo& key : AllKeys())
        if (key.Scancode != 0)
            layout.symbols_[key.Code] = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.Scancode));
    layout.AssignKeys();
    return layout;
}

void KeyLayout::Learn(KeyCode position, std::int32_t symbol) {
    if (symbol == SDLK_UNKNOWN || symbol == symbols_[position]) return;
    symbols_[position] = symbol;
    AssignKeys();
}

void KeyLayout::AssignKeys() {
    const bool latin = std::any_of(symbols_.begin(), symbols_.end(), IsLatinLetter);
    std::bitset<256> placed, taken;
    const auto place = [&](KeyCode position, KeyCode key) {
        keys_[position] = key;
        placed[position] = taken[key] = true;
    };

    // Keys whose symbol names them, such as Z on AZERTY or a Caps Lock that the user made into Escape.
    for (const KeyInfo& at : AllKeys()) {
        const KeyCode named = KeyForSymbol(symbols_[at.Code]);
        if (!IsTypingKey(at.Code)) {
            place(at.Code, named == 0 || IsTypingKey(named) || IsDigitKey(at.Code) ? at.Code : named);
        } else if (latin && IsTypingKey(named) && !(IsPunctuationKey(named) && taken[named])) {
            place(at.Code, named);
        }
    }
    // The others, such as umlauts, go by their place if that name is free, and if not take one that is.
    for (const KeyInfo& at : AllKeys())
        if (!placed[at.Code] && !taken[at.Code]) place(at.Code, at.Code);
    for (const KeyInfo& at : AllKeys())
        for (const KeyInfo& spare : AllKeys())
            if (!placed[at.Code] && IsTypingKey(spare.Code) && !taken[spare.Code]) place(at.Code, spare.Code);
}

std::string KeyLayout::LabelAt(KeyCode position) const {
    if (IsDigitKey(position)) return {static_cast<char>(position)};
    return SDL_GetKeyName(symbols_[position]);
}
}  // namespace Vantage::Platform
