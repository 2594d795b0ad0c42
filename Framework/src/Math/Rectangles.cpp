#include <algorithm>

#include "Math/Fields.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "System/ArgumentException.hpp"
#include "Vantage/RectangleF.hpp"

namespace Microsoft::Xna::Framework {
using Vantage::Detail::FieldsHash;
using Vantage::Detail::FieldsText;

void Point::RefuseDivisor(Point divisor) {
    throw System::ArgumentException("Point: cannot divide by " + divisor.ToString() + ", which has a zero in it.");
}

int Point::GetHashCode() const { return FieldsHash(X, Y); }
std::string Point::ToString() const { return FieldsText({{"X", X}, {"Y", Y}}); }

static Rectangle FromEdges(int left, int top, int right, int bottom) {
    const Point size = Point(right, bottom) - Point(left, top);
    return {left, top, size.X, size.Y};
}

Rectangle Rectangle::Intersect(Rectangle a, Rectangle b) {
    if (!a.Intersects(b)) return Empty;
    return FromEdges(std::max(a.X, b.X), std::max(a.Y, b.Y), std::min(a.getRightProperty(), b.getRightProperty()),
                     std::min(a.getBottomProperty(), b.getBottomProperty()));
}

Rectangle Rectangle::Union(Rectangle a, Rectangle b) {
    return FromEdges(std::min(a.X, b.X), std::min(a.Y, b.Y), std::max(a.getRightProperty(), b.getRightProperty()),
                     std::max(a.getBottomProperty(), b.getBottomProperty()));
}

int Rectangle::GetHashCode() const { return FieldsHash(X, Y, Width, Height); }
std::string Rectangle::ToString() const {
    return FieldsText({{"X", X}, {"Y", Y}, {"Width", Width}, {"Height", Height}});
}
}  // namespace Microsoft::Xna::Framework

std::string Vantage::RectangleF::ToString() const {
    return Detail::FieldsText({{"X", X}, {"Y", Y}, {"Width", Width}, {"Height", Height}});
}
