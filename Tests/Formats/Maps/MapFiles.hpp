#pragma once
#include <map>
#include <string>

#include "Formats/Maps/MapDecoder.hpp"

namespace Tests {
/// Decodes a map whose other files are given by name. Any "WxH.png" is a white picture of that size.
inline Vantage::MapData DecodeMapText(const std::string& text, const std::map<std::string, std::string>& files = {}) {
    using namespace Vantage::Formats;
    const auto read = [&](const std::string& path) {
        if (const auto file = files.find(path); file != files.end())
            return std::vector<std::uint8_t>(file->second.begin(), file->second.end());
        if (!path.ends_with(".png")) throw FormatError("no file ", path);
        const std::string name = path.substr(path.rfind('/') + 1);
        Image image{std::stoi(name), std::stoi(name.substr(name.find('x') + 1)), {}};
        image.Pixels.resize(CheckedArea(image.Width, image.Height), Vantage::Xna::Color::White);
        return EncodePng(image);
    };
    return DecodeMap(AsBytes(text), read).Data;
}
}  // namespace Tests
