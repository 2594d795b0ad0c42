#pragma once
#include "Microsoft/Xna/Framework/Graphics/BufferUsage.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsResource.hpp"
#include "Microsoft/Xna/Framework/Graphics/SetDataOptions.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexDeclaration.hpp"
#include "Vantage/Detail/Elements.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Vertices kept on the graphics card. A shared handle: see GraphicsResource.
class VertexBuffer : public GraphicsResource {
public:
    /// An empty handle.
    VertexBuffer() = default;
    /// Room for that many vertices, all zero. Throws ArgumentOutOfRangeException below 1 vertex or above 1 GiB.
    VertexBuffer(GraphicsDevice& graphicsDevice, const VertexDeclaration& vertexDeclaration, int vertexCount,
                 BufferUsage bufferUsage);
    /// Takes its layout from the first SetData, whose type must have getVertexDeclarationStatic().
    VertexBuffer(GraphicsDevice& graphicsDevice, int vertexCount);

    ///@{
    /// What the buffer was made with.
    [[nodiscard]] BufferUsage getBufferUsageProperty() const;
    [[nodiscard]] int getVertexCountProperty() const;
    [[nodiscard]] const VertexDeclaration& getVertexDeclarationProperty() const;
    ///@}

    ///@{
    /// Writes elements, each vertexStride bytes after the last, or packed if that is 0. Throws
    /// ArgumentOutOfRangeException if they would leave the buffer.
    template <class T>
    void SetData(const T* data, int elementCount) {
        SetData(0, data, 0, elementCount, 0);
    }
    template <class T>
    void SetData(const T* data, int startIndex, int elementCount) {
        SetData(0, data, startIndex, elementCount, 0);
    }
    template <class T>
    void SetData(int offsetInBytes, const T* data, int startIndex, int elementCount, int vertexStride) {
        if constexpr (requires { T::getVertexDeclarationStatic(); }) OfferLayout(T::getVertexDeclarationStatic());
        Write(offsetInBytes, {data, startIndex, elementCount}, vertexStride, SetDataOptions::None);
    }
    ///@}
    ///@{
    /// Reads elements as SetData writes them. Throws NotSupportedException for a WriteOnly buffer.
    template <class T>
    void GetData(T* data, int elementCount) const {
        Read(0, {data, 0, elementCount}, 0);
    }
    template <class T>
    void GetData(T* data, int startIndex, int elementCount) const {
        Read(0, {data, startIndex, elementCount}, 0);
    }
    template <class T>
    void GetData(int offsetInBytes, T* data, int startIndex, int elementCount, int vertexStride) const {
        Read(offsetInBytes, {data, startIndex, elementCount}, vertexStride);
    }
    ///@}

protected:
    /// A dynamic buffer is tuned for being rewritten often.
    VertexBuffer(GraphicsDevice& graphicsDevice, const VertexDeclaration& vertexDeclaration, int vertexCount,
                 BufferUsage bufferUsage, bool dynamic);

private:
    friend class DynamicVertexBuffer;
    void OfferLayout(const VertexDeclaration& declaration);
    void Write(int offset, Vantage::Detail::Source data, int stride, SetDataOptions options);
    void Read(int offset, Vantage::Detail::Destination data, int stride) const;
};
}  // namespace Microsoft::Xna::Framework::Graphics
