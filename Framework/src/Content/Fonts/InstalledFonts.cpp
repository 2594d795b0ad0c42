#include "Content/Fonts/InstalledFonts.hpp"

#include <freetype/freetype.h>
#include <freetype/tttables.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>
#include <vector>

#include "Content/Names.hpp"
#include "Formats/Fonts/FreeType.hpp"
#include "System/Files.hpp"

namespace Vantage::Detail {
namespace {
std::string FontKey(std::string_view name) {
    std::string key = FoldCase(name);
    std::erase_if(key, [](char letter) { return letter == ' ' || letter == '-'; });
    return key;
}

std::vector<std::string> ListFontFiles() {
    namespace fs = std::filesystem;
    std::vector<fs::path> folders{"/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts",
                                  "/System/Library/Fonts"};
    for (const auto& [variable, folder] : {std::pair{"XDG_DATA_HOME", "fonts"},
                                           {"HOME", ".local/share/fonts"},
                                           {"HOME", ".fonts"},
                                           {"HOME", "Library/Fonts"},
                                           {"WINDIR", "Fonts"},
                                           {"LOCALAPPDATA", "Microsoft/Windows/Fonts"}}) {
        if (const char* root = std::getenv(variable)) folders.push_back(fs::path(root) / folder);
    }
    std::vector<std::string> files;
    for (const fs::path& folder : folders) {
        std::error_code error;
        fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
        for (; !error && entry != end(entry); entry.increment(error)) {
            const std::string kind = FoldCase(Utf8Path(entry->path().extension()));
            if (kind == ".ttf" || kind == ".otf" || kind == ".ttc") files.push_back(Utf8Path(entry->path()));
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

/// How far a face is from what was asked for; nothing if the name does not fit it at all.
std::optional<int> Mismatch(FT_Face face, const std::string& key, Formats::FontStyle style) {
    const auto keyOf = [](const char* name) { return FontKey(name ? name : ""); };
    const std::string family = keyOf(face->family_name);
    if (key != family && key != family + keyOf(face->style_name) && key != keyOf(FT_Get_Postscript_Name(face))) {
        return std::nullopt;
    }
    const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
    const int weight = os2 ? os2->usWeightClass : face->style_flags & FT_STYLE_FLAG_BOLD ? 700 : 400;
    const int stretch = os2 ? os2->usWidthClass - 5 : 0;
    const bool italic = face->style_flags & FT_STYLE_FLAG_ITALIC;
    return std::abs(weight - (style.Bold ? 700 : 400)) + 1000 * std::abs(stretch) + (italic != style.Italic ? 500 : 0);
}
}  // namespace

std::optional<InstalledFont> FindInstalledFont(std::string_view name, Formats::FontStyle style) {
    const Formats::FreeTypeLibrary library = Formats::StartFreeType();
    const std::string key = FontKey(name);
    std::optional<InstalledFont> best;
    int least = 0;
    for (const std::string& path : ListFontFiles()) {
        for (int index = 0, count = 1; index < count; ++index) {
            FT_Face opened = nullptr;
            if (FT_New_Face(library.get(), path.c_str(), index, &opened) != 0) break;
            const Formats::FreeTypeFace face(opened);
            count = static_cast<int>(face->num_faces);
            const std::optional<int> mismatch = Mismatch(opened, key, style);
            if (!mismatch || (best && *mismatch >= least)) continue;
            best = InstalledFont{path, index};
            least = *mismatch;
            if (least == 0) return best;
        }
    }
    return best;
}
}  // namespace Vantage::Detail
