#pragma once
#include <initializer_list>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/VertexElement.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The layout of a vertex type. A plain value.
class VertexDeclaration {
public:
    ///@{
    /// The stride is the size of a vertex in bytes; without one, it ends with the last element. Throws
    /// ArgumentException if there are no elements, or one leaves the vertex, is not on a multiple of 4 or is repeated.
    VertexDeclaration(int vertexStride, std::vector<VertexElement> elements);
    explicit VertexDeclaration(const std::vector<VertexElement>& elements);
    VertexDeclaration(std::initializer_list<VertexElement> elements);
    ///@}

    /// The size of a vertex in bytes.
    [[nodiscard]] int getVertexStrideProperty() const { return stride_; }
    /// The parts of a vertex.
    [[nodiscard]] const std::vector<VertexElement>& GetVertexElements() const { return elements_; }
    /// True for the same layout.
    bool operator==(const VertexDeclaration&) const = default;

private:
    int stride_;
    std::vector<VertexElement> elements_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
