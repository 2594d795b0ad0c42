#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Graphics/VertexElementFormat.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexElementUsage.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// One part of a vertex, such as its position.
class VertexElement {
public:
    ///@{
    /// The offset is in bytes.
    constexpr VertexElement() = default;
    constexpr VertexElement(int offset, Graphics::VertexElementFormat elementFormat,
                            Graphics::VertexElementUsage elementUsage, int usageIndex)
        : offset_(offset),
          vertexElementFormat_(elementFormat),
          vertexElementUsage_(elementUsage),
          usageIndex_(usageIndex) {}
    ///@}

    ///@{
    /// Bytes from the start of the vertex.
    [[nodiscard]] constexpr int getOffsetProperty() const { return offset_; }
    constexpr void setOffsetProperty(int value) { offset_ = value; }
    ///@}
    ///@{
    /// The layout of the element.
    [[nodiscard]] constexpr Graphics::VertexElementFormat getVertexElementFormatProperty() const {
        return vertexElementFormat_;
    }
    constexpr void setVertexElementFormatProperty(Graphics::VertexElementFormat value) { vertexElementFormat_ = value; }
    ///@}
    ///@{
    /// What it means, and which of several with that meaning it is.
    [[nodiscard]] constexpr Graphics::VertexElementUsage getVertexElementUsageProperty() const {
        return vertexElementUsage_;
    }
    constexpr void setVertexElementUsageProperty(Graphics::VertexElementUsage value) { vertexElementUsage_ = value; }
    [[nodiscard]] constexpr int getUsageIndexProperty() const { return usageIndex_; }
    constexpr void setUsageIndexProperty(int value) { usageIndex_ = value; }
    ///@}

    /// Such as "{Offset:0 Format:Vector3 Usage:Position UsageIndex:0}".
    [[nodiscard]] std::string ToString() const;
    ///@{
    /// Equality, and a hash that agrees with it.
    constexpr bool operator==(const VertexElement&) const = default;
    [[nodiscard]] constexpr bool Equals(const VertexElement& other) const { return *this == other; }
    [[nodiscard]] constexpr int GetHashCode() const { return offset_ ^ usageIndex_; }
    ///@}

private:
    int offset_ = 0;
    Graphics::VertexElementFormat vertexElementFormat_ = Graphics::VertexElementFormat::Single;
    Graphics::VertexElementUsage vertexElementUsage_ = Graphics::VertexElementUsage::Position;
    int usageIndex_ = 0;
};
}  // namespace Microsoft::Xna::Framework::Graphics
