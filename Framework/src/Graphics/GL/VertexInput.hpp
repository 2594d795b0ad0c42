#pragma once
#include <array>
#include <optional>
#include <span>

#include "Graphics/GL/Buffer.hpp"
#include "Graphics/GL/Context.hpp"
#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/PrimitiveType.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexElementFormat.hpp"

namespace Vantage::GL {
/// Where one input of a vertex shader comes from.
struct Feed {
    unsigned Location = 0;
    bool Integer = false;
    const Buffer* Source = nullptr;
    std::size_t Offset = 0;
    int Stride = 0;
    int Divisor = 0;
    std::optional<VertexElementFormat> Format;  // With none, a single byte.

    bool operator==(const Feed&) const = default;
};

/// A vertex array object, and the draws that read through it.
class VertexInput {
public:
    static constexpr std::size_t MaxFeeds = 16;  // As many as both APIs promise.

    explicit VertexInput(Context& context) : context_(&context) {}

    /// Connects these inputs and disconnects all others.
    void Connect(std::span<const Feed> feeds);
    void Draw(PrimitiveType type, int firstVertex, int vertexCount);
    void DrawIndexed(PrimitiveType type, const Buffer& indices, std::size_t indexSize, std::size_t offset,
                     int indexCount, int instances);

private:
    struct Connection {
        Feed Last;
        std::uint64_t Serial = 0;
        bool Enabled = false;
    };

    Context* context_;
    Object array_{Object::Kind::VertexArray};
    std::array<Connection, MaxFeeds> connections_;
    std::uint64_t indices_ = 0;
};
}  // namespace Vantage::GL
