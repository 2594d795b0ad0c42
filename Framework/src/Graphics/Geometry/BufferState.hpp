#pragma once
#include <optional>
#include <vector>

#include "Graphics/GL/Buffer.hpp"
#include "Graphics/Resource.hpp"
#include "Microsoft/Xna/Framework/Graphics/BufferUsage.hpp"
#include "Microsoft/Xna/Framework/Graphics/SetDataOptions.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexDeclaration.hpp"

namespace Vantage::Detail {
/// The most bytes in a buffer, or in the arrays of one draw.
constexpr std::size_t MaxBufferBytes = std::size_t{1} << 30;

/// The largest of some indices of that many bytes each.
std::uint32_t LargestIndex(std::span<const std::uint8_t> indices, std::size_t indexSize);

/// What lies behind a VertexBuffer or an IndexBuffer.
class BufferState final : public Resource {
public:
    BufferState(Device& device, const char* kind, int count, BufferUsage usage, bool dynamic);

    void HoldVertices(const VertexDeclaration& declaration);
    void HoldIndices(std::size_t indexSize);
    /// Throws InvalidOperationException for a vertex buffer that has no layout yet.
    void RequireStorage(const char* call) const;

    /// With a stride of 0, the elements are packed.
    void Write(int offset, const Source& data, int stride, SetDataOptions options);
    void Read(int offset, const Destination& data, int stride);
    /// The largest index in a range, or any larger number that is still below the bound.
    std::uint32_t LargestIndexFor(std::uint32_t bound, std::size_t first, std::size_t count);

    int Count;
    BufferUsage Usage;
    std::size_t ItemSize = 0;
    std::optional<VertexDeclaration> Declaration;
    std::optional<GL::Buffer> Storage;

private:
    struct Range {
        std::size_t Offset, Size, Stride;
    };

    void Allocate(std::size_t itemSize);
    [[nodiscard]] Range RangeOf(int offset, int count, std::size_t elementSize, int stride, const char* call) const;
    void Free() override;

    bool dynamic_;
    std::vector<std::uint8_t> indices_;  // A copy, so that a draw can check them.
    std::uint32_t largestIndex_ = 0;     // Of all that were ever written.
};
}  // namespace Vantage::Detail
