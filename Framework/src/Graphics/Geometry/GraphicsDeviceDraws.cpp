#include "Graphics/Geometry/Geometry.hpp"

namespace Microsoft::Xna::Framework::Graphics {
void GraphicsDevice::SetVertexBuffer(const VertexBuffer* vertexBuffer, int vertexOffset) {
    vertexBuffer ? SetVertexBuffers({VertexBufferBinding(vertexBuffer, vertexOffset)})
                 : Edit().getGeometry().SetVertices({});
}

void GraphicsDevice::SetVertexBuffers(const std::vector<VertexBufferBinding>& vertexBuffers) {
    Edit().getGeometry().SetVertices(vertexBuffers);
}

void GraphicsDevice::SetVertexBuffers(std::initializer_list<VertexBufferBinding> vertexBuffers) {
    Edit().getGeometry().SetVertices({vertexBuffers.begin(), vertexBuffers.size()});
}

std::vector<VertexBufferBinding> GraphicsDevice::GetVertexBuffers() const { return Live().getGeometry().getVertices(); }

IndexBuffer* GraphicsDevice::getIndicesProperty() const { return Live().getGeometry().getIndices(); }

void GraphicsDevice::setIndicesProperty(const IndexBuffer* value) { Edit().getGeometry().SetIndices(value); }

void GraphicsDevice::DrawPrimitives(PrimitiveType primitiveType, int vertexStart, int primitiveCount) {
    Live().getGeometry().Draw(primitiveType, vertexStart, primitiveCount);
}

void GraphicsDevice::DrawIndexedPrimitives(PrimitiveType primitiveType, int baseVertex, int minVertexIndex,
                                           int numVertices, int startIndex, int primitiveCount) {
    DrawInstancedPrimitives(primitiveType, baseVertex, minVertexIndex, numVertices, startIndex, primitiveCount, 1);
}

void GraphicsDevice::DrawInstancedPrimitives(PrimitiveType primitiveType, int baseVertex, int minVertexIndex,
                                             int numVertices, int startIndex, int primitiveCount, int instanceCount) {
    Live().getGeometry().DrawIndexed(primitiveType, baseVertex, minVertexIndex, numVertices, startIndex, primitiveCount,
                                     instanceCount);
}

void GraphicsDevice::DrawUser(PrimitiveType type, int primitiveCount, const VertexDeclaration& declaration,
                              Vantage::Detail::Source vertices, std::optional<Vantage::Detail::Source> indices) {
    Live().getGeometry().DrawUser(type, primitiveCount, declaration, vertices, indices);
}
}  // namespace Microsoft::Xna::Framework::Graphics
