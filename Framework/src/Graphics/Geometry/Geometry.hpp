#pragma once
#include <optional>
#include <span>
#include <vector>

#include "Graphics/Device.hpp"
#include "Graphics/GL/VertexInput.hpp"
#include "Graphics/Geometry/BufferState.hpp"

namespace Vantage::Detail {
/// A device's bound buffers, and its draws. Every range is checked here, so that none that is wrong reaches the driver.
class Geometry {
public:
    Geometry(Device& device, GL::Context& context) : device_(device), input_(context) {}

    void SetVertices(std::span<const VertexBufferBinding> bindings);
    void SetIndices(const IndexBuffer* indices);
    /// Both at once, and cheaply if they are bound already.
    void Bind(const VertexBuffer& vertices, const IndexBuffer& indices);
    [[nodiscard]] const std::vector<VertexBufferBinding>& getVertices() const { return bindings_; }
    [[nodiscard]] IndexBuffer* getIndices() const;

    void Draw(PrimitiveType type, int firstVertex, int primitives);
    void DrawIndexed(PrimitiveType type, int baseVertex, int minVertex, int vertices, int firstIndex, int primitives,
                     int instances);
    void DrawUser(PrimitiveType type, int primitives, const VertexDeclaration& declaration, Source vertices,
                  std::optional<Source> indices);
    /// An indexed draw of a range that is known to be good.
    void DrawBound(PrimitiveType type, int baseVertex, std::size_t firstIndex, int indexCount, int instances,
                   const char* call);

private:
    /// One source of vertices.
    struct Stream {
        const VertexDeclaration* Declaration;
        const GL::Buffer* Storage;
        std::size_t Offset;
        int Frequency;
    };

    /// Space for the arrays of user draws, used round and round.
    struct Ring {
        std::optional<GL::Buffer> Storage;
        std::size_t Used = 0;

        std::size_t Append(std::span<const std::uint8_t> bytes, std::size_t alignment);
    };

    [[nodiscard]] int VerticesInBuffers(int instances, const char* call) const;
    void ConnectBound(int baseVertex, const char* call);
    void Connect(std::span<const Stream> streams, const char* call);

    Device& device_;
    GL::VertexInput input_;
    std::vector<VertexBufferBinding> bindings_;
    IndexBuffer indices_;
    Ring userVertices_;
    Ring userIndices_;
    // What each input of the last program asks for.
    std::uint64_t program_ = 0;
    std::vector<std::pair<VertexElementUsage, int>> semantics_;
    std::vector<GL::Feed> feeds_;
};
}  // namespace Vantage::Detail
