#pragma once
#include "Microsoft/Xna/Framework/Graphics/IndexBuffer.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A buffer that is rewritten often.
class DynamicIndexBuffer : public IndexBuffer {
public:
    /// An empty handle.
    DynamicIndexBuffer() = default;
    /// As for IndexBuffer.
    DynamicIndexBuffer(GraphicsDevice& graphicsDevice, IndexElementSize indexElementSize, int indexCount,
                       BufferUsage bufferUsage)
        : IndexBuffer(graphicsDevice, indexElementSize, indexCount, bufferUsage, true) {}

    /// @cond
    using IndexBuffer::SetData;
    /// @endcond
    ///@{
    /// Writes with a promise that saves waiting for the graphics card.
    template <class T>
    void SetData(const T* data, int startIndex, int elementCount, SetDataOptions options) {
        Write(0, {data, startIndex, elementCount}, options);
    }
    template <class T>
    void SetData(int offsetInBytes, const T* data, int startIndex, int elementCount, SetDataOptions options) {
        Write(offsetInBytes, {data, startIndex, elementCount}, options);
    }
    ///@}

    /// False: OpenGL keeps a buffer's contents through every reset.
    [[nodiscard]] bool getIsContentLostProperty() const { return false; }
    /// Never raised, for the same reason.
    System::EventHandler<System::EventArgs> ContentLost;
};
}  // namespace Microsoft::Xna::Framework::Graphics
