#include <array>

#include "Formats/Images/Image.hpp"
#include "Formats/Xnb/XnbReader.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Platform/Upkeep.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"
#include "Support/TestContent.hpp"
#include "Support/TestDevice.hpp"
#include "Support/XnbWriter.hpp"
#include "System/IO/MemoryStream.hpp"
#include "Vantage/HotReload.hpp"
#include "Vantage/Preloader.hpp"

namespace TextureTests {
using namespace Microsoft::Xna::Framework;
using Content::ContentLoadException;
using Graphics::SurfaceFormat;
using Graphics::Texture2D;
using Tests::XnbWriter;
using File = std::vector<std::uint8_t>;
using Colors = std::vector<Color>;

static File Png(int width, const Colors& pixels) {
    return Vantage::Formats::EncodePng({width, static_cast<int>(pixels.size()) / width, pixels});
}

static Colors TexelsOf(const Texture2D& texture, int level = 0) {
    const int count =
        std::max(texture.getWidthProperty() >> level, 1) * std::max(texture.getHeightProperty() >> level, 1);
    Colors texels(static_cast<std::size_t>(count));
    texture.GetData(level, nullptr, texels.data(), 0, count);
    return texels;
}

struct WithDevice {
    Tests::TestDevice Device;
};

struct Textures : WithDevice, Tests::TestContent {
    Textures() : TestContent(&Device) {}

    /// The texture as a sprite shows it, whatever its format.
    Colors Drawn(const Texture2D& texture) {
        Graphics::RenderTarget2D target(Device, texture.getWidthProperty(), texture.getHeightProperty());
        Device.SetRenderTarget(&target);
        Graphics::SpriteBatch batch(Device);
        batch.Begin(Graphics::SpriteSortMode::Deferred, Graphics::BlendState::Opaque);
        batch.Draw(texture, Vector2::Zero, Color::White);
        batch.End();
        Device.SetRenderTarget(nullptr);
        return TexelsOf(target);
    }
};

TEST_CASE_METHOD(Textures, "An image is premultiplied by the content manager, and not by FromStream",
                 "[TextureLoader]") {
    const File file = Png(3, {Color(255, 128, 64, 128), Color(9, 9, 9, 0), Color::Magenta});
    Folder.Write("sprites/hero.png", file);
    CHECK(TexelsOf(Content.Load<Texture2D>("Sprites\\Hero")) ==
          Colors{Color(128, 64, 32, 128), Color(0, 0, 0, 0), Color::Magenta});
    System::IO::MemoryStream stream(file);
    CHECK(TexelsOf(Texture2D::FromStream(Device, stream)) ==
          Colors{Color(255, 128, 64, 128), Color(0, 0, 0, 0), Color::Magenta});
}

TEST_CASE_METHOD(Textures, "Options give a colour key, straight alpha and mipmaps", "[TextureLoader]") {
    const Color half(255, 128, 64, 128);
    Folder.Write("a.png", Png(2, {half, Color::Magenta}));
    CHECK(TexelsOf(Vantage::Load<Texture2D>(Content, "a", {.ColorKey = Color::Magenta, .Premultiply = false})) ==
          Colors{half, Color(0, 0, 0, 0)});
    CHECK(Content.Load<Texture2D>("a").getLevelCountProperty() == 1);

    // The unseen green must not tint the smaller levels.
    const Color red(200, 0, 0, 255);
    const Color unseen(0, 255, 0, 0);
    Folder.Write("b.png", Png(4, {red, red, red, unseen}));
    const auto mipmapped = Vantage::Load<Texture2D>(Content, "b", {.Mipmaps = true});
    CHECK(mipmapped.getLevelCountProperty() == 3);
    CHECK(TexelsOf(mipmapped, 1) == Colors{red, Color(100, 0, 0, 128)});
    CHECK(TexelsOf(mipmapped, 2) == Colors{Color(150, 0, 0, 192)});
    CHECK(TexelsOf(Vantage::Load<Texture2D>(Content, "b", {.Mipmaps = true, .Premultiply = false}), 1) ==
          Colors{red, Color(200, 0, 0, 128)});
}

TEST_CASE_METHOD(Textures, "A texture that cannot be loaded says why", "[TextureLoader]") {
    File file = Png(1, {Color::Red});
    Folder.Write("whole.png", file);
    file.resize(file.size() - 20);
    Folder.Write("cut.png", file);
    Folder.Write("model.xnb", XnbWriter{"Microsoft.Xna.Framework.Content.ModelReader"}.Bytes({1}).File());
    CHECK_THROWS_AS(Content.Load<Texture2D>("cut"), ContentLoadException);
    CHECK_THROWS_WITH(Content.Load<Texture2D>("cut"),
                      ContainsSubstring(Folder.Path("cut.png")) && ContainsSubstring("cut short"));
    CHECK_THROWS_WITH(Content.Load<Texture2D>("model"), ContainsSubstring("ModelReader"));

    Tests::ContentServices noDevice;
    CHECK_THROWS_WITH(Content::ContentManager(&noDevice, Folder.Path()).Load<Texture2D>("whole"),
                      ContainsSubstring("LoadContent"));
}

TEST_CASE_METHOD(Textures, "An XNB texture keeps its format, levels and bytes", "[TextureLoader]") {
    constexpr std::array<std::size_t, 20> bitsPerTexel{32, 16, 16, 16, 4,  8,   8,  16, 32, 32,
                                                       32, 64, 8,  32, 64, 128, 16, 32, 64, 64};
    for (int format = 0; format < 20; ++format) {
        CAPTURE(format);
        std::vector<File> levels;
        for (const std::size_t texels : {16U, 4U, 1U}) {
            File& level = levels.emplace_back((format >= 4 && format <= 6 ? 16 : texels) *
                                              bitsPerTexel[static_cast<std::size_t>(format)] / 8);
            for (std::size_t i = 0; i < level.size(); ++i) level[i] = static_cast<std::uint8_t>(20 + (i + texels) % 40);
        }
        const std::string name = std::to_string(format);
        Folder.Write(name + ".xnb", XnbWriter::Texture(format, 4, 4, levels).File());
        const auto texture = Content.Load<Texture2D>(name);
        CHECK(texture.getFormatProperty() == static_cast<SurfaceFormat>(format));
        REQUIRE(texture.getLevelCountProperty() == 3);
        File stored(levels[1].size());
        texture.GetData(1, nullptr, stored.data(), 0, static_cast<int>(stored.size()));
        CHECK(stored == levels[1]);
    }
}

TEST_CASE_METHOD(Textures, "Handles show an image that was overwritten with another size, but not half of one",
                 "[TextureLoader]") {
    int errors = 0;
    const Vantage::HotReload reload(Content, [&errors](const auto& /*error*/) { ++errors; });
    Folder.Write("a.png", Png(1, {Color::Red}));
    const auto texture = Content.Load<Texture2D>("a");
    CHECK(Drawn(texture) == Colors{Color::Red});

    const File next = Png(2, {Color::Blue, Color::Lime});
    Folder.Write("a.png", File(next.begin(), next.begin() + 45));
    for (int update = 0; update < 3; ++update) Vantage::Platform::Upkeep::RunAll({});
    CHECK(errors == 1);
    CHECK(Drawn(texture) == Colors{Color::Red});

    Folder.Write("a.png", next);
    Vantage::Platform::Upkeep::RunAll({});
    CHECK(Drawn(texture) == Colors{Color::Blue, Color::Lime});
}

TEST_CASE_METHOD(Textures, "A texture that was unloaded or disposed loads again as a live one", "[TextureLoader]") {
    Folder.Write("a.png", Png(1, {Color::Red}));
    auto first = Content.Load<Texture2D>("a");
    Vantage::Unload<Texture2D>(Content, "a");
    CHECK(Drawn(first) == Colors{Color::Red});
    first.Dispose();
    Content.Load<Texture2D>("a").Dispose();
    CHECK(Drawn(Content.Load<Texture2D>("a")) == Colors{Color::Red});
}

TEST_CASE_METHOD(Textures, "Every image of the corpus preloads with its expected pixels", "[TextureLoader][external]") {
    const auto rows = Tests::ReadCorpus("images");
    const Vantage::TextureOptions straight{.Premultiply = false};
    Vantage::Preloader preloader(Content);
    for (const auto& row : rows) preloader.Add<Texture2D>(row.at("path"), straight);
    preloader.Finish();
    for (const auto& row : rows) {
        CAPTURE(row.at("file"));
        const Colors texels = TexelsOf(Vantage::Load<Texture2D>(Content, row.at("path"), straight));
        if (row.at("crc_rgba") != "-") CHECK(Tests::CrcOf(texels) == row.at("crc_rgba"));
        CHECK(Tests::DistanceFromMean(texels, row.at("mean_rgba")) <= 1);
    }
}

TEST_CASE_METHOD(Textures, "Every XNB texture of the corpus draws in its expected colours",
                 "[TextureLoader][external]") {
    for (const auto& row : Tests::ReadCorpus("xnb")) {
        if (row.at("reader") != "Texture2DReader" ||
            (row.at("compression") != "none" && !Vantage::Formats::CanDecompressXnb()))
            continue;
        CAPTURE(row.at("file"));
        const auto texture = Content.Load<Texture2D>(row.at("path"));
        CHECK(texture.getLevelCountProperty() == std::stoi(row.at("levels")));
        CHECK(Tests::DistanceFromMean(Drawn(texture), row.at("mean_rgba")) <= 2);
    }
}
}  // namespace TextureTests
