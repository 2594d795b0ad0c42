#pragma once
#include <span>

#include "Graphics/Float4.hpp"

namespace Vantage::Detail {
/// Changes each {x, y, angle, anything} to {x, y, cosine, sine}, to within 2e-7. There must be room for three more
/// items.
void ResolveTurns(std::span<Float4> turns);
}  // namespace Vantage::Detail
