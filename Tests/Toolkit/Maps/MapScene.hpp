#pragma once
#include "Toolkit/SheetScene.hpp"
#include "Vantage/TileMap.hpp"

namespace Tests {
/// Loads a map from text and draws it over red.
struct MapScene : SheetScene {
    using SheetScene::SheetScene;

    Vantage::TileMap Load(const std::string& name, const std::string& text) {
        Files.Folder.Write(name, text);
        return Files.Content.Load<Vantage::TileMap>(name);
    }
    /// An orthogonal map with square cells, whose first tileset is cut from "sheet.png".
    static std::string Tmx(int side, const std::string& body, const std::string& attributes = {}) {
        const std::string size = Vantage::Join(" tilewidth=\"", side, "\" tileheight=\"", side, "\" ");
        return R"(<map orientation="orthogonal" width="1" height="1")" + size + attributes +
               R"(><tileset firstgid="1")" + size + R"(><image source="sheet.png"/></tileset>)" + body + "</map>";
    }
    static std::string Layer(const std::string& cells, const std::string& attributes = {}) {
        return "<layer " + attributes + R"(><data encoding="csv">)" + cells + "</data></layer>";
    }
    Pixels Draw(const Vantage::TileMap& map, const Vantage::MapDrawOptions& options = {}) {
        Device.Clear(Vantage::Xna::Color::Red);
        map.Draw(Batch, Camera, options);
        return Device.Read();
    }

    Vantage::Camera2D Camera = Vantage::Camera2D::Identity(Device.getViewportProperty());
};
}  // namespace Tests
