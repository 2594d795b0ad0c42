#pragma once
#include <string>

#include "Formats/ByteReader.hpp"
#include "Vantage/AtlasData.hpp"

namespace Vantage::Formats {
/// The most frames in all of an atlas's animations together.
constexpr std::size_t MaxAnimationFrames = std::size_t{1} << 22;

struct DecodedAtlas {
    AtlasData Data;
    std::string Image;  ///< The sheet that the file names, which may be empty or out of date.
};

/// Reads Aseprite's or TexturePacker's JSON, with its frames as an array or as an object.
DecodedAtlas DecodeAtlas(Bytes bytes);
/// Throws FormatError unless every frame lies within a sheet of this size.
void CheckAtlasFits(const AtlasData& data, Xna::Point sheet);
}  // namespace Vantage::Formats
