#pragma once
#include <optional>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// One picture in an atlas.
struct AtlasFrame {
    std::string Name;        ///< As the tool exported it; empty in a grid sheet.
    Xna::Rectangle Source;   ///< The pixels that it covers in the texture.
    bool Rotated = false;    ///< It is stored a quarter turn clockwise.
    Xna::Point Size;         ///< Its full size, before trimming.
    Xna::Point Trim;         ///< Where the stored pixels start within the full size.
    Xna::Vector2 Pivot;      ///< The point drawn at a position, in pixels from the top left of the full size.
    int Milliseconds = 100;  ///< How long an animation shows it.
};

/// The order in which an animation shows its frames. Ping-pong does not repeat a frame where it turns.
enum class AnimationDirection {
    Forward,          ///< 0, 1, 2, 0, 1, 2.
    Reverse,          ///< 2, 1, 0, 2, 1, 0.
    PingPong,         ///< 0, 1, 2, 1, 0, 1.
    PingPongReverse,  ///< 2, 1, 0, 1, 2, 1.
};

/// A named run of frames: an Aseprite tag.
struct AtlasAnimation {
    std::string Name;                                            ///< What AnimationPlayer::Play takes.
    std::vector<int> Frames;                                     ///< Indices among the atlas's frames.
    AnimationDirection Direction = AnimationDirection::Forward;  ///< How it runs through them.
    int Repeat = 0;  ///< Passes before it stops, each way of a ping-pong being one; 0 never stops.
};

/// An Aseprite slice, from one frame until the slice's next key: a hit box, an anchor or a nine-patch.
struct AtlasSlice {
    std::string Name;                      ///< As in the editor.
    int Frame = 0;                         ///< The first frame that it applies to.
    Xna::Rectangle Bounds;                 ///< Within a frame's full size.
    std::optional<Xna::Rectangle> Center;  ///< A nine-patch's middle, relative to the bounds.
    std::optional<Xna::Point> Pivot;       ///< Relative to the bounds.
};

/// All that an atlas file holds, apart from pixels.
struct AtlasData {
    std::vector<AtlasFrame> Frames;          ///< In the file's order.
    std::vector<AtlasAnimation> Animations;  ///< In the file's order.
    std::vector<AtlasSlice> Slices;          ///< One for each key of each slice.
};
}  // namespace Vantage
