#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexDeclaration.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A vertex with a colour.
struct VertexPositionColor {
    Vector3 Position;        ///< Where it is, before the effect's matrices.
    Framework::Color Color;  ///< Its tint.

    ///@{
    /// All zeros, or from its parts.
    constexpr VertexPositionColor() = default;
    constexpr VertexPositionColor(Vector3 position, Framework::Color color) : Position(position), Color(color) {}
    ///@}

    /// The layout of this type.
    static const VertexDeclaration& getVertexDeclarationStatic();
    /// Each field by name.
    [[nodiscard]] std::string ToString() const;
    ///@{
    /// Equality, and a hash that agrees with it.
    constexpr bool operator==(const VertexPositionColor&) const = default;
    [[nodiscard]] constexpr bool Equals(const VertexPositionColor& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const { return Position.GetHashCode(); }
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
