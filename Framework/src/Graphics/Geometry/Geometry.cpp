#include "Graphics/Geometry/Geometry.hpp"

#include <bit>
#include <limits>

#include "Graphics/Geometry/Semantics.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
constexpr std::size_t MaxStreams = 16;

static void RequireRange(std::int64_t first, std::int64_t count, std::int64_t available, const char* items,
                         const char* call) {
    if (first >= 0 && count >= 0 && first + count <= available) return;
    throw System::ArgumentOutOfRangeException(
        Join(call, ": it needs ", count, " ", items, " from number ", first, " on, but there are ", available, "."));
}

static int CornersOf(PrimitiveType type, int primitives, const char* call) {
    constexpr int Most = std::numeric_limits<int>::max() / 3;
    if (primitives < 0 || primitives > Most)
        throw System::ArgumentOutOfRangeException(
            Join(call, ": the primitive count is ", primitives, ", but must be from 0 to ", Most, "."));
    if (primitives == 0) return 0;
    switch (type) {
        case PrimitiveType::TriangleList: return primitives * 3;
        case PrimitiveType::TriangleStrip: return primitives + 2;
        case PrimitiveType::LineList: return primitives * 2;
        default: return primitives + 1;
    }
}

void Geometry::SetVertices(std::span<const VertexBufferBinding> bindings) {
    constexpr const char* Call = "GraphicsDevice::SetVertexBuffers";
    RequireRange(0, std::ssize(bindings), MaxStreams, "vertex streams", Call);
    for (const VertexBufferBinding& binding : bindings) Access::On<BufferState>(device_, binding.buffer_, Call);
    bindings_.assign(bindings.begin(), bindings.end());
}

void Geometry::SetIndices(const IndexBuffer* indices) {
    if (indices) Access::On<BufferState>(device_, *indices, "GraphicsDevice::Indices");
    indices_ = indices ? *indices : IndexBuffer();
}

void Geometry::Bind(const VertexBuffer& vertices, const IndexBuffer& indices) {
    if (indices_ != indices) SetIndices(&indices);
    if (bindings_.size() != 1 || bindings_[0].buffer_ != vertices || bindings_[0].offset_ != 0)
        SetVertices(std::array{VertexBufferBinding(vertices)});
}

IndexBuffer* Geometry::getIndices() const {
    auto* state = Access::Find<BufferState>(indices_);
    return state ? state->View<IndexBuffer>() : nullptr;
}

int Geometry::VerticesInBuffers(int instances, const char* call) const {
    if (bindings_.empty())
        throw System::InvalidOperationException(Join(call, ": no vertex buffer is bound. Call SetVertexBuffer first."));
    int vertices = std::numeric_limits<int>::max();
    for (const VertexBufferBinding& binding : bindings_) {
        const auto& buffer = *Access::Find<BufferState>(binding.buffer_);
        buffer.RequireStorage(call);
        if (binding.frequency_ == 0) {
            vertices = std::min(vertices, buffer.Count - binding.offset_);
        } else {
            RequireRange(binding.offset_, (instances - 1) / binding.frequency_ + 1, buffer.Count, "instances", call);
        }
    }
    return vertices;
}

void Geometry::Connect(std::span<const Stream> streams, const char* call) {
    const GL::Program& program = device_.ApplyEffect(call);
    const std::vector<GL::Attribute>& inputs = program.getAttributes();
    if (program_ != program.getObject().Serial()) {
        semantics_.clear();
        for (const GL::Attribute& input : inputs) semantics_.push_back(SemanticOf(input.Name).value());
        program_ = program.getObject().Serial();
    }

    const auto find = [&](const GL::Attribute& input, VertexElementUsage usage, int index) -> GL::Feed {
        for (const Stream& stream : streams) {
            for (const VertexElement& element : stream.Declaration->GetVertexElements()) {
                if (element.getVertexElementUsageProperty() != usage || element.getUsageIndexProperty() != index)
                    continue;
                const VertexElementFormat format = element.getVertexElementFormatProperty();
                if (input.Integer &&
                    (format < VertexElementFormat::Color || format > VertexElementFormat::NormalizedShort4)) {
                    throw System::InvalidOperationException(
                        Join(call, ": the shader's input ", input.Name,
                             " is an integer, but the vertices hold floats there."));
                }
                return {input.Location,
                        input.Integer,
                        stream.Storage,
                        stream.Offset + static_cast<std::size_t>(element.getOffsetProperty()),
                        stream.Declaration->getVertexStrideProperty(),
                        stream.Frequency,
                        format};
            }
        }
        throw System::InvalidOperationException(
            Join(call, ": the effect needs ", NameOf(usage), index,
                 ", which the vertices lack. Use another vertex type, or turn off the feature that reads it."));
    };
    feeds_.clear();
    for (std::size_t at = 0; at < inputs.size(); ++at)
        feeds_.push_back(find(inputs[at], semantics_[at].first, semantics_[at].second + inputs[at].Column));
    input_.Connect(feeds_);
    ++device_.Frame.DrawCalls;
}

// OpenGL ES 3.0 has no base vertex, so it moves the streams instead.
void Geometry::ConnectBound(int baseVertex, const char* call) {
    std::array<Stream, MaxStreams> streams;
    std::ranges::transform(bindings_, streams.begin(), [&](const VertexBufferBinding& binding) {
        const auto& buffer = *Access::Find<BufferState>(binding.buffer_);
        const int first = binding.offset_ + (binding.frequency_ == 0 ? baseVertex : 0);
        return Stream{&*buffer.Declaration, &*buffer.Storage, static_cast<std::size_t>(first) * buffer.ItemSize,
                      binding.frequency_};
    });
    Connect(std::span(streams).first(bindings_.size()), call);
}

void Geometry::Draw(PrimitiveType type, int firstVertex, int primitives) {
    constexpr const char* Call = "GraphicsDevice::DrawPrimitives";
    device_.Use();
    const int corners = CornersOf(type, primitives, Call);
    RequireRange(firstVertex, corners, VerticesInBuffers(1, Call), "vertices", Call);
    if (corners == 0) return;
    ConnectBound(0, Call);
    input_.Draw(type, firstVertex, corners);
}

void Geometry::DrawIndexed(PrimitiveType type, int baseVertex, int minVertex, int vertices, int firstIndex,
                           int primitives, int instances) {
    const char* call =
        instances == 1 ? "GraphicsDevice::DrawIndexedPrimitives" : "GraphicsDevice::DrawInstancedPrimitives";
    device_.Use();
    auto* indices = Access::Find<BufferState>(indices_);
    if (!indices)
        throw System::InvalidOperationException(
            Join(call, ": no index buffer is bound. Call setIndicesProperty first."));
    indices->RequireStorage(call);
    if (instances < 0)
        throw System::ArgumentOutOfRangeException(Join(call, ": the instance count is ", instances, "."));
    const int corners = CornersOf(type, primitives, call);
    const int available = VerticesInBuffers(instances, call);
    RequireRange(firstIndex, corners, indices->Count, "indices", call);
    RequireRange(baseVertex, 0, available, "vertices", call);
    RequireRange(minVertex, vertices, available - baseVertex, "vertices after the base", call);
    if (corners == 0 || instances == 0) return;

    const auto first = static_cast<std::size_t>(firstIndex);
    const std::uint32_t largest = indices->LargestIndexFor(static_cast<std::uint32_t>(available - baseVertex), first,
                                                           static_cast<std::size_t>(corners));
    RequireRange(baseVertex, std::int64_t{largest} + 1, available, "vertices for its indices", call);
    DrawBound(type, baseVertex, first, corners, instances, call);
}

void Geometry::DrawBound(PrimitiveType type, int baseVertex, std::size_t firstIndex, int indexCount, int instances,
                         const char* call) {
    const auto& indices = *Access::Find<BufferState>(indices_);
    ConnectBound(baseVertex, call);
    input_.DrawIndexed(type, *indices.Storage, indices.ItemSize, firstIndex * indices.ItemSize, indexCount, instances);
}

std::size_t Geometry::Ring::Append(std::span<const std::uint8_t> bytes, std::size_t alignment) {
    constexpr std::size_t LeastSize = std::size_t{1} << 18;
    std::size_t offset = (Used + alignment - 1) / alignment * alignment;
    const bool full = !Storage || offset + bytes.size() > Storage->getSize();
    if (full) offset = 0;
    if (!Storage || bytes.size() > Storage->getSize())
        Storage.emplace(std::max(LeastSize, std::bit_ceil(bytes.size())), true);
    Storage->Stream(offset, bytes.data(), bytes.size(), full);
    Used = offset + bytes.size();
    return offset;
}

void Geometry::DrawUser(PrimitiveType type, int primitives, const VertexDeclaration& declaration, Source vertices,
                        std::optional<Source> indices) {
    const char* call = indices ? "GraphicsDevice::DrawUserIndexedPrimitives" : "GraphicsDevice::DrawUserPrimitives";
    device_.Use();
    const int corners = CornersOf(type, primitives, call);
    const auto stride = static_cast<std::size_t>(declaration.getVertexStrideProperty());
    if (vertices.Size != stride)
        throw System::ArgumentException(
            Join(call, ": a vertex is ", vertices.Size, " bytes, but its declaration's stride is ", stride, "."));
    (indices ? indices->Count : vertices.Count) = corners;
    RequireRange(0, vertices.Count, static_cast<std::int64_t>(MaxBufferBytes / stride), "vertices in one draw", call);
    const auto vertexBytes = BytesOf(vertices, 0, call);
    const auto indexBytes = indices ? BytesOf(*indices, 0, call) : std::span<const std::uint8_t>();
    if (corners == 0) return;
    if (indices)
        RequireRange(0, std::int64_t{LargestIndex(indexBytes, indices->Size)} + 1, vertices.Count,
                     "vertices for its indices", call);

    const std::size_t offset = userVertices_.Append(vertexBytes, stride);
    Connect(std::array{Stream{&declaration, &*userVertices_.Storage, indices ? offset : 0, 0}}, call);
    if (!indices) return input_.Draw(type, static_cast<int>(offset / stride), corners);
    const std::size_t indexOffset = userIndices_.Append(indexBytes, indices->Size);
    input_.DrawIndexed(type, *userIndices_.Storage, indices->Size, indexOffset, corners, 1);
}
}  // namespace Vantage::Detail
