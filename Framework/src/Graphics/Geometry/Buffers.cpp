#include "Graphics/Geometry/BufferState.hpp"
#include "Microsoft/Xna/Framework/Graphics/IndexBuffer.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexBufferBinding.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;

static BufferState& BufferOf(const GraphicsResource& buffer) {
    return Access::Get<BufferState>(buffer, "VertexBuffer or IndexBuffer");
}

VertexBuffer::VertexBuffer(GraphicsDevice& graphicsDevice, const VertexDeclaration& vertexDeclaration, int vertexCount,
                           BufferUsage bufferUsage)
    : VertexBuffer(graphicsDevice, vertexDeclaration, vertexCount, bufferUsage, false) {}

VertexBuffer::VertexBuffer(GraphicsDevice& graphicsDevice, const VertexDeclaration& vertexDeclaration, int vertexCount,
                           BufferUsage bufferUsage, bool dynamic)
    : GraphicsResource(
          Resource::Make<BufferState>(Access::Of(graphicsDevice), "VertexBuffer", vertexCount, bufferUsage, dynamic)) {
    OfferLayout(vertexDeclaration);
}

VertexBuffer::VertexBuffer(GraphicsDevice& graphicsDevice, int vertexCount)
    : GraphicsResource(Resource::Make<BufferState>(Access::Of(graphicsDevice), "VertexBuffer", vertexCount,
                                                   BufferUsage::None, false)) {}

BufferUsage VertexBuffer::getBufferUsageProperty() const { return BufferOf(*this).Usage; }

int VertexBuffer::getVertexCountProperty() const { return BufferOf(*this).Count; }

const VertexDeclaration& VertexBuffer::getVertexDeclarationProperty() const {
    const BufferState& state = BufferOf(*this);
    if (!state.Declaration) state.RequireStorage("VertexBuffer::VertexDeclaration");
    return *state.Declaration;
}

void VertexBuffer::OfferLayout(const VertexDeclaration& declaration) {
    auto& state = Access::Use<BufferState>(*this, "VertexBuffer::SetData");
    if (!state.Declaration) state.HoldVertices(declaration);
}

void VertexBuffer::Write(int offset, Source data, int stride, SetDataOptions options) {
    Access::Use<BufferState>(*this, "VertexBuffer::SetData").Write(offset, data, stride, options);
}

void VertexBuffer::Read(int offset, Destination data, int stride) const {
    Access::Use<BufferState>(*this, "VertexBuffer::GetData").Read(offset, data, stride);
}

IndexBuffer::IndexBuffer(GraphicsDevice& graphicsDevice, IndexElementSize indexElementSize, int indexCount,
                         BufferUsage bufferUsage)
    : IndexBuffer(graphicsDevice, indexElementSize, indexCount, bufferUsage, false) {}

IndexBuffer::IndexBuffer(GraphicsDevice& graphicsDevice, int indexCount)
    : IndexBuffer(graphicsDevice, IndexElementSize::SixteenBits, indexCount, BufferUsage::None) {}

IndexBuffer::IndexBuffer(GraphicsDevice& graphicsDevice, IndexElementSize indexElementSize, int indexCount,
                         BufferUsage bufferUsage, bool dynamic)
    : GraphicsResource(
          Resource::Make<BufferState>(Access::Of(graphicsDevice), "IndexBuffer", indexCount, bufferUsage, dynamic)) {
    BufferOf(*this).HoldIndices(indexElementSize == IndexElementSize::SixteenBits ? 2 : 4);
}

BufferUsage IndexBuffer::getBufferUsageProperty() const { return BufferOf(*this).Usage; }

int IndexBuffer::getIndexCountProperty() const { return BufferOf(*this).Count; }

IndexElementSize IndexBuffer::getIndexElementSizeProperty() const {
    return BufferOf(*this).ItemSize == 2 ? IndexElementSize::SixteenBits : IndexElementSize::ThirtyTwoBits;
}

void IndexBuffer::Write(int offset, Source data, SetDataOptions options) {
    Access::Use<BufferState>(*this, "IndexBuffer::SetData").Write(offset, data, 0, options);
}

void IndexBuffer::Read(int offset, Destination data) const {
    Access::Use<BufferState>(*this, "IndexBuffer::GetData").Read(offset, data, 0);
}

VertexBufferBinding::VertexBufferBinding(const VertexBuffer* vertexBuffer, int vertexOffset, int instanceFrequency)
    : offset_(vertexOffset), frequency_(instanceFrequency) {
    if (!vertexBuffer) throw System::ArgumentNullException("VertexBufferBinding: the buffer is null.");
    buffer_ = *vertexBuffer;
    if (vertexOffset >= 0 && vertexOffset < buffer_.getVertexCountProperty() && instanceFrequency >= 0) return;
    throw System::ArgumentOutOfRangeException(Vantage::Join(
        "VertexBufferBinding: the offset (", vertexOffset, ") must be inside the buffer's ",
        buffer_.getVertexCountProperty(), " vertices, and the frequency (", instanceFrequency, ") not negative."));
}

VertexBuffer* VertexBufferBinding::getVertexBufferProperty() const { return BufferOf(buffer_).View<VertexBuffer>(); }
}  // namespace Microsoft::Xna::Framework::Graphics
