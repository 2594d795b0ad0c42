#include "Graphics/GL/VertexInput.hpp"

#include "Graphics/GL/Functions.hpp"

namespace Vantage::GL {
namespace {
struct Components {
    GLint Count;
    GLenum Type;
    bool Normalized = false;
};
}  // namespace

constexpr Components ElementFormats[] = {
    {1, GL_FLOAT},         {2, GL_FLOAT},     {3, GL_FLOAT}, {4, GL_FLOAT},       {4, GL_UNSIGNED_BYTE, true},
    {4, GL_UNSIGNED_BYTE}, {2, GL_SHORT},     {4, GL_SHORT}, {2, GL_SHORT, true}, {4, GL_SHORT, true},
    {2, GL_HALF_FLOAT},    {4, GL_HALF_FLOAT}};
constexpr GLenum PrimitiveModes[] = {GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_LINES, GL_LINE_STRIP};

static void PointAt(const Feed& feed) {
    const auto [count, type, normalized] =
        feed.Format ? Lookup(ElementFormats, *feed.Format) : Components{1, GL_UNSIGNED_BYTE};
    gl.BindBuffer(GL_ARRAY_BUFFER, feed.Source->getObject().Name());
    if (feed.Integer) {
        gl.VertexAttribIPointer(feed.Location, count, type, feed.Stride, AsPointer(feed.Offset));
    } else {
        gl.VertexAttribPointer(feed.Location, count, type, normalized, feed.Stride, AsPointer(feed.Offset));
    }
}

void VertexInput::Connect(std::span<const Feed> feeds) {
    context_->BindVertexArray(array_);
    std::array<bool, MaxFeeds> wanted{};
    for (const Feed& feed : feeds) {
        Connection& connection = connections_.at(feed.Location);
        const std::uint64_t serial = feed.Source->getObject().Serial();
        wanted[feed.Location] = true;
        if (connection.Last.Divisor != feed.Divisor)
            gl.VertexAttribDivisor(feed.Location, static_cast<GLuint>(feed.Divisor));
        if (connection.Last != feed || connection.Serial != serial) PointAt(feed);
        connection.Last = feed;
        connection.Serial = serial;
    }
    for (GLuint location = 0; location < MaxFeeds; ++location) {
        if (std::exchange(connections_[location].Enabled, wanted[location]) == wanted[location]) continue;
        wanted[location] ? gl.EnableVertexAttribArray(location) : gl.DisableVertexAttribArray(location);
    }
}

void VertexInput::Draw(PrimitiveType type, int firstVertex, int vertexCount) {
    context_->BindVertexArray(array_);
    gl.DrawArrays(Lookup(PrimitiveModes, type), firstVertex, vertexCount);
}

void VertexInput::DrawIndexed(PrimitiveType type, const Buffer& indices, std::size_t indexSize, std::size_t offset,
                              int indexCount, int instances) {
    context_->BindVertexArray(array_);
    const Object& buffer = indices.getObject();
    if (std::exchange(indices_, buffer.Serial()) != buffer.Serial())
        gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.Name());
    const GLenum indexType = indexSize == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    if (instances == 1) return gl.DrawElements(Lookup(PrimitiveModes, type), indexCount, indexType, AsPointer(offset));
    gl.DrawElementsInstanced(Lookup(PrimitiveModes, type), indexCount, indexType, AsPointer(offset), instances);
}
}  // namespace Vantage::GL
