#pragma once
#include <utility>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/DisplayMode.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The modes of one display.
class DisplayModeCollection {
public:
    /// Takes the list.
    explicit DisplayModeCollection(std::vector<DisplayMode> modes) : modes_(std::move(modes)) {}

    /// The modes that have this format.
    std::vector<DisplayMode> operator[](SurfaceFormat format) const {
        return format == SurfaceFormat::Color ? modes_ : std::vector<DisplayMode>();
    }
    ///@{
    /// Every mode.
    [[nodiscard]] auto begin() const { return modes_.begin(); }
    [[nodiscard]] auto end() const { return modes_.end(); }
    ///@}

private:
    std::vector<DisplayMode> modes_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
