#pragma once
#include <cmath>
#include <initializer_list>

#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"
#include "Vantage/RectangleF.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// Checks one call's arguments, and throws std::invalid_argument naming the call, the value and the rule.
class ArgumentCheck {
public:
    explicit ArgumentCheck(const char* call) : call_(call) {}

    template <class T>
    void Finite(const char* name, const T& value) const {
        Each(name, value, "finite", [](float part) { return std::isfinite(part); });
    }
    template <class T>
    void NotNegative(const char* name, const T& value) const {
        Each(name, value, "finite, and zero or more", [](float part) { return std::isfinite(part) && part >= 0; });
    }
    template <class T>
    void Positive(const char* name, const T& value) const {
        Each(name, value, "finite and above zero", [](float part) { return std::isfinite(part) && part > 0; });
    }
    void NotEmpty(const char* name, const RectangleF& area) const;
    void NotEmpty(const char* name, const Xna::Graphics::Viewport& viewport) const;

    [[noreturn]] void Refuse(const char* name, std::initializer_list<float> value, const char* rule) const;

private:
    void Each(const char* name, float value, const char* rule, auto holds) const {
        if (!holds(value)) Refuse(name, {value}, rule);
    }
    void Each(const char* name, Xna::Vector2 value, const char* rule, auto holds) const {
        if (!holds(value.X) || !holds(value.Y)) Refuse(name, {value.X, value.Y}, rule);
    }
    void Each(const char* name, Xna::Vector3 value, const char* rule, auto holds) const {
        if (!holds(value.X) || !holds(value.Y) || !holds(value.Z)) Refuse(name, {value.X, value.Y, value.Z}, rule);
    }

    const char* call_;
};
}  // namespace Vantage::Detail
