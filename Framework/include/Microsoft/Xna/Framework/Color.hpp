#pragma once
#include <cstdint>
#include <string>

#include "Microsoft/Xna/Framework/Vector3.hpp"
#include "Microsoft/Xna/Framework/Vector4.hpp"

namespace Microsoft::Xna::Framework {
/// Red, green, blue and alpha, a byte each and in that order in memory. Drawing expects premultiplied alpha, so
/// half-transparent white is `Color::White * 0.5f`.
struct Color {
    ///@{
    /// The web's named colours, all opaque, and Transparent, which is all zeros.
    static const Color Transparent, AliceBlue, AntiqueWhite, Aqua, Aquamarine, Azure, Beige, Bisque, Black,
        BlanchedAlmond, Blue, BlueViolet, Brown, BurlyWood, CadetBlue, Chartreuse, Chocolate, Coral, CornflowerBlue,
        Cornsilk, Crimson, Cyan, DarkBlue, DarkCyan, DarkGoldenrod, DarkGray, DarkGreen, DarkKhaki, DarkMagenta,
        DarkOliveGreen, DarkOrange, DarkOrchid, DarkRed, DarkSalmon, DarkSeaGreen, DarkSlateBlue, DarkSlateGray,
        DarkTurquoise, DarkViolet, DeepPink, DeepSkyBlue, DimGray, DodgerBlue, Firebrick, FloralWhite, ForestGreen,
        Fuchsia, Gainsboro, GhostWhite, Gold, Goldenrod, Gray, Green, GreenYellow, Honeydew, HotPink, IndianRed, Indigo,
        Ivory, Khaki, Lavender, LavenderBlush, LawnGreen, LemonChiffon, LightBlue, LightCoral, LightCyan,
        LightGoldenrodYellow, LightGray, LightGreen, LightPink, LightSalmon, LightSeaGreen, LightSkyBlue,
        LightSlateGray, LightSteelBlue, LightYellow, Lime, LimeGreen, Linen, Magenta, Maroon, MediumAquamarine,
        MediumBlue, MediumOrchid, MediumPurple, MediumSeaGreen, MediumSlateBlue, MediumSpringGreen, MediumTurquoise,
        MediumVioletRed, MidnightBlue, MintCream, MistyRose, Moccasin, NavajoWhite, Navy, OldLace, Olive, OliveDrab,
        Orange, OrangeRed, Orchid, PaleGoldenrod, PaleGreen, PaleTurquoise, PaleVioletRed, PapayaWhip, PeachPuff, Peru,
        Pink, Plum, PowderBlue, Purple, Red, RosyBrown, RoyalBlue, SaddleBrown, Salmon, SandyBrown, SeaGreen, SeaShell,
        Sienna, Silver, SkyBlue, SlateBlue, SlateGray, Snow, SpringGreen, SteelBlue, Tan, Teal, Thistle, Tomato,
        Turquoise, Violet, Wheat, White, WhiteSmoke, Yellow, YellowGreen;
    ///@}

    /// Transparent black.
    constexpr Color() = default;
    /// Channels are clamped to 0..255.
    constexpr Color(int r, int g, int b, int alpha = 255)
        : r_(Saturate(r)), g_(Saturate(g)), b_(Saturate(b)), a_(Saturate(alpha)) {}
    ///@{
    /// Channels are clamped to 0..1 and rounded to the nearest byte: 0.5 gives 128, and NaN gives 0.
    constexpr Color(float r, float g, float b, float alpha = 1)
        : r_(Round(r * 255)), g_(Round(g * 255)), b_(Round(b * 255)), a_(Round(alpha * 255)) {}
    constexpr explicit Color(Vector3 color) : Color(color.X, color.Y, color.Z) {}
    constexpr explicit Color(Vector4 color) : Color(color.X, color.Y, color.Z, color.W) {}
    ///@}
    ///@{
    /// Multiplies red, green and blue by alpha.
    static constexpr Color FromNonPremultiplied(Vector4 color) {
        return {color.X * color.W, color.Y * color.W, color.Z * color.W, color.W};
    }
    static constexpr Color FromNonPremultiplied(int r, int g, int b, int a) {
        const std::int64_t alpha = a;
        return {Saturate(r * alpha / 255), Saturate(g * alpha / 255), Saturate(b * alpha / 255), a};
    }
    ///@}

    ///@{
    /// One channel.
    constexpr std::uint8_t getRProperty() const { return r_; }
    constexpr std::uint8_t getGProperty() const { return g_; }
    constexpr std::uint8_t getBProperty() const { return b_; }
    constexpr std::uint8_t getAProperty() const { return a_; }
    constexpr void setRProperty(std::uint8_t value) { r_ = value; }
    constexpr void setGProperty(std::uint8_t value) { g_ = value; }
    constexpr void setBProperty(std::uint8_t value) { b_ = value; }
    constexpr void setAProperty(std::uint8_t value) { a_ = value; }
    ///@}
    ///@{
    /// All four channels as 0xAABBGGRR.
    constexpr std::uint32_t getPackedValueProperty() const {
        return std::uint32_t{r_} | std::uint32_t{g_} << 8 | std::uint32_t{b_} << 16 | std::uint32_t{a_} << 24;
    }
    constexpr void setPackedValueProperty(std::uint32_t value) {
        r_ = static_cast<std::uint8_t>(value);
        g_ = static_cast<std::uint8_t>(value >> 8);
        b_ = static_cast<std::uint8_t>(value >> 16);
        a_ = static_cast<std::uint8_t>(value >> 24);
    }
    ///@}
    ///@{
    /// Channels from 0 to 1.
    constexpr Vector3 ToVector3() const { return {Float(r_) / 255, Float(g_) / 255, Float(b_) / 255}; }
    constexpr Vector4 ToVector4() const { return {ToVector3(), Float(a_) / 255}; }
    ///@}

    /// Blends all four channels, rounding down. The amount is clamped to 0..1.
    static constexpr Color Lerp(Color from, Color to, float amount) {
        return Truncate(Vector4::Lerp(from.Channels(), to.Channels(), MathHelper::Clamp(amount, 0.0f, 1.0f)));
    }
    ///@{
    /// Scales all four channels, rounding down: the way to fade a colour.
    static constexpr Color Multiply(Color color, float scale) { return Truncate(color.Channels() * scale); }
    friend constexpr Color operator*(Color color, float scale) { return Multiply(color, scale); }
    friend constexpr Color operator*(float scale, Color color) { return Multiply(color, scale); }
    constexpr Color& operator*=(float scale) { return *this = Multiply(*this, scale); }
    ///@}

    ///@{
    /// Compares all four channels.
    friend constexpr bool operator==(Color a, Color b) {
        return a.getPackedValueProperty() == b.getPackedValueProperty();
    }
    constexpr bool Equals(Color other) const { return *this == other; }
    ///@}
    /// The packed value.
    constexpr int GetHashCode() const { return static_cast<int>(getPackedValueProperty()); }
    /// `{R:255 G:128 B:0 A:255}`
    std::string ToString() const;

private:
    template <class Number>
    static constexpr std::uint8_t Saturate(Number value) {
        return static_cast<std::uint8_t>(value > 0 ? (value < 255 ? value : 255) : 0);
    }
    // Ties go to the even byte, as in .NET.
    static constexpr std::uint8_t Round(float value) {
        const int below = Saturate(value);
        const float rest = value - Float(below);
        return Saturate(below + (below % 2 == 0 ? rest > 0.5f : rest >= 0.5f));
    }
    static constexpr Color Truncate(Vector4 c) { return {Saturate(c.X), Saturate(c.Y), Saturate(c.Z), Saturate(c.W)}; }
    static constexpr float Float(int channel) { return static_cast<float>(channel); }
    constexpr Vector4 Channels() const { return {Float(r_), Float(g_), Float(b_), Float(a_)}; }

    std::uint8_t r_ = 0, g_ = 0, b_ = 0, a_ = 0;
};

inline constexpr Color Color::Transparent{};
inline constexpr Color Color::AliceBlue{240, 248, 255};
inline constexpr Color Color::AntiqueWhite{250, 235, 215};
inline constexpr Color Color::Aqua{0, 255, 255};
inline constexpr Color Color::Aquamarine{127, 255, 212};
inline constexpr Color Color::Azure{240, 255, 255};
inline constexpr Color Color::Beige{245, 245, 220};
inline constexpr Color Color::Bisque{255, 228, 196};
inline constexpr Color Color::Black{0, 0, 0};
inline constexpr Color Color::BlanchedAlmond{255, 235, 205};
inline constexpr Color Color::Blue{0, 0, 255};
inline constexpr Color Color::BlueViolet{138, 43, 226};
inline constexpr Color Color::Brown{165, 42, 42};
inline constexpr Color Color::BurlyWood{222, 184, 135};
inline constexpr Color Color::CadetBlue{95, 158, 160};
inline constexpr Color Color::Chartreuse{127, 255, 0};
inline constexpr Color Color::Chocolate{210, 105, 30};
inline constexpr Color Color::Coral{255, 127, 80};
inline constexpr Color Color::CornflowerBlue{100, 149, 237};
inline constexpr Color Color::Cornsilk{255, 248, 220};
inline constexpr Color Color::Crimson{220, 20, 60};
inline constexpr Color Color::Cyan{0, 255, 255};
inline constexpr Color Color::DarkBlue{0, 0, 139};
inline constexpr Color Color::DarkCyan{0, 139, 139};
inline constexpr Color Color::DarkGoldenrod{184, 134, 11};
inline constexpr Color Color::DarkGray{169, 169, 169};
inline constexpr Color Color::DarkGreen{0, 100, 0};
inline constexpr Color Color::DarkKhaki{189, 183, 107};
inline constexpr Color Color::DarkMagenta{139, 0, 139};
inline constexpr Color Color::DarkOliveGreen{85, 107, 47};
inline constexpr Color Color::DarkOrange{255, 140, 0};
inline constexpr Color Color::DarkOrchid{153, 50, 204};
inline constexpr Color Color::DarkRed{139, 0, 0};
inline constexpr Color Color::DarkSalmon{233, 150, 122};
inline constexpr Color Color::DarkSeaGreen{143, 188, 139};
inline constexpr Color Color::DarkSlateBlue{72, 61, 139};
inline constexpr Color Color::DarkSlateGray{47, 79, 79};
inline constexpr Color Color::DarkTurquoise{0, 206, 209};
inline constexpr Color Color::DarkViolet{148, 0, 211};
inline constexpr Color Color::DeepPink{255, 20, 147};
inline constexpr Color Color::DeepSkyBlue{0, 191, 255};
inline constexpr Color Color::DimGray{105, 105, 105};
inline constexpr Color Color::DodgerBlue{30, 144, 255};
inline constexpr Color Color::Firebrick{178, 34, 34};
inline constexpr Color Color::FloralWhite{255, 250, 240};
inline constexpr Color Color::ForestGreen{34, 139, 34};
inline constexpr Color Color::Fuchsia{255, 0, 255};
inline constexpr Color Color::Gainsboro{220, 220, 220};
inline constexpr Color Color::GhostWhite{248, 248, 255};
inline constexpr Color Color::Gold{255, 215, 0};
inline constexpr Color Color::Goldenrod{218, 165, 32};
inline constexpr Color Color::Gray{128, 128, 128};
inline constexpr Color Color::Green{0, 128, 0};
inline constexpr Color Color::GreenYellow{173, 255, 47};
inline constexpr Color Color::Honeydew{240, 255, 240};
inline constexpr Color Color::HotPink{255, 105, 180};
inline constexpr Color Color::IndianRed{205, 92, 92};
inline constexpr Color Color::Indigo{75, 0, 130};
inline constexpr Color Color::Ivory{255, 255, 240};
inline constexpr Color Color::Khaki{240, 230, 140};
inline constexpr Color Color::Lavender{230, 230, 250};
inline constexpr Color Color::LavenderBlush{255, 240, 245};
inline constexpr Color Color::LawnGreen{124, 252, 0};
inline constexpr Color Color::LemonChiffon{255, 250, 205};
inline constexpr Color Color::LightBlue{173, 216, 230};
inline constexpr Color Color::LightCoral{240, 128, 128};
inline constexpr Color Color::LightCyan{224, 255, 255};
inline constexpr Color Color::LightGoldenrodYellow{250, 250, 210};
inline constexpr Color Color::LightGray{211, 211, 211};
inline constexpr Color Color::LightGreen{144, 238, 144};
inline constexpr Color Color::LightPink{255, 182, 193};
inline constexpr Color Color::LightSalmon{255, 160, 122};
inline constexpr Color Color::LightSeaGreen{32, 178, 170};
inline constexpr Color Color::LightSkyBlue{135, 206, 250};
inline constexpr Color Color::LightSlateGray{119, 136, 153};
inline constexpr Color Color::LightSteelBlue{176, 196, 222};
inline constexpr Color Color::LightYellow{255, 255, 224};
inline constexpr Color Color::Lime{0, 255, 0};
inline constexpr Color Color::LimeGreen{50, 205, 50};
inline constexpr Color Color::Linen{250, 240, 230};
inline constexpr Color Color::Magenta{255, 0, 255};
inline constexpr Color Color::Maroon{128, 0, 0};
inline constexpr Color Color::MediumAquamarine{102, 205, 170};
inline constexpr Color Color::MediumBlue{0, 0, 205};
inline constexpr Color Color::MediumOrchid{186, 85, 211};
inline constexpr Color Color::MediumPurple{147, 112, 219};
inline constexpr Color Color::MediumSeaGreen{60, 179, 113};
inline constexpr Color Color::MediumSlateBlue{123, 104, 238};
inline constexpr Color Color::MediumSpringGreen{0, 250, 154};
inline constexpr Color Color::MediumTurquoise{72, 209, 204};
inline constexpr Color Color::MediumVioletRed{199, 21, 133};
inline constexpr Color Color::MidnightBlue{25, 25, 112};
inline constexpr Color Color::MintCream{245, 255, 250};
inline constexpr Color Color::MistyRose{255, 228, 225};
inline constexpr Color Color::Moccasin{255, 228, 181};
inline constexpr Color Color::NavajoWhite{255, 222, 173};
inline constexpr Color Color::Navy{0, 0, 128};
inline constexpr Color Color::OldLace{253, 245, 230};
inline constexpr Color Color::Olive{128, 128, 0};
inline constexpr Color Color::OliveDrab{107, 142, 35};
inline constexpr Color Color::Orange{255, 165, 0};
inline constexpr Color Color::OrangeRed{255, 69, 0};
inline constexpr Color Color::Orchid{218, 112, 214};
inline constexpr Color Color::PaleGoldenrod{238, 232, 170};
inline constexpr Color Color::PaleGreen{152, 251, 152};
inline constexpr Color Color::PaleTurquoise{175, 238, 238};
inline constexpr Color Color::PaleVioletRed{219, 112, 147};
inline constexpr Color Color::PapayaWhip{255, 239, 213};
inline constexpr Color Color::PeachPuff{255, 218, 185};
inline constexpr Color Color::Peru{205, 133, 63};
inline constexpr Color Color::Pink{255, 192, 203};
inline constexpr Color Color::Plum{221, 160, 221};
inline constexpr Color Color::PowderBlue{176, 224, 230};
inline constexpr Color Color::Purple{128, 0, 128};
inline constexpr Color Color::Red{255, 0, 0};
inline constexpr Color Color::RosyBrown{188, 143, 143};
inline constexpr Color Color::RoyalBlue{65, 105, 225};
inline constexpr Color Color::SaddleBrown{139, 69, 19};
inline constexpr Color Color::Salmon{250, 128, 114};
inline constexpr Color Color::SandyBrown{244, 164, 96};
inline constexpr Color Color::SeaGreen{46, 139, 87};
inline constexpr Color Color::SeaShell{255, 245, 238};
inline constexpr Color Color::Sienna{160, 82, 45};
inline constexpr Color Color::Silver{192, 192, 192};
inline constexpr Color Color::SkyBlue{135, 206, 235};
inline constexpr Color Color::SlateBlue{106, 90, 205};
inline constexpr Color Color::SlateGray{112, 128, 144};
inline constexpr Color Color::Snow{255, 250, 250};
inline constexpr Color Color::SpringGreen{0, 255, 127};
inline constexpr Color Color::SteelBlue{70, 130, 180};
inline constexpr Color Color::Tan{210, 180, 140};
inline constexpr Color Color::Teal{0, 128, 128};
inline constexpr Color Color::Thistle{216, 191, 216};
inline constexpr Color Color::Tomato{255, 99, 71};
inline constexpr Color Color::Turquoise{64, 224, 208};
inline constexpr Color Color::Violet{238, 130, 238};
inline constexpr Color Color::Wheat{245, 222, 179};
inline constexpr Color Color::White{255, 255, 255};
inline constexpr Color Color::WhiteSmoke{245, 245, 245};
inline constexpr Color Color::Yellow{255, 255, 0};
inline constexpr Color Color::YellowGreen{154, 205, 50};
}  // namespace Microsoft::Xna::Framework
