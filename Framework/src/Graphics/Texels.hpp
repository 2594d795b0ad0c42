#pragma once
#include <cstddef>
#include <cstdint>

#include "Formats/Images/Image.hpp"
#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/SurfaceFormat.hpp"

namespace Vantage::Detail {
/// The side of the squares in which texels are stored: 4 for the compressed formats and otherwise 1.
int BlockSide(SurfaceFormat format);
/// The size of that many texels, in whole blocks.
std::size_t ByteCount(SurfaceFormat format, int width, int height);
/// Texels as a shader would read them, cut to 8 bits a channel.
Formats::Image ToImage(SurfaceFormat format, const void* texels, int width, int height);
/// Replaces floats, each of which a half can hold exactly, with as many halves at the same address.
void NarrowToHalves(std::uint8_t* floats, std::size_t count);
}  // namespace Vantage::Detail
