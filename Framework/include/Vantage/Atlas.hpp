#pragma once
#include <memory>
#include <span>
#include <string_view>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/AssetLoader.hpp"
#include "Vantage/AtlasData.hpp"

namespace Vantage {
/// How a plain sheet is cut into equal frames, which are numbered row by row from 0.
struct AtlasGrid {
    Xna::Point FrameSize;    ///< In pixels.
    int Milliseconds = 100;  ///< How long an animation shows each frame.
    int Margin = 0;          ///< Pixels before the first row and column.
    int Spacing = 0;         ///< Pixels between frames.
};

/// Many pictures in one texture: `content.Load<Atlas>("Sprites/hero")` for Aseprite's or TexturePacker's JSON.
/// A shared handle. Using an empty one throws System::InvalidOperationException, and naming a frame or an animation
/// that it lacks throws std::out_of_range. A reference to a frame stays safe after a hot reload, but out of date.
class Atlas {
public:
    /// An empty handle.
    Atlas() = default;
    /// Cuts a plain sheet into frames. Throws std::invalid_argument if not even one fits.
    Atlas(const Xna::Graphics::Texture2D& texture, const AtlasGrid& grid);

    /// The sheet.
    [[nodiscard]] const Xna::Graphics::Texture2D& getTexture() const;
    /// Its frames, animations and slices.
    [[nodiscard]] const AtlasData& getData() const;
    /// A frame by its place in the file or the grid.
    [[nodiscard]] const AtlasFrame& GetFrame(int index) const;
    /// The first frame of this name, which may leave out an extension such as ".png".
    [[nodiscard]] const AtlasFrame& GetFrame(std::string_view name) const;
    /// The first animation of this name. The reference lasts until the next AddAnimation.
    [[nodiscard]] const AtlasAnimation& GetAnimation(std::string_view name) const;
    /// A slice as it is in a frame; null if it has no key by then.
    [[nodiscard]] const AtlasSlice* FindSlice(std::string_view name, int frame = 0) const;
    /// Adds an animation or replaces the one of its name, and keeps it through hot reloads.
    /// Throws std::invalid_argument if it has no frames or a negative Repeat.
    void AddAnimation(AtlasAnimation animation) const;

    /// Draws a frame with its pivot at the position, between the batch's Begin and End.
    void Draw(Xna::Graphics::SpriteBatch& batch, const AtlasFrame& frame, Xna::Vector2 position,
              Xna::Color color = Xna::Color::White) const;
    /// As SpriteBatch::Draw would draw the frame's untrimmed, upright picture.
    void Draw(Xna::Graphics::SpriteBatch& batch, const AtlasFrame& frame, Xna::Vector2 position, Xna::Color color,
              float rotation, Xna::Vector2 origin, Xna::Vector2 scale,
              Xna::Graphics::SpriteEffects effects = Xna::Graphics::SpriteEffects::None, float layerDepth = 0) const;

private:
    friend struct AssetLoader<Atlas>;
    struct Shared;
    Atlas(Xna::Graphics::Texture2D texture, AtlasData data);
    [[nodiscard]] Shared& State() const;
    void Replace(const Atlas& fresh) const;

    std::shared_ptr<Shared> state_;
};

/// Loads Aseprite's and TexturePacker's JSON, with the image that it names or else the one of its own name.
template <>
struct AssetLoader<Atlas> {
    ///@{
    /// See AssetLoader.
    static constexpr std::string_view Name = "Atlas";
    static constexpr std::string_view Extensions[] = {".json"};
    static AssetFinisher<Atlas> Read(AssetFile& file);
    static void Replace(Atlas& live, Atlas fresh) { live.Replace(fresh); }
    ///@}
};
}  // namespace Vantage
