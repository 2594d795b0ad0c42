#include <algorithm>
#include <climits>
#include <cstdlib>
#include <memory>
#include <new>
#include <numeric>

#include "Formats/Images/Image.hpp"
#include "Formats/Images/Png.hpp"

namespace Vantage::Formats {
namespace {
/// Owns all that stb_image allocates during one decode, so that an exception can pass through it without a leak.
class StbMemory {
public:
    StbMemory() = default;
    StbMemory(const StbMemory&) = delete;
    StbMemory& operator=(const StbMemory&) = delete;
    ~StbMemory() { blocks.clear(); }

    /// Zeroed, since a damaged file can make stb_image use tables and pixels that it never wrote.
    static void* Allocate(std::size_t size) {
        // NOLINTNEXTLINE(cppcoreguidelines-no-malloc): only calloc gives zeros without touching every page.
        Block block(std::calloc(std::max<std::size_t>(size, 1), 1), std::free);
        if (!block) throw std::bad_alloc();
        return blocks.emplace_back(std::move(block)).get();
    }
    static void Free(void* block) {
        std::erase_if(blocks, [block](const auto& owned) { return owned.get() == block; });
    }
    static void* Grow(void* block, std::size_t oldSize, std::size_t newSize) {
        void* grown = Allocate(newSize);
        if (block) std::memcpy(grown, block, std::min(oldSize, newSize));
        Free(block);
        return grown;
    }

private:
    using Block = std::unique_ptr<void, void (*)(void*)>;
    static inline thread_local std::vector<Block> blocks;
};
}  // namespace
}  // namespace Vantage::Formats

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC  // A game may have its own copy.
#define STBI_NO_STDIO
#define STBI_NO_PNG
#define STBI_FAILURE_USERMSG
#define STBI_ASSERT(condition) ((condition) ? void() : throw Vantage::Formats::FormatError("the image is damaged"))
#define STBI_MALLOC Vantage::Formats::StbMemory::Allocate
#define STBI_FREE Vantage::Formats::StbMemory::Free
#define STBI_REALLOC_SIZED Vantage::Formats::StbMemory::Grow
#include <stb_image.h>

namespace Vantage::Formats {
namespace {
/// Feeds stb_image, and throws when it wants bytes that are not there. Left to itself it would make up zeros.
struct StbInput {
    Bytes Rest;
    const char* ReadAhead = nullptr;  // The first buffer to be filled, and the only one that need not be filled whole.

    static int Read(void* self, char* to, int wanted) {
        auto& input = *static_cast<StbInput*>(self);
        if (!input.ReadAhead) input.ReadAhead = to;
        const std::size_t count = std::min(static_cast<std::size_t>(wanted), input.Rest.size());
        if (count == 0 || (count < static_cast<std::size_t>(wanted) && to != input.ReadAhead)) {
            throw FormatError("the image is cut short");
        }
        std::memcpy(to, input.Rest.data(), count);
        Skip(self, static_cast<int>(count));
        return static_cast<int>(count);
    }
    static void Skip(void* self, int count) {
        Bytes& rest = static_cast<StbInput*>(self)->Rest;
        rest = rest.subspan(std::min(static_cast<std::size_t>(count), rest.size()));
    }
    static int AtEnd(void* /*self*/) { return 0; }
};

/// Any number of fill bytes may come before a marker.
bool IsJpeg(std::string_view file) {
    const std::size_t marker = file.find_first_not_of('\xFF');
    return marker != 0 && marker != std::string_view::npos && file[marker] == '\xD8';
}

/// Before version 2.28, stb_image writes past its arrays when a Huffman table has more than 256 codes.
void CheckHuffmanTables(ByteReader tables) {
    while (tables.Remaining() > 0) {
        const Bytes counts = tables.Take(17).subspan(1);
        const std::size_t codes = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
        if (codes > 256) throw FormatError("the JPEG is damaged: a table has ", codes, " codes");
        tables.Take(codes);
    }
}

void CheckJpegSegments(Bytes bytes) {
    constexpr int Fill = 0xFF, HuffmanTables = 0xC4, FirstRestart = 0xD0, EndOfImage = 0xD9;
    const std::string_view file = AsChars(bytes);
    for (std::size_t at = 0; (at = file.find('\xFF', at)) < file.size() - 1;) {
        const int marker = bytes[++at];
        if (marker == EndOfImage) return;
        const bool hasLength = marker != 0 && marker != Fill && (marker < FirstRestart || marker > EndOfImage);
        if (!hasLength) continue;
        ByteReader rest(bytes.subspan(at + 1));
        const Bytes segment = rest.Take(std::max<std::size_t>(rest.ReadBigEndian<std::uint16_t>(), 2) - 2);
        if (marker == HuffmanTables) CheckHuffmanTables(ByteReader(segment));
        at = file.size() - rest.Remaining();
    }
}

std::size_t MostPixelsPerByte(std::string_view file) {
    if (IsJpeg(file)) return 512;  // A JPEG spends at least a bit on each block of 8 x 8.
    if (file.starts_with("GIF") || file.starts_with("\x53\x80\xF6\x34")) return 4096;  // The second is PIC.
    return 64;  // The rest have at best runs of 128 pixels in two bytes.
}

/// Returns the number of pixels.
std::size_t CheckImageHeader(Bytes bytes) {
    if (bytes.empty()) throw FormatError("the file is empty");
    if (IsJpeg(AsChars(bytes))) CheckJpegSegments(bytes);
    const int length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(bytes.data(), length, &width, &height, nullptr)) {
        throw FormatError(
            "the file is not a PNG, JPEG, BMP, TGA, GIF, PSD, HDR, PIC or PNM image, or is damaged, or is a rare kind "
            "of one; save it as PNG");
    }
    if (height < 0 && height != INT_MIN) height = -height;  // A BMP whose top row comes first.

    const std::size_t area = CheckedArea(width, height);
    if (area / MostPixelsPerByte(AsChars(bytes)) > bytes.size()) {
        throw FormatError("the image is cut short: ", bytes.size(), " bytes cannot hold ", width, " x ", height,
                          " pixels");
    }
    // Some versions of stb_image read past their own buffer on these.
    if (bytes[0] == 'P' && stbi_is_16_bit_from_memory(bytes.data(), length)) {
        throw FormatError("16-bit PNM images are not supported; save it as PNG");
    }
    return area;
}
}  // namespace

Image DecodeImage(Bytes bytes) {
    if (IsPng(bytes)) return DecodePng(bytes);

    const StbMemory memory;
    Image image;
    image.Pixels.reserve(CheckImageHeader(bytes));  // If there is no room, say so before a long decode.

    constexpr stbi_io_callbacks callbacks{StbInput::Read, StbInput::Skip, StbInput::AtEnd};
    StbInput input{bytes};
    int channels = 0;
    const stbi_uc* pixels = stbi_load_from_callbacks(&callbacks, &input, &image.Width, &image.Height, &channels, 4);
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        throw FormatError("the image cannot be decoded (", reason ? reason : "damaged", ")");
    }
    const auto* first = reinterpret_cast<const Xna::Color*>(pixels);
    image.Pixels.assign(first, first + CheckedArea(image.Width, image.Height));
    return image;
}
}  // namespace Vantage::Formats
