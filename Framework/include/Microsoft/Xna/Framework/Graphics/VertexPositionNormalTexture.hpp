#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Graphics/VertexDeclaration.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A vertex with a normal, for lighting, and a place in a texture.
struct VertexPositionNormalTexture {
    Vector3 Position;           ///< Where it is, before the effect's matrices.
    Vector3 Normal;             ///< The way that the surface faces, of length 1.
    Vector2 TextureCoordinate;  ///< (0, 0) is the top left of the texture and (1, 1) the bottom right.

    ///@{
    /// All zeros, or from its parts.
    constexpr VertexPositionNormalTexture() = default;
    constexpr VertexPositionNormalTexture(Vector3 position, Vector3 normal, Vector2 textureCoordinate)
        : Position(position), Normal(normal), TextureCoordinate(textureCoordinate) {}
    ///@}

    /// The layout of this type.
    static const VertexDeclaration& getVertexDeclarationStatic();
    /// Each field by name.
    [[nodiscard]] std::string ToString() const;
    ///@{
    /// Equality, and a hash that agrees with it.
    constexpr bool operator==(const VertexPositionNormalTexture&) const = default;
    [[nodiscard]] constexpr bool Equals(const VertexPositionNormalTexture& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const { return Position.GetHashCode(); }
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
