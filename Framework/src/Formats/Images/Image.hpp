#pragma once
#include <cstdint>
#include <vector>

#include "Formats/ByteReader.hpp"
#include "Microsoft/Xna/Framework/Color.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Formats {
/// The greatest width and height of any picture.
constexpr int MaxImageSide = 16384;

/// Pixels in rows, top row first.
struct Image {
    int Width = 0;
    int Height = 0;
    std::vector<Xna::Color> Pixels;
};

/// Width times height. Throws FormatError unless both are from 1 to MaxImageSide.
std::size_t CheckedArea(int width, int height);

/// Reads PNG, JPEG, BMP, TGA, GIF (the first frame), PSD, HDR, PIC or binary PNM, with straight alpha. Throws
/// FormatError for anything else, and for a file that ends before its picture does.
Image DecodeImage(Bytes bytes);

std::vector<std::uint8_t> EncodePng(const Image& image);
/// Drops alpha.
std::vector<std::uint8_t> EncodeJpeg(const Image& image);

/// Averages when shrinking and interpolates when growing, each channel by itself.
Image Resize(const Image& image, int width, int height);

/// Makes every pixel with the key's red, green and blue transparent black.
void ApplyColorKey(Image& image, Xna::Color key);

/// Multiplies colour by alpha, rounding down as Color::FromNonPremultiplied does.
void Premultiply(Image& image);
}  // namespace Vantage::Formats
