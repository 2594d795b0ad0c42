#include "Toolkit/Maps/LayerPainter.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "Toolkit/Maps/LayerView.hpp"
#include "Toolkit/Maps/TileQuad.hpp"

namespace Vantage::Detail {
namespace {
// Neighbouring tiles leave no gap only if their shared corners are the very same floats. So tiles are placed at whole
// numbers relative to a point near the view, and all that is large or fractional goes into the transform.
class LayerPainter {
public:
    LayerPainter(MapState& map, const MapLayer& layer, const LayerView& view, Xna::Graphics::SpriteBatch& batch,
                 const MapDrawOptions& options)
        : map_(map),
          layer_(layer),
          view_(view),
          batch_(batch),
          options_(options),
          color_(view.getTint() * options.Tint.ToVector4()),
          hexagonal_(layer.Grid.Orientation == MapOrientation::Hexagonal),
          seen_(view.getRegion()) {
        if (layer.Kind == MapLayerKind::Tiles) anchor_ = layer.Grid.Origin;
        if (layer.Kind == MapLayerKind::Image) anchor_ = layer.Image.Position;
        const double left = double{seen_.X} - anchor_.X;
        const double top = double{seen_.Y} - anchor_.Y;
        // At least Lead away, floats are coarse enough to swallow the error in the cosine of a quarter turn.
        constexpr double Lead = 1024;
        baseX_ = (std::floor(left / Lead) - 1) * Lead;
        baseY_ = (std::floor(top / Lead) - 1) * Lead;
        region_ = {static_cast<float>(left - baseX_), static_cast<float>(top - baseY_), seen_.Width, seen_.Height};
    }

    void Paint() {
        switch (layer_.Kind) {
            case MapLayerKind::Tiles: PaintTiles(); break;
            case MapLayerKind::Objects: PaintObjects(); break;
            case MapLayerKind::Image: PaintImage(); break;
            case MapLayerKind::Group: break;
        }
        if (begun_) batch_.End();
    }

private:
    void Put(const TileQuad& quad, double x, double y, float opacity = 1) {
        const Xna::Vector2 position(static_cast<float>(x - baseX_), static_cast<float>(y - baseY_));
        if (!quad.Touches(position, region_)) return;
        if (!begun_) {
            using Xna::Graphics::SamplerState;
            batch_.Begin(Xna::Graphics::SpriteSortMode::Deferred, options_.Blend,
                         options_.Smooth ? &SamplerState::LinearClamp : &SamplerState::PointClamp, nullptr, nullptr,
                         options_.Effect, Transform());
            begun_ = true;
        }
        quad.Draw(batch_, position, opacity == 1 ? color_ : color_ * opacity);
    }

    [[nodiscard]] Xna::Matrix Transform() const {
        Xna::Matrix transform = view_.TransformFrom(anchor_.X + baseX_, anchor_.Y + baseY_);
        const auto whole = [](float value) { return value == std::floor(value); };
        const bool onPixels =
            whole(transform.M11) && whole(transform.M22) && whole(transform.M41) && whole(transform.M42);
        if (layer_.Grid.Orientation != MapOrientation::Orthogonal && !options_.Smooth && !onPixels) {
            // Diamonds and hexagons meet inside their quads. A pixel whose centre is right on a texel's edge, as at
            // half zoom, could be rounded to the transparent side in both, so the layer is moved off round numbers.
            constexpr float Nudge = 0.0113f;  // Pixels.
            transform.M41 += Nudge;
            transform.M42 += Nudge;
        }
        return transform;
    }

    void PaintTiles() {
        const float reach = map_.Reach;
        const Xna::Rectangle cells =
            layer_.Grid.CellsIn({seen_.X - reach, seen_.Y - reach, seen_.Width + 2 * reach, seen_.Height + 2 * reach});
        if (!cells.Intersects(layer_.Tiles.getBounds())) return;
        box_ = layer_.Grid.getBoxSize();
        if (!layer_.Tiles.getStack().empty()) {
            PaintStack(cells);
        } else if (layer_.Grid.Orientation == MapOrientation::Orthogonal && !layer_.RightToLeft &&
                   !layer_.BottomToTop) {
            layer_.Tiles.ForEach(cells, [&](Xna::Point cell, Tile tile) { PaintCell(cell, tile); });
        } else {
            PaintSorted(cells);
        }
    }

    // Tiles overlap in the order of their rows on the screen.
    void PaintSorted(const Xna::Rectangle& cells) {
        map_.Queue.clear();
        layer_.Tiles.ForEach(cells, [&](Xna::Point cell, Tile tile) {
            double x = 0;
            double y = 0;
            layer_.Grid.CellCorner(cell, x, y);
            map_.Queue.push_back({layer_.BottomToTop ? -y : y, layer_.RightToLeft ? -x : x, cell, tile});
        });
        std::sort(map_.Queue.begin(), map_.Queue.end(), [](const QueuedTile& a, const QueuedTile& b) {
            return std::tie(a.Row, a.Column) < std::tie(b.Row, b.Column);
        });
        for (const QueuedTile& queued : map_.Queue) PaintCell(queued.Cell, queued.Value);
    }

    void PaintCell(Xna::Point cell, Tile tile) {
        const TileSprite* sprite = map_.SpriteOf(tile);
        if (!sprite) return;
        double x = 0;
        double y = 0;
        layer_.Grid.CellCorner(cell, x, y);
        const bool fit = sprite->Set && sprite->Set->FitToCell;
        const Xna::Vector2 box =
            fit ? Xna::Vector2(static_cast<float>(box_.X), static_cast<float>(box_.Y)) : Xna::Vector2::Zero;
        Put(TileQuad(*sprite, tile.getFlips(), hexagonal_, box), x, y + box_.Y);
    }

    void PaintStack(const Xna::Rectangle& cells) {
        map_.Places.clear();
        layer_.Tiles.ForEachStacked(cells, [&](std::size_t place) { map_.Places.push_back(place); });
        std::sort(map_.Places.begin(), map_.Places.end());
        for (const std::size_t place : map_.Places) PaintStacked(layer_.Tiles.getStack()[place]);
    }

    void PaintStacked(const StackedTile& tile) {
        const TileSprite* sprite = map_.SpriteOf(tile.Value);
        if (!sprite) return;
        double x = 0;
        double y = 0;
        layer_.Grid.CellCorner(tile.Cell, x, y);
        Put(TileQuad(*sprite, tile.Value.getFlips(), hexagonal_), x + tile.Shift.X,
            y + tile.Shift.Y + sprite->Source.Height, tile.Opacity);
    }

    // A game may move any object between two frames, so no index of them could be trusted.
    void PaintObjects() {
        const std::vector<MapObject>& objects = layer_.Objects;
        map_.Places.clear();
        for (std::size_t place = 0; place < objects.size(); ++place) {
            const MapObject& object = objects[place];
            const TileSprite* sprite = map_.SpriteOf(object.Picture);
            if (sprite && object.Visible && TileQuad::MayTouch(*sprite, object, seen_)) map_.Places.push_back(place);
        }
        if (layer_.SortObjects) {
            std::sort(map_.Places.begin(), map_.Places.end(), [&](std::size_t a, std::size_t b) {
                return std::tie(objects[a].Position.Y, a) < std::tie(objects[b].Position.Y, b);
            });
        }
        for (const std::size_t place : map_.Places) {
            const MapObject& object = objects[place];
            Put(TileQuad(*map_.SpriteOf(object.Picture), object, hexagonal_), object.Position.X, object.Position.Y,
                object.Opacity);
        }
    }

    void PaintImage() {
        const MapObject& image = layer_.Image;
        const TileDefinition* tile = map_.Data.FindTile(image.Picture);
        if (!tile || !image.Visible || !(image.Size.X > 0 && image.Size.Y > 0)) return;
        // The page may hold several copies side by side, which are then drawn as one.
        TileSprite sprite = *map_.SpriteOf(image.Picture);
        if (!layer_.RepeatX) sprite.Source.Width = tile->Size.X;
        if (!layer_.RepeatY) sprite.Source.Height = tile->Size.Y;
        Xna::Vector2 size =
            image.Size * Xna::Vector2(static_cast<float>(sprite.Source.Width) / static_cast<float>(tile->Size.X),
                                      static_cast<float>(sprite.Source.Height) / static_cast<float>(tile->Size.Y));
        // So far out that it would take more copies than this, each is stretched instead.
        constexpr float MostCopies = 256;
        if (layer_.RepeatX) size.X = std::max(size.X, region_.Width / MostCopies);
        if (layer_.RepeatY) size.Y = std::max(size.Y, region_.Height / MostCopies);
        const double firstColumn = layer_.RepeatX ? std::floor((baseX_ + region_.X) / size.X) : 0;
        const double firstRow = layer_.RepeatY ? std::floor((baseY_ + region_.Y) / size.Y) : 0;
        const int columns = layer_.RepeatX ? static_cast<int>(region_.Width / size.X) + 2 : 1;
        const int rows = layer_.RepeatY ? static_cast<int>(region_.Height / size.Y) + 2 : 1;
        const TileQuad quad(sprite, image.Picture.getFlips(), false, size);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                Put(quad, (firstColumn + column) * size.X, (firstRow + row + 1) * size.Y, image.Opacity);
            }
        }
    }

    MapState& map_;
    const MapLayer& layer_;
    const LayerView& view_;
    Xna::Graphics::SpriteBatch& batch_;
    const MapDrawOptions& options_;
    Xna::Color color_;
    bool hexagonal_;
    RectangleF seen_;      // In the world.
    Xna::Vector2 anchor_;  // The world point from which Put's coordinates count.
    double baseX_ = 0;     // From the anchor to the point from which the batch's coordinates count.
    double baseY_ = 0;
    RectangleF region_;  // What is seen, in the batch's coordinates.
    Xna::Point box_;
    bool begun_ = false;
};
}  // namespace

void PaintLayer(MapState& map, const MapLayer& layer, Xna::Graphics::SpriteBatch& batch, const Camera2D& camera,
                const MapDrawOptions& options) {
    const LayerView view(map.Data, layer, camera);
    if (view.IsVisible()) LayerPainter(map, layer, view, batch, options).Paint();
}
}  // namespace Vantage::Detail
