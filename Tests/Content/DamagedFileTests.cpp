#include <libdeflate.h>

#include "Content/DamagedFiles.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Support/XnbWriter.hpp"
#include "Vantage/Atlas.hpp"

namespace DamagedFileTests {
using namespace Microsoft::Xna::Framework::Graphics;
using namespace std::literals;
using Tests::DamagedFiles;
using Tests::XnbWriter;
using Vantage::Join;

std::string PngChunk(const std::string& type, const std::string& data) {
    const std::string checked = type + data;
    return DamagedFiles::Big(4, static_cast<std::uint32_t>(data.size())) + checked +
           DamagedFiles::Big(4, libdeflate_crc32(0, checked.data(), checked.size()));
}

std::string PngHeader(std::uint32_t side) {
    return "\x89PNG\r\n\x1A\n" +
           PngChunk("IHDR", DamagedFiles::Big(4, side) + DamagedFiles::Big(4, side) + "\x08\x06\0\0\0"s);
}

std::string GifHeader(std::uint32_t side) { return "GIF89a" + DamagedFiles::Little(2, {side, side}) + "\0\0\0"s; }

TEST_CASE_METHOD(DamagedFiles, "An image that claims more pixels than it holds is refused", "[Damage]") {
    const std::uint32_t side = GENERATE(16384U, 65535U);
    const std::string cause = side == 16384 ? "cannot hold 16384 x 16384" : "Load<Texture2D>";
    const std::string body(100000, '\1');
    CheckRefused<Texture2D>("a.png", PngHeader(side) + PngChunk("IDAT", body) + PngChunk("IEND", ""), cause);
    CheckRefused<Texture2D>("b.png", PngHeader(16) + Big(4, side << 16) + "IDAT" + body, "cut short");
    CheckRefused<Texture2D>(
        "a.bmp",
        Join("BM", Little(4, {0, 0, 54, 40, side, side}), Little(2, {1, 24}), Little(4, {0, 0, 0, 0, 0, 0}), body),
        cause);
    CheckRefused<Texture2D>("a.tga", Little(2, {0, 10, 0, 0, 0, 0, side, side, 32}) + body, cause);
    CheckRefused<Texture2D>("a.gif", GifHeader(side) + body.substr(0, 1000), cause);
    CheckRefused<Texture2D>(
        "a.jpg", Join("\xFF\xD8\xFF\xC0\0\x0B\x08"s, Big(2, side), Big(2, side), "\1\1\x11\0"s, body), cause);
    CheckRefused<Texture2D>(
        "a.psd", Join("8BPS\0\1\0\0\0\0\0\0\0\4"s, Big(4, side), Big(4, side), Big(2, 8), Big(2, 3), body), cause);
    CheckRefused<Texture2D>("a.hdr", Join("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ", side, " +X ", side, '\n', body),
                            cause);
    CheckRefused<Texture2D>("a.ppm", Join("P6 ", side, ' ', side, " 255\n", body), cause);
}

TEST_CASE_METHOD(DamagedFiles, "An XNB file that claims more than it holds is refused", "[Damage]") {
    CheckRefused<Texture2D>("a.xnb", "XNBw\5\0\xFF\xFF\xFF\x7F"s, "cut short");
    CheckRefused<Texture2D>("a.xnb", "XNBw\5\0\x0F\0\0\0\xFF\xFF\xFF\xFF\x07"s, "cut short");
    CheckRefused<Texture2D>("a.xnb", XnbWriter::Texture(15, 16384, 16384, {{0}}).File(), "level 0 has 1 bytes");
    CheckRefused<Texture2D>("a.xnb", XnbWriter::Texture(4, INT32_MAX, INT32_MAX, {{0}}).File(), "each side");
    XnbWriter font{"SpriteFontReader", "Texture2DReader", "ListReader"};
    font.Bytes({1, 2}).Ints({0, 1, 1, 1, 4, 0}).Bytes({3}).Ints({INT32_MAX});
    CheckRefused<SpriteFont>("a.xnb", font.File(), "it lists 2147483647 items");
    for (const std::uint8_t compression : {std::uint8_t{0x80}, std::uint8_t{0x40}}) {
        CheckRefused<Texture2D>("a.xnb", XnbWriter::Wrap({0, 0, 0, 0xFF, 0, 1, 0}, 5, compression), "the limit is");
        CheckRefused<Texture2D>("a.xnb", XnbWriter::Wrap({0, 0, 0, 0x20, 0, 1, 0}, 5, compression),
                                compression == 0x80 ? "cut short" : "damaged");
    }
}

TEST_CASE_METHOD(DamagedFiles, "A font, atlas or shader that claims absurd sizes is refused", "[Damage]") {
    const std::string common = "common lineHeight=8\npage id=0 file=good.png\n";
    const std::string glyph = "char id=65 x=0 y=0 height=8 xoffset=0 yoffset=0 xadvance=8 width=";
    CheckRefused<SpriteFont>("a.fnt", common + "chars count=2000000000\n" + glyph + "8", "cut short");
    CheckRefused<SpriteFont>("a.fnt", common + glyph + "2000000000", "impossible size");
    CheckRefused<SpriteFont>("a.fnt", common + "page id=2000000000 file=good.png", "limit of 256 pages");
    CheckRefused<SpriteFont>("a.fnt", "BMF\3\4" + Little(4, {UINT32_MAX}), "cut short");
    CheckRefused<SpriteFont>("a.ttf", Join("OTTO\0\1\0\0\0\0\0\0GPOS"s, Little(4, {0, 0, UINT32_MAX})), "cut short");
    CheckRefused<SpriteFont>("a.ttc", "ttcf\0\1\0\0"s + Little(4, {UINT32_MAX, UINT32_MAX}), "cut short");
    CheckRefused<SpriteFont>("a.cnj", R"({"texture":"good","glyphs":[
        {"char":65,"source":[0,0,2000000000,8],"crop":[0,0,8,8],"kerning":[0,8,0]}]})",
                             "impossible size");

    const std::string frames = R"({"frames":[{"frame":{"x":0,"y":0,"h":8,"w":)";
    CheckRefused<Vantage::Atlas>("good.json", frames + "2000000000}}]}", "past the limit");
    CheckRefused<Vantage::Atlas>("good.json",
                                 frames + R"(8}}],"meta":{"frameTags":[{"name":"a","from":0,"to":2000000000}]}})",
                                 "the file has 1;");
    CheckRefused<Vantage::Atlas>("good.json", std::string(100000, '['), "nest deeper");
    CheckRefused<std::shared_ptr<Effect>>("a.glsl", "uniform mat4 Bones[2000000000];", "a length from 1 to");
}

#ifndef TESTS_LACK_MEMORY_CAP
TEST_CASE_METHOD(DamagedFiles, "An asset within the limits that memory cannot hold is an error like any other",
                 "[Damage]") {
    CheckRefused<Texture2D>("a.gif", GifHeader(16384) + std::string(100000, '\1'), "not enough memory");
}
#endif

TEST_CASE_METHOD(DamagedFiles, "Every real image, font and atlas loads or is refused when cut short",
                 "[Damage][external]") {
    CutEveryFileOf<Texture2D>("images");
    CutEveryFileOf<SpriteFont, Texture2D>("fonts");
    CutEveryFileOf<SpriteFont, Texture2D>("xnb");
    CutEveryFileOf<Vantage::Atlas, Texture2D>("atlases");
}
}  // namespace DamagedFileTests
