#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Graphics/VertexDeclaration.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A vertex with a place in a texture.
struct VertexPositionTexture {
    Vector3 Position;           ///< Where it is, before the effect's matrices.
    Vector2 TextureCoordinate;  ///< (0, 0) is the top left of the texture and (1, 1) the bottom right.

    ///@{
    /// All zeros, or from its parts.
    constexpr VertexPositionTexture() = default;
    constexpr VertexPositionTexture(Vector3 position, Vector2 textureCoordinate)
        : Position(position), TextureCoordinate(textureCoordinate) {}
    ///@}

    /// The layout of this type.
    static const VertexDeclaration& getVertexDeclarationStatic();
    /// Each field by name.
    [[nodiscard]] std::string ToString() const;
    ///@{
    /// Equality, and a hash that agrees with it.
    constexpr bool operator==(const VertexPositionTexture&) const = default;
    [[nodiscard]] constexpr bool Equals(const VertexPositionTexture& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const { return Position.GetHashCode(); }
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
