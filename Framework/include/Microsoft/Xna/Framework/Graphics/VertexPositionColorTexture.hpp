#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexDeclaration.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A vertex with a colour and a place in a texture.
struct VertexPositionColorTexture {
    Vector3 Position;           ///< Where it is, before the effect's matrices.
    Framework::Color Color;     ///< Its tint.
    Vector2 TextureCoordinate;  ///< (0, 0) is the top left of the texture and (1, 1) the bottom right.

    ///@{
    /// All zeros, or from its parts.
    constexpr VertexPositionColorTexture() = default;
    constexpr VertexPositionColorTexture(Vector3 position, Framework::Color color, Vector2 textureCoordinate)
        : Position(position), Color(color), TextureCoordinate(textureCoordinate) {}
    ///@}

    /// The layout of this type.
    static const VertexDeclaration& getVertexDeclarationStatic();
    /// Each field by name.
    [[nodiscard]] std::string ToString() const;
    ///@{
    /// Equality, and a hash that agrees with it.
    constexpr bool operator==(const VertexPositionColorTexture&) const = default;
    [[nodiscard]] constexpr bool Equals(const VertexPositionColorTexture& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const { return Position.GetHashCode(); }
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
