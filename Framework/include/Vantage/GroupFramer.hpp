#pragma once
#include <span>

#include "Vantage/Camera2D.hpp"

namespace Vantage {
/// Moves and zooms a camera so that several targets stay in view.
///
/// It eases towards the best framing, but hurries when a target would otherwise get more than halfway through the
/// margin. Only the camera's bounds and zoom limits can leave a target out.
class GroupFramer {
public:
    /// Pixels kept clear between the targets and the edges of the viewport.
    float Margin = 80;
    /// How fast the camera closes on the best framing, per second.
    float Rate = 4;
    /// The zoom for a lone target or a tight group.
    float ClosestZoom = 1;

    /// One step. The first cuts to the framing; with no targets the camera stays as it is. Throws
    /// std::invalid_argument for a target that is not finite, or a negative time or field.
    void Update(Camera2D& camera, std::span<const Xna::Vector2> targets, float seconds);
    /// Makes the next Update cut, as after a teleport.
    void Cut() { cutting_ = true; }

private:
    bool cutting_ = true;
};
}  // namespace Vantage
