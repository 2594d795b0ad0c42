#pragma once
#include "Microsoft/Xna/Framework/Graphics/VertexBuffer.hpp"

namespace Vantage::Detail {
class Geometry;
}

namespace Microsoft::Xna::Framework::Graphics {
/// One of the buffers given to GraphicsDevice::SetVertexBuffers. It keeps the buffer alive.
class VertexBufferBinding {
public:
    ///@{
    /// Reads from vertexOffset on. With an instanceFrequency above 0, moves to the next vertex once for that many
    /// instances. Throws ArgumentOutOfRangeException if the offset is outside the buffer or the frequency negative.
    VertexBufferBinding(const VertexBuffer* vertexBuffer, int vertexOffset = 0, int instanceFrequency = 0);
    VertexBufferBinding(const VertexBuffer& vertexBuffer, int vertexOffset = 0, int instanceFrequency = 0)
        : VertexBufferBinding(&vertexBuffer, vertexOffset, instanceFrequency) {}
    ///@}

    /// The buffer, valid as long as any handle to it is.
    [[nodiscard]] VertexBuffer* getVertexBufferProperty() const;
    ///@{
    /// What the binding was made with.
    [[nodiscard]] int getVertexOffsetProperty() const { return offset_; }
    [[nodiscard]] int getInstanceFrequencyProperty() const { return frequency_; }
    ///@}

private:
    friend class Vantage::Detail::Geometry;
    VertexBuffer buffer_;
    int offset_;
    int frequency_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
