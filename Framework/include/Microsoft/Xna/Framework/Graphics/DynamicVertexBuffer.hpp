#pragma once
#include "Microsoft/Xna/Framework/Graphics/VertexBuffer.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A buffer that is rewritten often.
class DynamicVertexBuffer : public VertexBuffer {
public:
    /// An empty handle.
    DynamicVertexBuffer() = default;
    /// As for VertexBuffer.
    DynamicVertexBuffer(GraphicsDevice& graphicsDevice, const VertexDeclaration& vertexDeclaration, int vertexCount,
                        BufferUsage bufferUsage)
        : VertexBuffer(graphicsDevice, vertexDeclaration, vertexCount, bufferUsage, true) {}

    /// @cond
    using VertexBuffer::SetData;
    /// @endcond
    ///@{
    /// Writes with a promise that saves waiting for the graphics card.
    template <class T>
    void SetData(const T* data, int startIndex, int elementCount, SetDataOptions options) {
        Write(0, {data, startIndex, elementCount}, 0, options);
    }
    template <class T>
    void SetData(int offsetInBytes, const T* data, int startIndex, int elementCount, int vertexStride,
                 SetDataOptions options) {
        Write(offsetInBytes, {data, startIndex, elementCount}, vertexStride, options);
    }
    ///@}

    /// False: OpenGL keeps a buffer's contents through every reset.
    [[nodiscard]] bool getIsContentLostProperty() const { return false; }
    /// Never raised, for the same reason.
    System::EventHandler<System::EventArgs> ContentLost;
};
}  // namespace Microsoft::Xna::Framework::Graphics
