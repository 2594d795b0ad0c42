#include "Formats/Maps/MapColor.hpp"

#include <charconv>
#include <cstdint>

namespace Vantage::Formats {
std::optional<Xna::Color> ParseMapColor(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8) return std::nullopt;
    std::uint32_t bits = 0;
    const char* last = text.data() + text.size();
    if (std::from_chars(text.data(), last, bits, 16).ptr != last) return std::nullopt;
    const auto channel = [bits](int shift) { return static_cast<int>(bits >> shift & 0xFF); };
    return Xna::Color::FromNonPremultiplied(channel(16), channel(8), channel(0), text.size() == 8 ? channel(24) : 255);
}
}  // namespace Vantage::Formats
