#pragma once

#include "Microsoft/Xna/Framework/CurveContinuity.hpp"

namespace Microsoft::Xna::Framework {
/// A point that a Curve passes through. A tangent is the change in value over the whole segment on that side.
class CurveKey {
public:
    ///@{
    /// A key with flat tangents, or with the given ones.
    constexpr CurveKey() = default;
    constexpr CurveKey(float position, float value) : CurveKey(position, value, 0, 0) {}
    constexpr CurveKey(float position, float value, float tangentIn, float tangentOut,
                       CurveContinuity continuity = CurveContinuity::Smooth)
        : position_(position), value_(value), tangentIn_(tangentIn), tangentOut_(tangentOut), continuity_(continuity) {}
    ///@}

    /// Where along the curve the key is.
    constexpr float getPositionProperty() const { return position_; }
    ///@{
    /// The curve's value there.
    constexpr float getValueProperty() const { return value_; }
    constexpr void setValueProperty(float value) { value_ = value; }
    ///@}
    ///@{
    /// The tangents on the way in and on the way out.
    constexpr float getTangentInProperty() const { return tangentIn_; }
    constexpr void setTangentInProperty(float value) { tangentIn_ = value; }
    constexpr float getTangentOutProperty() const { return tangentOut_; }
    constexpr void setTangentOutProperty(float value) { tangentOut_ = value; }
    ///@}
    ///@{
    /// How the curve gets from this key to the next.
    constexpr CurveContinuity getContinuityProperty() const { return continuity_; }
    constexpr void setContinuityProperty(CurveContinuity value) { continuity_ = value; }
    ///@}

    /// A copy.
    constexpr CurveKey Clone() const { return *this; }
    /// Orders by position: -1, 0 or 1.
    constexpr int CompareTo(const CurveKey& other) const {
        return position_ == other.position_ ? 0 : position_ < other.position_ ? -1 : 1;
    }

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const CurveKey&, const CurveKey&) = default;
    constexpr bool Equals(const CurveKey& other) const { return *this == other; }
    ///@}
    /// The same for equal keys.
    int GetHashCode() const;

private:
    float position_ = 0, value_ = 0, tangentIn_ = 0, tangentOut_ = 0;
    CurveContinuity continuity_ = CurveContinuity::Smooth;
};
}  // namespace Microsoft::Xna::Framework
