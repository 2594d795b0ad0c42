#include "Camera/ArgumentCheck.hpp"

#include <stdexcept>
#include <string>

#include "Camera/Geometry.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
void ArgumentCheck::NotEmpty(const char* name, const RectangleF& area) const {
    const bool finite = std::isfinite(area.X + area.Width) && std::isfinite(area.Y + area.Height);
    if (!finite || area.Width <= 0 || area.Height <= 0) {
        Refuse(name, {area.X, area.Y, area.Width, area.Height}, "finite, with a width and height above zero");
    }
}

void ArgumentCheck::NotEmpty(const char* name, const Xna::Graphics::Viewport& viewport) const {
    NotEmpty(name, AreaOf(viewport));
}

void ArgumentCheck::Refuse(const char* name, std::initializer_list<float> value, const char* rule) const {
    std::string text;
    for (const float part : value) text += Join(text.empty() ? "" : ", ", part);
    if (value.size() > 1) text = Join("(", text, ")");
    throw std::invalid_argument(Join(call_, ": ", name, " is ", text, ", but must be ", rule, "."));
}
}  // namespace Vantage::Detail
