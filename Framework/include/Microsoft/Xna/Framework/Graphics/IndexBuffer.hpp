#pragma once
#include "Microsoft/Xna/Framework/Graphics/BufferUsage.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsResource.hpp"
#include "Microsoft/Xna/Framework/Graphics/IndexElementSize.hpp"
#include "Microsoft/Xna/Framework/Graphics/SetDataOptions.hpp"
#include "Vantage/Detail/Elements.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Vertex numbers kept on the graphics card. A shared handle: see GraphicsResource.
class IndexBuffer : public GraphicsResource {
public:
    /// An empty handle.
    IndexBuffer() = default;
    /// Room for that many indices, all zero. Throws ArgumentOutOfRangeException below 1 index or above 1 GiB.
    IndexBuffer(GraphicsDevice& graphicsDevice, IndexElementSize indexElementSize, int indexCount,
                BufferUsage bufferUsage);
    /// The same, for 16-bit indices.
    IndexBuffer(GraphicsDevice& graphicsDevice, int indexCount);

    ///@{
    /// What the buffer was made with.
    [[nodiscard]] BufferUsage getBufferUsageProperty() const;
    [[nodiscard]] int getIndexCountProperty() const;
    [[nodiscard]] IndexElementSize getIndexElementSizeProperty() const;
    ///@}

    ///@{
    /// Writes elements. Throws ArgumentOutOfRangeException if they would leave the buffer.
    template <class T>
    void SetData(const T* data, int elementCount) {
        SetData(0, data, 0, elementCount);
    }
    template <class T>
    void SetData(const T* data, int startIndex, int elementCount) {
        SetData(0, data, startIndex, elementCount);
    }
    template <class T>
    void SetData(int offsetInBytes, const T* data, int startIndex, int elementCount) {
        Write(offsetInBytes, {data, startIndex, elementCount}, SetDataOptions::None);
    }
    ///@}
    ///@{
    /// Reads elements as SetData writes them. Throws NotSupportedException for a WriteOnly buffer.
    template <class T>
    void GetData(T* data, int elementCount) const {
        Read(0, {data, 0, elementCount});
    }
    template <class T>
    void GetData(T* data, int startIndex, int elementCount) const {
        Read(0, {data, startIndex, elementCount});
    }
    template <class T>
    void GetData(int offsetInBytes, T* data, int startIndex, int elementCount) const {
        Read(offsetInBytes, {data, startIndex, elementCount});
    }
    ///@}

protected:
    /// A dynamic buffer is tuned for being rewritten often.
    IndexBuffer(GraphicsDevice& graphicsDevice, IndexElementSize indexElementSize, int indexCount,
                BufferUsage bufferUsage, bool dynamic);

private:
    friend class DynamicIndexBuffer;
    void Write(int offset, Vantage::Detail::Source data, SetDataOptions options);
    void Read(int offset, Vantage::Detail::Destination data) const;
};
}  // namespace Microsoft::Xna::Framework::Graphics
