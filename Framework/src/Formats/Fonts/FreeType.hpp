#pragma once
#include <freetype/freetype.h>

#include <memory>
#include <new>

namespace Vantage::Formats {
struct FreeTypeDeleter {
    void operator()(FT_Library library) const { FT_Done_FreeType(library); }
    void operator()(FT_Face face) const { FT_Done_Face(face); }
};
using FreeTypeLibrary = std::unique_ptr<FT_LibraryRec_, FreeTypeDeleter>;
using FreeTypeFace = std::unique_ptr<FT_FaceRec_, FreeTypeDeleter>;

inline FreeTypeLibrary StartFreeType() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    return FreeTypeLibrary(library);
}
}  // namespace Vantage::Formats
