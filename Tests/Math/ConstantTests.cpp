#include <map>

#include "Math/Words.hpp"
#include "Support/Catch.hpp"
#include "Support/Files.hpp"

namespace Tests {
TEST_CASE("The named colours and constants have XNA's values", "[Reference]") {
    std::map<std::string, Words> values;
    const auto name = [&values](const char* key, auto value) { values[key] = Flatten(value); };
#define NAMED(T, C) name(#T " " #C, T::C)
#define HUE(C) NAMED(Color, C)
    // clang-format off
    HUE(Transparent); HUE(AliceBlue); HUE(AntiqueWhite); HUE(Aqua); HUE(Aquamarine); HUE(Azure); HUE(Beige);
    HUE(Bisque); HUE(Black); HUE(BlanchedAlmond); HUE(Blue); HUE(BlueViolet); HUE(Brown); HUE(BurlyWood);
    HUE(CadetBlue); HUE(Chartreuse); HUE(Chocolate); HUE(Coral); HUE(CornflowerBlue); HUE(Cornsilk); HUE(Crimson);
    HUE(Cyan); HUE(DarkBlue); HUE(DarkCyan); HUE(DarkGoldenrod); HUE(DarkGray); HUE(DarkGreen); HUE(DarkKhaki);
    HUE(DarkMagenta); HUE(DarkOliveGreen); HUE(DarkOrange); HUE(DarkOrchid); HUE(DarkRed); HUE(DarkSalmon);
    HUE(DarkSeaGreen); HUE(DarkSlateBlue); HUE(DarkSlateGray); HUE(DarkTurquoise); HUE(DarkViolet); HUE(DeepPink);
    HUE(DeepSkyBlue); HUE(DimGray); HUE(DodgerBlue); HUE(Firebrick); HUE(FloralWhite); HUE(ForestGreen); HUE(Fuchsia);
    HUE(Gainsboro); HUE(GhostWhite); HUE(Gold); HUE(Goldenrod); HUE(Gray); HUE(Green); HUE(GreenYellow); HUE(Honeydew);
    HUE(HotPink); HUE(IndianRed); HUE(Indigo); HUE(Ivory); HUE(Khaki); HUE(Lavender); HUE(LavenderBlush);
    HUE(LawnGreen); HUE(LemonChiffon); HUE(LightBlue); HUE(LightCoral); HUE(LightCyan); HUE(LightGoldenrodYellow);
    HUE(LightGray); HUE(LightGreen); HUE(LightPink); HUE(LightSalmon); HUE(LightSeaGreen); HUE(LightSkyBlue);
    HUE(LightSlateGray); HUE(LightSteelBlue); HUE(LightYellow); HUE(Lime); HUE(LimeGreen); HUE(Linen); HUE(Magenta);
    HUE(Maroon); HUE(MediumAquamarine); HUE(MediumBlue); HUE(MediumOrchid); HUE(MediumPurple); HUE(MediumSeaGreen);
    HUE(MediumSlateBlue); HUE(MediumSpringGreen); HUE(MediumTurquoise); HUE(MediumVioletRed); HUE(MidnightBlue);
    HUE(MintCream); HUE(MistyRose); HUE(Moccasin); HUE(NavajoWhite); HUE(Navy); HUE(OldLace); HUE(Olive);
    HUE(OliveDrab); HUE(Orange); HUE(OrangeRed); HUE(Orchid); HUE(PaleGoldenrod); HUE(PaleGreen); HUE(PaleTurquoise);
    HUE(PaleVioletRed); HUE(PapayaWhip); HUE(PeachPuff); HUE(Peru); HUE(Pink); HUE(Plum); HUE(PowderBlue); HUE(Purple);
    HUE(Red); HUE(RosyBrown); HUE(RoyalBlue); HUE(SaddleBrown); HUE(Salmon); HUE(SandyBrown); HUE(SeaGreen);
    HUE(SeaShell); HUE(Sienna); HUE(Silver); HUE(SkyBlue); HUE(SlateBlue); HUE(SlateGray); HUE(Snow); HUE(SpringGreen);
    HUE(SteelBlue); HUE(Tan); HUE(Teal); HUE(Thistle); HUE(Tomato); HUE(Turquoise); HUE(Violet); HUE(Wheat); HUE(White);
    HUE(WhiteSmoke); HUE(Yellow); HUE(YellowGreen);
    NAMED(MathHelper, E); NAMED(MathHelper, Log10E); NAMED(MathHelper, Log2E); NAMED(MathHelper, Pi);
    NAMED(MathHelper, PiOver2); NAMED(MathHelper, PiOver4); NAMED(MathHelper, TwoPi);
    NAMED(BoundingBox, CornerCount); NAMED(BoundingFrustum, CornerCount);
    // clang-format on

    std::size_t checked = 0;
    for (const auto& row : ReadTable(SourcePath("Tests/Reference/constants.tsv"))) {
        if (row[0] != "Color" && row[0] != "MathHelper" && !row[0].starts_with("Bounding")) continue;
        std::string text;
        for (const Word& word : values.at(row[0] + ' ' + row[1])) text += ' ' + word.Text;
        CHECK(row[1] + text == row[1] + ' ' + row[2]);
        ++checked;
    }
    CHECK(checked == values.size());
}
}  // namespace Tests
