#include "Graphics/Geometry/BufferState.hpp"

#include <algorithm>
#include <cstring>

#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/NotSupportedException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
template <class Index>
static Index LargestOf(std::span<const std::uint8_t> bytes) {
    // Lanes that do not wait for each other become vector instructions.
    std::array<Index, 16> lanes{};
    std::array<Index, 16> next{};
    const auto take = [&](const std::uint8_t* from, std::size_t size) {
        std::memcpy(next.data(), from, size);
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] = std::max(lanes[lane], next[lane]);
    };
    for (; bytes.size() >= sizeof next; bytes = bytes.subspan(sizeof next)) take(bytes.data(), sizeof next);
    if (!bytes.empty()) take(bytes.data(), bytes.size());
    return std::ranges::max(lanes);
}

std::uint32_t LargestIndex(std::span<const std::uint8_t> indices, std::size_t indexSize) {
    return indexSize == 2 ? LargestOf<std::uint16_t>(indices) : LargestOf<std::uint32_t>(indices);
}

BufferState::BufferState(Device& device, const char* kind, int count, BufferUsage usage, bool dynamic)
    : Resource(device, kind), Count(count), Usage(usage), dynamic_(dynamic) {
    if (count < 1)
        throw System::ArgumentOutOfRangeException(Join(kind, ": the count is ", count, ", but must be at least 1."));
}

void BufferState::Allocate(std::size_t itemSize) {
    const std::size_t size = static_cast<std::size_t>(Count) * itemSize;
    if (size > MaxBufferBytes)
        throw System::ArgumentOutOfRangeException(
            Join(Kind, ": ", Count, " items of ", itemSize, " bytes are over the limit of 1 GiB."));
    Storage.emplace(size, dynamic_);
    ItemSize = itemSize;
}

void BufferState::HoldVertices(const VertexDeclaration& declaration) {
    Allocate(static_cast<std::size_t>(declaration.getVertexStrideProperty()));
    Declaration = declaration;
}

void BufferState::HoldIndices(std::size_t indexSize) {
    Allocate(indexSize);
    indices_.resize(Storage->getSize());
}

void BufferState::Free() {
    Storage.reset();
    indices_ = {};
}

void BufferState::RequireStorage(const char* call) const {
    if (Storage) return;
    RequireDevice(call);
    throw System::InvalidOperationException(Join(call,
                                                 ": the VertexBuffer has no layout yet. Give its constructor a "
                                                 "VertexDeclaration, or SetData a type that has one."));
}

BufferState::Range BufferState::RangeOf(int offset, int count, std::size_t elementSize, int stride,
                                        const char* call) const {
    RequireStorage(call);
    const std::size_t step = stride == 0 ? elementSize : static_cast<std::size_t>(stride);
    if (stride < 0 || step < elementSize)
        throw System::ArgumentOutOfRangeException(
            Join(call, ": a stride of ", stride, " is less than an element of ", elementSize, " bytes."));
    const Range range{static_cast<std::size_t>(offset),
                      count == 0 ? 0 : static_cast<std::size_t>(count - 1) * step + elementSize, step};
    if (offset >= 0 && range.Offset + range.Size <= Storage->getSize()) return range;
    throw System::ArgumentOutOfRangeException(Join(call, ": ", range.Size, " bytes at offset ", offset,
                                                   " do not fit the ", Describe(), ", which has ", Storage->getSize(),
                                                   "."));
}

void BufferState::Write(int offset, const Source& data, int stride, SetDataOptions options) {
    std::span bytes = BytesOf(data, 0, "SetData");
    const Range range = RangeOf(offset, data.Count, data.Size, stride, "SetData");
    if (range.Size == 0) return;

    std::vector<std::uint8_t> merged;
    if (range.Stride != data.Size) {  // What lies between the elements must stay.
        merged.resize(range.Size);
        Storage->Read(range.Offset, merged.data(), range.Size);
        for (std::size_t index = 0; index * data.Size < bytes.size(); ++index)
            std::memcpy(&merged[index * range.Stride], &bytes[index * data.Size], data.Size);
        bytes = merged;
    }
    if (!indices_.empty()) {
        std::memcpy(&indices_[range.Offset], bytes.data(), range.Size);
        const std::size_t start = range.Offset / ItemSize * ItemSize;
        const std::size_t end = (range.Offset + range.Size + ItemSize - 1) / ItemSize * ItemSize;
        largestIndex_ =
            std::max(largestIndex_, LargestIndex(std::span(indices_).subspan(start, end - start), ItemSize));
    }
    // Discarding would leave indices on the card that the copy does not know of, so that write waits instead.
    const bool discard = options == SetDataOptions::Discard;
    if (options == SetDataOptions::None || (discard && !indices_.empty()))
        return Storage->Write(range.Offset, bytes.data(), range.Size);
    Storage->Stream(range.Offset, bytes.data(), range.Size, discard);
}

void BufferState::Read(int offset, const Destination& data, int stride) {
    if (Usage == BufferUsage::WriteOnly)
        throw System::NotSupportedException(
            Join("GetData: the ", Describe(), " is WriteOnly. Make it with BufferUsage::None."));
    const std::span bytes = BytesOf(data, 0, "GetData");
    const Range range = RangeOf(offset, data.Count, data.Size, stride, "GetData");
    if (range.Size == 0) return;
    std::vector<std::uint8_t> stored(range.Size);
    Storage->Read(range.Offset, stored.data(), range.Size);
    for (std::size_t index = 0; index * data.Size < bytes.size(); ++index)
        std::memcpy(&bytes[index * data.Size], &stored[index * range.Stride], data.Size);
}

std::uint32_t BufferState::LargestIndexFor(std::uint32_t bound, std::size_t first, std::size_t count) {
    return largestIndex_ < bound
               ? largestIndex_
               : LargestIndex(std::span(indices_).subspan(first * ItemSize, count * ItemSize), ItemSize);
}
}  // namespace Vantage::Detail
