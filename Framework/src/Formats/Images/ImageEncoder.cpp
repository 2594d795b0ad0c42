#include "Formats/Images/Image.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC  // A game may have its own copy.
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace Vantage::Formats {
namespace {
/// The writers differ in their last argument: PNG's is the length of a row, and JPEG's the quality.
std::vector<std::uint8_t> EncodeWith(decltype(&stbi_write_png_to_func) write, const Image& image, int last) {
    const auto append = [](void* context, void* data, int size) {
        auto& bytes = *static_cast<std::vector<std::uint8_t>*>(context);
        const auto* first = static_cast<const std::uint8_t*>(data);
        bytes.insert(bytes.end(), first, first + size);
    };
    std::vector<std::uint8_t> file;
    if (image.Pixels.size() != CheckedArea(image.Width, image.Height) ||
        !write(append, &file, image.Width, image.Height, 4, image.Pixels.data(), last)) {
        throw FormatError("a picture of ", image.Width, " x ", image.Height, " pixels could not be encoded");
    }
    return file;
}
}  // namespace

std::vector<std::uint8_t> EncodePng(const Image& image) { return EncodeWith(stbi_write_png_to_func, image, 0); }

std::vector<std::uint8_t> EncodeJpeg(const Image& image) { return EncodeWith(stbi_write_jpg_to_func, image, 90); }
}  // namespace Vantage::Formats
