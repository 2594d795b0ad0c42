#include <random>

#include "Graphics/Common.hpp"
#include "Support/Files.hpp"
#include "System/IO/MemoryStream.hpp"

static Color ShownAs(TestDevice& device, const Texture2D& texture) {
    SpriteBatch batch(device);
    batch.Begin(SpriteSortMode::Deferred, BlendState::Opaque, &SamplerState::PointClamp, nullptr, nullptr);
    batch.Draw(texture, Vector2::Zero, Color::White);
    batch.End();
    return device.Read().At(0, 0);
}

static Texture2D ThroughPng(TestDevice& device, const Texture2D& texture, Point fit = {}, bool zoom = false) {
    System::IO::MemoryStream file;
    texture.SaveAsPng(file, texture.getWidthProperty(), texture.getHeightProperty());
    file.setPositionProperty(0);
    return fit == Point::Zero ? Texture2D::FromStream(device, file)
                              : Texture2D::FromStream(device, file, fit.X, fit.Y, zoom);
}

TEST_CASE("A new texture is transparent black on every level", "[Texture2D]") {
    TestDevice device;
    const Texture2D texture(device, 20, 6, true, SurfaceFormat::Color);
    CHECK(texture.getLevelCountProperty() == 5);
    CHECK(ReadPixels(texture).Count(Color::Transparent) == 120);
    Color last = Color::Red;
    texture.GetData(4, nullptr, &last, 0, 1);
    CHECK(last == Color::Transparent);
}

TEST_CASE("Every format gives back the bytes that it was given, whole or in part", "[Texture2D]") {
    TestDevice device;
    constexpr std::array<int, 20> BitsPerTexel{32, 16, 16, 16, 4,  8,   8,  16, 32, 32,
                                               32, 64, 8,  32, 64, 128, 16, 32, 64, 64};
    std::mt19937 random(5);
    for (std::size_t format = 0; format < BitsPerTexel.size(); ++format) {
        INFO(format);
        const auto noise = [&](int texels) {
            std::vector<std::uint8_t> bytes(static_cast<std::size_t>(texels * BitsPerTexel[format] / 8));
            std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
            return bytes;
        };
        Texture2D texture(device, 24, 16, true, static_cast<SurfaceFormat>(format));
        const auto read = [&](const Rectangle* area, int texels) {
            std::vector bytes = noise(texels);
            texture.GetData(1, area, bytes.data(), 0, static_cast<int>(bytes.size()));
            return bytes;
        };
        const std::vector whole = noise(12 * 8);
        texture.SetData(1, nullptr, whole.data(), 0, static_cast<int>(whole.size()));
        CHECK(read(nullptr, 12 * 8) == whole);

        const Rectangle left(0, 0, 4, 8);
        const Rectangle corner(4, 4, 8, 4);
        const std::vector before = read(&left, 32);
        const std::vector part = noise(32);
        texture.SetData(1, &corner, part.data(), 0, static_cast<int>(part.size()));
        CHECK(read(&corner, 32) == part);
        CHECK(read(&left, 32) == before);
    }
}

TEST_CASE("Each format is drawn, and saved, with XNA's channels", "[Texture2D]") {
    TestDevice device;
    const auto check = [&](SurfaceFormat format, Color expected, auto... numbers) {
        INFO(static_cast<int>(format));
        const std::array texel{numbers...};
        Texture2D texture(device, 1, 1, false, format);
        texture.SetData(texel.data(), static_cast<int>(texel.size()));
        CHECK(ShownAs(device, texture) == expected);
        CHECK(ReadPixels(ThroughPng(device, texture)).At(0, 0) == expected);
    };
    using Half = std::uint16_t;
    check(SurfaceFormat::Bgr565, Color(255, 0, 0), Half{0xF800});
    check(SurfaceFormat::Bgra5551, Color(0, 0, 255), Half{0x801F});
    check(SurfaceFormat::Bgra4444, Color(0x22, 0x33, 0x44, 0x11), Half{0x1234});
    check(SurfaceFormat::Dxt1, Color(0, 255, 0), 0x07E0U, 0U);
    check(SurfaceFormat::NormalizedByte2, Color(255, 0, 255), Half{0x817F});
    check(SurfaceFormat::Rgba1010102, Color(0, 255, 0, 85), 0x400FFC00U);
    check(SurfaceFormat::Rg32, Color(51, 0, 255), Half{0x3333}, Half{0});
    check(SurfaceFormat::Alpha8, Color(0, 0, 0, 77), std::uint8_t{77});
    check(SurfaceFormat::Single, Color(51, 255, 255), 0.2F);
    check(SurfaceFormat::Vector4, Color(51, 102, 255, 204), 0.2F, 0.4F, 7.0F, 0.8F);
    check(SurfaceFormat::HalfVector2, Color(64, 255, 255), Half{0x3400}, Half{0x3C00});
}

TEST_CASE("SetData and GetData refuse to overrun", "[Texture2D]") {
    TestDevice device;
    Texture2D texture(device, 4, 4);
    std::array<Color, 17> texels{};
    CHECK_THROWS_AS(texture.SetData(texels.data(), 15), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(texture.SetData(texels.data(), -1, 16), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(texture.SetData(static_cast<Color*>(nullptr), 16), System::ArgumentNullException);
    CHECK_THROWS_AS(texture.GetData(texels.data(), 15), System::ArgumentException);
    CHECK_THROWS_AS(texture.GetData(texels.data(), 0), System::ArgumentException);
    CHECK_THROWS_AS(texture.GetData(1, nullptr, texels.data(), 0, 16), System::ArgumentOutOfRangeException);
    for (const Rectangle& area :
         {Rectangle(2, 2, 3, 1), Rectangle(-1, 0, 1, 1), Rectangle(), Rectangle(1, 1, 0x7FFFFFFF, 1)}) {
        CHECK_THROWS_AS(texture.SetData(0, &area, texels.data(), 0, 16), System::ArgumentOutOfRangeException);
    }
    texels[16] = Color::Red;
    texture.SetData(texels.data(), 17);
    texture.GetData(texels.data(), 17);
    CHECK(texels[16] == Color::Red);
    CHECK_THROWS_AS(device.GetBackBufferData(texels.data(), 17), System::ArgumentException);
    CHECK_THROWS_AS(Texture2D(device, 0, 4), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(Texture2D(device, 1 << 20, 4), System::NotSupportedException);
}

TEST_CASE("FromStream and the path constructor keep alpha straight, but zero what is invisible", "[Texture2D]") {
    TestDevice device;
    const Tests::TemporaryFolder folder;
    const Pixels stored{2, 1, {Color(255, 128, 64, 128), Color(255, 128, 64, 0)}};
    const Pixels expected{2, 1, {Color(255, 128, 64, 128), Color::Transparent}};
    stored.Save(folder.Path("two.png"));
    System::IO::MemoryStream file(Tests::ReadBytes(folder.Path("two.png")));
    CHECK(ReadPixels(Texture2D::FromStream(device, file)) == expected);
    CHECK(ReadPixels(Texture2D(folder.Path("two.png"), device)) == expected);
    CHECK_THROWS_WITH(Texture2D(folder.Write("broken.png", "no picture"), device), ContainsSubstring("broken.png"));
    CHECK_THROWS_WITH(Texture2D(folder.Path("absent.png"), device), ContainsSubstring("absent.png"));
}

TEST_CASE("FromStream fits a size, or fills it from the middle", "[Texture2D]") {
    TestDevice device;
    Texture2D stripes(device, 3, 1);
    stripes.SetData(std::array{Color::Red, Color::Lime, Color::Blue}.data(), 3);
    CHECK(ThroughPng(device, stripes, {12, 12}).getBoundsProperty() == Rectangle(0, 0, 12, 4));
    CHECK(ReadPixels(ThroughPng(device, stripes, {12, 12}, true)).Count(Color::Lime) == 144);
}

TEST_CASE("SaveAsJpeg writes a picture of the size asked for", "[Texture2D]") {
    TestDevice device;
    System::IO::MemoryStream file;
    device.Solid(Color::Orange, 4, 4).SaveAsJpeg(file, 16, 8);
    file.setPositionProperty(0);
    CHECK(ReadPixels(Texture2D::FromStream(device, file)).CountOff({16, 8, std::vector(128, Color::Orange)}, 3) == 0);
}
