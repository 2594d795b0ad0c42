#include "Vantage/FontLoader.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "Content/Fonts/InstalledFonts.hpp"
#include "Content/Textures/MakeTexture.hpp"
#include "Formats/Fonts/BMFont.hpp"
#include "Formats/Fonts/OutlineFonts.hpp"
#include "Formats/Fonts/XnaFonts.hpp"
#include "Graphics/Text/Font.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "System/Files.hpp"

namespace Vantage {
using Detail::Font;
using Formats::FontFace;
using Formats::FormatError;
using Formats::WithinFile;
using Xna::Content::ContentManager;
using Xna::Graphics::SpriteFont;
using Xna::Graphics::Texture2D;

namespace {
constexpr std::string_view OutlineExtensions[] = {".ttf", ".ttc", ".otf"};
constexpr std::size_t MaxBMFontPixels = std::size_t{1} << 28;

AssetFinisher<SpriteFont> FinishOutlines(std::shared_ptr<Formats::GlyphSource> source) {
    return [source = std::move(source)](ContentManager& content) {
        return Font::FromOutlines(GetGraphicsDevice(content), source);
    };
}

AssetFinisher<SpriteFont> ReadOutlines(AssetFile& file, const FontOptions& options) {
    std::vector<FontFace> faces;
    faces.emplace_back(file.getBytes(), options.Size);
    for (const std::string& name : options.Fallbacks) {
        AssetFile fallback = file.OpenAsset(name, OutlineExtensions);
        faces.push_back(WithinFile(fallback.getName(), [&] { return FontFace(fallback.getBytes(), options.Size); }));
    }
    return FinishOutlines(Formats::CombineFaces(std::move(faces)));
}

FontFace FindDescribedFace(const AssetFile& file, const Formats::FontDescription& font) {
    if (std::optional<AssetFile> beside = file.TryOpen(font.FontName, OutlineExtensions)) {
        return WithinFile(beside->getName(), [&] { return FontFace(beside->getBytes(), font.Size, font.Style); });
    }
    const std::optional<Detail::InstalledFont> installed = Detail::FindInstalledFont(font.FontName, font.Style);
    if (!installed) {
        throw FormatError("the font \"", font.FontName, "\" is not installed; put \"", font.FontName,
                          ".ttf\" beside this file, or name another font");
    }
    return WithinFile(installed->Path, [&] {
        return FontFace(ReadFile(installed->Path), font.Size, font.Style, installed->IndexInCollection);
    });
}

AssetFinisher<SpriteFont> ReadDescription(AssetFile& file) {
    const Formats::FontDescription description = Formats::DecodeFontDescription(file.getBytes());
    return FinishOutlines(Formats::ApplyDescription(FindDescribedFace(file, description), description));
}

AssetFinisher<SpriteFont> ReadBMFont(AssetFile& file) {
    Formats::BMFont font = Formats::DecodeBMFont(file.getBytes());
    std::vector<Formats::Image> images;
    std::size_t pixels = 0;
    for (const Formats::BMFont::Page& page : font.Pages) {
        AssetFile picture = file.Open(page.File);
        images.push_back(WithinFile(picture.getName(), [&] { return Formats::DecodeImage(picture.getBytes()); }));
        pixels += images.back().Pixels.size();
        if (pixels > MaxBMFontPixels) throw FormatError("the pages are past the limit of ", MaxBMFontPixels, " pixels");
        Formats::PrepareBMFontPage(images.back(), page.Channel);
    }
    return [table = std::move(font.Font), images = std::move(images)](ContentManager& content) {
        std::vector<Texture2D> pages;
        pages.reserve(images.size());
        for (const Formats::Image& image : images)
            pages.push_back(Detail::MakeTexture(GetGraphicsDevice(content), image));
        return Font::FromPages(table, std::move(pages));
    };
}

AssetFinisher<SpriteFont> ReadJsonFont(AssetFile& file) {
    return [font = Formats::DecodeJsonFont(file.getBytes())](ContentManager& content) {
        return Font::FromPages(font.Font, {content.Load<Texture2D>(font.Texture)});
    };
}

AssetFinisher<SpriteFont> ReadXnbFont(AssetFile& file) {
    return [font = Formats::DecodeXnbFont(file.getBytes())](ContentManager& content) {
        return Font::FromPages(font.Font, {Detail::MakeTexture(GetGraphicsDevice(content), font.Texture)});
    };
}
}  // namespace

AssetFinisher<SpriteFont> AssetLoader<SpriteFont>::Read(AssetFile& file, const FontOptions& options) {
    const auto readFixed = file.HasExtension(".cnj") || file.HasExtension(".json")        ? ReadJsonFont
                           : file.HasExtension(".xnb") || Formats::IsXnb(file.getBytes()) ? ReadXnbFont
                           : file.HasExtension(".spritefont")                             ? ReadDescription
                           : file.HasExtension(".fnt")                                    ? ReadBMFont
                                                                                          : nullptr;
    if (!readFixed) return ReadOutlines(file, options);
    if (options != FontOptions()) {
        throw FormatError("this kind of file fixes its size and characters; to use FontOptions, name a .ttf or .otf");
    }
    return readFixed(file);
}

void AssetLoader<SpriteFont>::Replace(SpriteFont& live, SpriteFont fresh) { Font::Replace(live, std::move(fresh)); }
}  // namespace Vantage
