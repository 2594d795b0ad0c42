#include <random>

#include "Graphics/Common.hpp"
#include "Support/Environment.hpp"
#include "Vantage/FrameStatistics.hpp"
#include "Vantage/Quads.hpp"

static Color Numbered(int number) { return {number & 255, number >> 8 & 255, number >> 16, 255}; }

static void DrawAtDepth(SpriteBatch& batch, const Texture2D& texture, const Rectangle& area, Color color, float depth) {
    batch.Draw(texture, area, std::nullopt, color, 0, Vector2::Zero, SpriteEffects::None, depth);
}

static void BeginMoved(SpriteBatch& batch, const Matrix& transform, SpriteSortMode sort = SpriteSortMode::Deferred) {
    batch.Begin(sort, nullptr, nullptr, nullptr, &RasterizerState::CullNone, nullptr, transform);
}

TEST_CASE("Sprites at one depth are drawn in the order of the calls", "[SpriteBatch]") {
    TestDevice device(1000, 1);
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    const bool backToFront = GENERATE(true, false);
    const int count = GENERATE(50, 1000);
    batch.Begin(backToFront ? SpriteSortMode::BackToFront : SpriteSortMode::FrontToBack, BlendState::Opaque);
    // Each sprite covers all of the one before but its first pixel.
    for (int x = 0; x < count; ++x) DrawAtDepth(batch, white, {x, 0, 1000, 1}, Numbered(x), 0.5F);
    DrawAtDepth(batch, white, {0, 0, 1000, 1}, Color::Red, backToFront ? 1 : 0);  // Last in, but first drawn.
    batch.End();
    const Pixels frame = device.Read();
    for (int x = 0; x < count; ++x) REQUIRE(frame.At(x, 0) == Numbered(x));
}

TEST_CASE("Sorting by depth agrees with a stable sort", "[SpriteBatch]") {
    TestDevice device(64, 1);
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    std::mt19937 random(3);
    for (const int count : {7, 399, 400, 5000}) {
        std::array<std::pair<float, Color>, 64> front{};
        front.fill({2.0F, Color::Black});
        device.Clear(Color::Black);
        batch.Begin(SpriteSortMode::BackToFront, BlendState::Opaque);
        for (int number = 1; number <= count; ++number) {
            const std::size_t x = random() % 64;
            const float depth = number % 97 == 0 ? -0.0F : static_cast<float>(random() % 300) / 299;
            DrawAtDepth(batch, white, {static_cast<int>(x), 0, 1, 1}, Numbered(number), depth);
            if (depth <= front[x].first) front[x] = {depth, Numbered(number)};
        }
        batch.End();
        const Pixels frame = device.Read();
        for (std::size_t x = 0; x < front.size(); ++x) REQUIRE(frame.Colors[x] == front[x].second);
    }
}

TEST_CASE("70,000 sprites in one batch all appear, in order", "[SpriteBatch]") {
    TestDevice device(350, 200);
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    batch.Begin();
    for (int number = 0; number < 70000; ++number)
        batch.Draw(white, Rectangle(number % 350, number / 350, 2, 1), Numbered(number));
    batch.End();
    Pixels expected{350, 200, {}};
    for (int number = 0; number < 70000; ++number) expected.Colors.push_back(Numbered(number));
    CHECK(device.Read().CountOff(expected) == 0);
}

TEST_CASE("Alternating textures keep their order, and sorting by texture takes two draws at most", "[SpriteBatch]") {
    const std::string texturesPerDraw = GENERATE("1", "16");
    const Tests::ScopedVariable variable("VANTAGE_TEXTURES_PER_DRAW", texturesPerDraw);
    TestDevice device(1000, 1);
    SpriteBatch batch(device);
    SpriteBatch other(device);
    const std::array textures{device.Solid(Color::Red), device.Solid(Color::Blue)};
    const auto draw = [&](SpriteSortMode sort, int width) {
        device.Present();
        batch.Begin(sort, BlendState::Opaque);
        other.Begin();
        for (int x = 0; x < 1000; ++x) {
            const Texture2D& texture = textures[static_cast<std::size_t>(x % 2)];
            batch.Draw(texture, Rectangle(x, 0, width, 1), Color::White);
            other.Draw(texture, Vector2(static_cast<float>(x), 0),
                       Color::Transparent);  // A second open batch must not confuse the first.
        }
        batch.End();
        const int calls = Vantage::GetStatisticsSoFar(device).DrawCalls;
        other.End();
        const Pixels frame = device.Read();
        for (int x = 0; x < 1000; ++x) REQUIRE(frame.At(x, 0) == (x % 2 == 0 ? Color::Red : Color::Blue));
        return calls;
    };
    CHECK(draw(SpriteSortMode::Deferred, 5) == (texturesPerDraw == "1" ? 1000 : 1));
    CHECK(draw(SpriteSortMode::Texture, 1) <= 2);
}

TEST_CASE("At one texture a draw, mixed sprites need few draws and look as if drawn one by one", "[SpriteBatch]") {
    const Tests::ScopedVariable variable("VANTAGE_TEXTURES_PER_DRAW", "1");
    const unsigned seed = GENERATE(range(0U, 6U));
    TestDevice device(300, 200);
    SpriteBatch batch(device);
    std::vector<Texture2D> textures;
    while (textures.size() < 3 + seed)
        textures.push_back(device.Solid(Numbered(static_cast<int>(textures.size()) * 400009) * 0.7F, 2, 2));

    constexpr int Count = 2000;
    const auto draw = [&](SpriteSortMode sort) {
        std::mt19937 random(seed);
        const auto within = [&](float most) { return std::uniform_real_distribution<float>(-most, most)(random); };
        device.Present();
        device.Clear(Color::Black);
        BeginMoved(batch, Matrix::CreateRotationZ(within(3)) * Matrix::CreateTranslation(150, 100, 0), sort);
        for (int step = 0; step < Count; ++step) {
            // The sorted batch is queued backwards, and its depths put that right.
            const int number = sort == SpriteSortMode::FrontToBack ? Count - 1 - step : step;
            random.seed(seed * Count + static_cast<unsigned>(number));
            const Vector2 at{within(170), within(170)};
            const Vector2 size{within(number % 100 == 0 ? 100 : 4), within(4)};
            const float depth = static_cast<float>(number) / Count;
            if (number % 7 == 0) {
                Vantage::DrawQuad(batch, {at, at + size, at + size + Vector2(3, 9), at + Vector2(3, 9)}, Color::Red,
                                  depth);
            } else {
                batch.Draw(textures[random() % textures.size()], at, std::nullopt, Color::White,
                           number % 2 == 0 ? 0 : within(3), Vector2::One, size, SpriteEffects::None, depth);
            }
        }
        batch.End();
        return device.Read();
    };
    const Pixels oneByOne = draw(SpriteSortMode::Immediate);
    const int allCalls = Vantage::GetStatisticsSoFar(device).DrawCalls;
    const Texture* last = device.getTexturesProperty()[0];
    for (const SpriteSortMode sort : {SpriteSortMode::Deferred, SpriteSortMode::FrontToBack}) {
        CHECK(draw(sort).CountOff(oneByOne) == 0);
        CHECK(Vantage::GetStatisticsSoFar(device).DrawCalls < allCalls / 2);
        CHECK(device.getTexturesProperty()[0] == last);
    }
}

TEST_CASE("A batch leaves its states on the device, and inherits none", "[SpriteBatch]") {
    TestDevice device;
    SpriteBatch batch(device);
    const Texture2D grey = device.Solid(Color(100, 100, 100), 4, 4);
    device.getSamplerStatesProperty()[0] = SamplerState::PointWrap;
    device.setRasterizerStateProperty(RasterizerState::CullNone);
    const auto holdsDefaults = [&](const BlendState& blend) {
        return device.getBlendStateProperty() == blend &&
               device.getSamplerStatesProperty()[0] == SamplerState::LinearClamp &&
               device.getDepthStencilStateProperty() == DepthStencilState::None &&
               device.getRasterizerStateProperty() == RasterizerState::CullCounterClockwise &&
               device.getIndicesProperty() != nullptr && device.GetVertexBuffers().size() == 1;
    };

    SECTION("Deferred touches nothing before End") {
        batch.Begin();
        batch.Draw(grey, Vector2::Zero, Color::White);
        CHECK(device.getBlendStateProperty() == BlendState::Opaque);
        CHECK(device.getSamplerStatesProperty()[0] == SamplerState::PointWrap);
        CHECK(device.getTexturesProperty()[0] == nullptr);
        CHECK(device.GetVertexBuffers().empty());
        batch.End();
        CHECK(holdsDefaults(BlendState::AlphaBlend));
        CHECK(*device.getTexturesProperty()[0] == grey);
    }
    SECTION("an empty batch sets them too") {
        batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr);
        batch.End();
        CHECK(holdsDefaults(BlendState::AlphaBlend));
        CHECK(device.getTexturesProperty()[0] == nullptr);
    }
    SECTION("Immediate sets them at Begin, and then uses whatever the device has") {
        device.Clear(Color(10, 10, 10));
        batch.Begin(SpriteSortMode::Immediate, BlendState::Additive);
        CHECK(holdsDefaults(BlendState::Additive));
        batch.Draw(grey, Vector2::Zero, Color::White);
        device.setBlendStateProperty(BlendState::NonPremultiplied);
        batch.Draw(grey, Vector2(4, 0), Color::White);
        batch.End();
        CHECK(holdsDefaults(BlendState::NonPremultiplied));
        CHECK(device.Read().At(0, 0) == Color(110, 110, 110));
        CHECK(device.Read().At(4, 0) == Color(100, 100, 100));
    }
    SECTION("a default batch after an unusual one is a default batch") {
        device.Clear(Color(10, 10, 10));
        batch.Begin(SpriteSortMode::Deferred, BlendState::Additive, &SamplerState::PointWrap, nullptr, nullptr, nullptr,
                    Matrix::CreateTranslation(50, 0, 0));
        batch.Draw(grey, Vector2::Zero, Color::White);
        batch.End();
        batch.Begin();
        batch.Draw(grey, Vector2::Zero, Color::White);
        batch.End();
        CHECK(holdsDefaults(BlendState::AlphaBlend));
        CHECK(device.Read().At(50, 0) == Color(110, 110, 110));
        CHECK(device.Read().At(0, 0) == Color(100, 100, 100));
    }
}

TEST_CASE("Calls out of order throw, and leave the batch usable", "[SpriteBatch]") {
    TestDevice device;
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    CHECK_THROWS_AS(batch.Draw(white, Vector2::Zero, Color::White), System::InvalidOperationException);
    CHECK_THROWS_WITH(batch.End(), ContainsSubstring("Call Begin first"));
    batch.Begin();
    CHECK_THROWS_AS(batch.Begin(), System::InvalidOperationException);
    CHECK_THROWS_WITH(batch.Draw(Texture2D(), Vector2::Zero, Color::White), ContainsSubstring("empty"));
    batch.Draw(white, Vector2::Zero, Color::Red);
    batch.End();
    CHECK_THROWS_AS(batch.End(), System::InvalidOperationException);
    CHECK_THROWS_AS(batch.Draw(white, Vector2::Zero, Color::White), System::InvalidOperationException);
    CHECK(device.Read().At(0, 0) == Color::Red);
}

TEST_CASE("A texture that goes between Draw and End is still drawn, and one that is disposed is reported",
          "[SpriteBatch]") {
    TestDevice device;
    SpriteBatch batch(device);
    batch.Begin();
    batch.Draw(device.Solid(Color::Lime), Vector2::Zero, Color::White);
    batch.End();
    CHECK(device.Read().At(0, 0) == Color::Lime);

    Texture2D texture = device.Solid(Color::Red);
    texture.setNameProperty("hero");
    batch.Begin();
    batch.Draw(texture, Vector2::Zero, Color::White);
    texture.Dispose();
    CHECK_THROWS_AS(batch.Draw(texture, Vector2::Zero, Color::White), System::ObjectDisposedException);
    CHECK_THROWS_WITH(batch.End(), ContainsSubstring("\"hero\" has been disposed"));
    CHECK_NOTHROW(batch.Begin());
}

TEST_CASE("Culling never changes the picture", "[SpriteBatch]") {
    TestDevice device;
    SpriteBatch batch(device);
    const Texture2D texture = device.Solid(Color::White, 8, 4);
    int culled = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const auto draw = [&](SpriteSortMode sort) {
            std::mt19937 random(seed);
            const auto within = [&](float most) { return std::uniform_real_distribution<float>(-most, most)(random); };
            const Matrix transform = Matrix::CreateRotationZ(within(3)) *
                                     Matrix::CreateScale(Vector3{within(3), within(3), 1}) *
                                     Matrix::CreateTranslation(Vector3{within(200), within(200), 0});
            device.Clear(Color::Black);
            BeginMoved(batch, transform, sort);
            for (int number = 0; number < 1500; ++number) {
                const Vector2 position{within(300), within(300)};
                const Vector2 origin{within(20), within(20)};
                const Vector2 scale{within(4), within(4)};
                batch.Draw(texture, position, std::nullopt, Numbered(number * 9973), number % 2 == 0 ? 0 : within(7),
                           origin, scale, SpriteEffects::None, 0);
            }
            batch.End();
            return device.Read();
        };
        const Pixels all = draw(SpriteSortMode::Immediate);  // Which never culls.
        REQUIRE(Vantage::GetStatisticsSoFar(device).Culled == 0);
        REQUIRE(draw(SpriteSortMode::Deferred).CountOff(all) == 0);
        device.Present();
        REQUIRE(Vantage::GetStatistics(device).Sprites == 3000);
        culled += Vantage::GetStatistics(device).Culled;
    }
    CHECK(culled > 15000);
}

TEST_CASE("A batch is drawn whole on a larger target that is bound after its sprites are queued", "[SpriteBatch]") {
    TestDevice device(8, 8);
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    const auto queueRow = [&] {
        batch.Begin();
        for (int x = 0; x < 1000; ++x) batch.Draw(white, Vector2(static_cast<float>(x), 0), Color::Red);
    };
    queueRow();
    const RenderTarget2D target(device, 1000, 1);  // Too late for that batch, which must not lose sprites in silence.
    device.SetRenderTarget(&target);
    CHECK_THROWS_WITH(batch.End(), ContainsSubstring("before Begin"));
    device.SetRenderTarget(nullptr);

    queueRow();
    device.SetRenderTarget(&target);
    batch.End();
    device.SetRenderTarget(nullptr);
    CHECK(ReadPixels(target).Count(Color::Red) == 1000);
}

TEST_CASE("Batches share a draw call without anything being able to tell", "[SpriteBatch]") {
    const Tests::ScopedVariable variable("VANTAGE_TEXTURES_PER_DRAW", GENERATE("1", "16"));
    TestDevice device(32, 32);
    SpriteBatch batch(device);
    const auto play = [&](unsigned seed, bool separately) {
        std::mt19937 random(seed);
        const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
        std::array textures{device.Solid(Color::Red), device.Solid(Color(0, 90, 0, 90)), device.Solid(Color::Blue)};
        device.Reset();
        for (int step = 0; step < 200; ++step) {
            Texture2D& texture = textures[random() % 3];
            const Color color = Numbered(below(1 << 24));
            const Rectangle area{below(16), below(16), 1 + below(16), 1 + below(16)};
            switch (below(12)) {
                case 0: texture.SetData(&color, 1); break;
                case 1: texture = device.Solid(color); break;
                case 2: device.setViewportProperty(Viewport(area)); break;
                case 3: device.Clear(ClearOptions::DepthBuffer, color, 1, 0); break;
                default:
                    batch.Begin(
                        SpriteSortMode::Deferred, below(8) == 0 ? &BlendState::Additive : nullptr, nullptr,
                        below(8) == 0 ? &DepthStencilState::Default : nullptr, nullptr, nullptr,
                        Matrix::CreateTranslation(Vector3{static_cast<float>(below(9)), 0, below(8) == 0 ? 0.25F : 0}));
                    DrawAtDepth(batch, texture, area, color, static_cast<float>(below(4)) / 8);
                    batch.End();
            }
            if (separately) static_cast<void>(Vantage::GetStatisticsSoFar(device));  // Sends what is waiting.
        }
        return device.Read();
    };
    for (unsigned seed = 0; seed < 10; ++seed) REQUIRE(play(seed, false).CountOff(play(seed, true)) == 0);

    device.Present();
    const Texture2D white = device.Solid(Color::White);
    for (int x = 0; x < 20; ++x) {
        BeginMoved(batch, Matrix::CreateTranslation(static_cast<float>(x), 0, 0));
        batch.Draw(white, Vector2::Zero, Color::White);
        batch.End();
    }
    device.Present();
    CHECK(Vantage::GetStatistics(device).DrawCalls == 1);
}

TEST_CASE("A long sprite turns by exactly its angle, however large that is", "[SpriteBatch]") {
    TestDevice device(9, 9);
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    for (const float angle :
         {0.001F, 1.0F, MathHelper::PiOver2, 3.0F, -2.5F, 40.0F, 499.0F, -987.6F, 12345.678F, 3e7F}) {
        // A two-pixel square on an arm of 200,000: an error of 1e-5 would move it off the middle pixel.
        const Vector2 pivot(static_cast<float>(4.5 - 2e5 * std::cos(double{angle})),
                            static_cast<float>(4.5 - 2e5 * std::sin(double{angle})));
        device.Clear(Color::Black);
        batch.Begin();
        batch.Draw(white, pivot, std::nullopt, Color::White, angle, Vector2(0.5F - 1e5F, 0.5F), 2.0F,
                   SpriteEffects::None, 0);
        batch.End();
        INFO(angle);
        CHECK(device.Read().At(4, 4) == Color::White);
    }
}

TEST_CASE("Numbers that make no sense do no harm to the other sprites", "[SpriteBatch]") {
    TestDevice device;
    SpriteBatch batch(device);
    const Texture2D white = device.Solid(Color::White);
    const float bad = GENERATE(NAN, INFINITY, -3e38F);
    const int huge = std::numeric_limits<int>::max();
    BeginMoved(batch, Matrix::CreateScale(bad));
    for (int number = 0; number < 300; ++number) batch.Draw(white, Vector2::Zero, Color::Transparent);
    batch.End();
    batch.Begin(SpriteSortMode::BackToFront, nullptr);
    for (int number = 0; number < 300; ++number) {
        batch.Draw(white, Vector2(bad), std::nullopt, Color::Transparent, bad, Vector2(bad), bad,
                   static_cast<SpriteEffects>(3), bad);
        batch.Draw(white, Rectangle(huge, huge, huge, huge), Rectangle(huge, -huge, huge, 0), Color::Transparent);
    }
    batch.Draw(white, Vector2(5, 5), Color::Red);
    batch.End();
    CHECK(device.Read().At(5, 5) == Color::Red);
}

TEST_CASE("A quad shows whichever way its corners go, mirrored or not", "[SpriteBatch]") {
    TestDevice device(8, 8);
    SpriteBatch batch(device);
    std::array corners{Vector2(-2, 0), Vector2(2, 0), Vector2(2, 3), Vector2(-2, 3)};
    if (GENERATE(false, true)) std::ranges::reverse(corners);
    const Matrix transform = Matrix::CreateScale(GENERATE(1.0F, -1.0F), 1, 1) * Matrix::CreateTranslation(4, 0, 0);
    batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, transform);
    Vantage::DrawQuad(batch, corners, Color::Red);
    batch.End();
    CHECK(device.Read().Count(Color::Red) == 12);
}
