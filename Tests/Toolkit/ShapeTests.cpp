#include <algorithm>
#include <random>

#include "Content/LoadTimer.hpp"
#include "Support/Catch.hpp"
#include "Support/TestDevice.hpp"
#include "System/InvalidOperationException.hpp"
#include "Vantage/FrameStatistics.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/StatisticsOverlay.hpp"

namespace ShapeTests {
using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using Tests::Pixels;

const Color Glass(100, 0, 0, 100), Once(100, 0, 0);
constexpr float NotANumber = std::numeric_limits<float>::quiet_NaN();

struct Canvas {
    template <class Draw>
    Pixels Picture(Draw draw, const Matrix& transform = Matrix::Identity) {
        Device.Clear(Color::Black);
        Batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, transform);
        draw();
        Batch.End();
        return Device.Read();
    }

    /// At least 3 points. Half of the time they lie on a coarse grid, so that they repeat and line up.
    std::vector<Vector2> RandomPoints(unsigned most = 14) {
        const unsigned grid = Random() % 2 ? 1 : 2000;
        const auto coordinate = [&] {
            const auto hundredths = Random() % 9000 / grid * grid;
            return static_cast<float>(hundredths) / 100 + 3;
        };
        std::vector<Vector2> points(3 + Random() % (most - 2));
        for (Vector2& point : points) point = {coordinate(), coordinate()};
        return points;
    }

    Tests::TestDevice Device{96, 96};
    SpriteBatch Batch{Device};
    std::mt19937 Random{11};
};

/// How many pixels break a rule that says, for a pixel's centre, whether it is painted; nothing means either will do.
template <class Rule>
int CountWrong(const Pixels& picture, Rule rule) {
    int wrong = 0;
    for (int y = 0; y < picture.Height; ++y) {
        for (int x = 0; x < picture.Width; ++x) {
            const std::optional<bool> painted =
                rule(Vector2(static_cast<float>(x), static_cast<float>(y)) + Vector2(0.5f));
            const Color pixel = picture.At(x, y);
            wrong += !(pixel == Once && painted != false) && !(pixel == Color::Black && painted != true);
        }
    }
    return wrong;
}

Matrix TurnAboutMiddle(float angle) {
    return Matrix::CreateTranslation(-48, -48, 0) * Matrix::CreateRotationZ(angle) *
           Matrix::CreateTranslation(48, 48, 0);
}

TEST_CASE_METHOD(Canvas, "Rectangles and lines cover exactly their pixels, once", "[Shapes]") {
    const Rectangle box(10, 20, 30, 8);
    const Pixels solid = Picture([&] { Vantage::FillRectangle(Batch, box, Glass); });
    CHECK(CountWrong(solid, [&](Vector2 at) { return Vantage::RectangleF(box).Contains(at); }) == 0);
    CHECK(Picture([&] { Vantage::DrawRectangle(Batch, box, Glass, 5); }) == solid);
    CHECK(Picture([&] { Vantage::DrawLine(Batch, {40, 24}, {10, 24}, Glass, 8); }) == solid);

    const Pixels border = Picture([&] { Vantage::DrawRectangle(Batch, box, Glass, 2); });
    CHECK(border.Count(Once) == 30 * 8 - 26 * 4);
    CHECK(Picture([&] { Vantage::DrawPolygon(Batch, {{11, 21}, {39, 21}, {39, 27}, {11, 27}}, Glass, 2); }) == border);
    CHECK(Picture([&] { Vantage::DrawLine(Batch, {5, 5}, {25, 5}, Glass); }).Count(Once) == 20);
    CHECK(Picture([&] {
              Vantage::DrawPolyline(Batch, {{5, 5}, {25, 5}, {25, 9}}, Glass, 4);
          }).Count(Once) == 22 * 4 + 4 * 2);
}

TEST_CASE_METHOD(Canvas, "Circles stay round at any zoom", "[Shapes]") {
    const float zoom = GENERATE(0.02f, 1.0f, 300.0f), thickness = GENERATE(6.0f, 40.0f);
    const Pixels picture =
        Picture([&] { Vantage::DrawCircle(Batch, Vector2(48 / zoom), 40 / zoom, Glass, thickness / zoom); },
                Matrix::CreateScale(zoom, zoom, 1));
    CHECK(CountWrong(picture, [&](Vector2 at) -> std::optional<bool> {
              const float distance = Vector2::Distance(at, Vector2(48));
              const float inside = std::min(40 - distance, distance - (40 - thickness));
              return std::abs(inside) < 0.11f ? std::nullopt : std::optional(inside > 0);
          }) == 0);
}

TEST_CASE_METHOD(Canvas, "Any polygon is filled where it winds, once, however the view is turned", "[Shapes]") {
    for (int round = 0; round < 60; ++round) {
        std::vector<Vector2> points = RandomPoints(round < 50 ? 14 : 60);
        const Matrix view = TurnAboutMiddle(round % 2 ? static_cast<float>(round) : 0);
        const Pixels picture = Picture([&] { Vantage::FillPolygon(Batch, points, Glass); }, view);
        for (Vector2& point : points) point = Vector2::Transform(point, view);
        CAPTURE(round);
        CHECK(CountWrong(picture, [&](Vector2 at) -> std::optional<bool> {
                  int winding = 0;
                  for (std::size_t i = 0; i < points.size(); ++i) {
                      const Vector2 a = points[i], b = points[(i + 1) % points.size()];
                      const float dx = b.X - a.X, dy = b.Y - a.Y, side = dx * (at.Y - a.Y) - dy * (at.X - a.X);
                      if (side * side < 0.0004f * (dx * dx + dy * dy)) return std::nullopt;
                      if ((a.Y <= at.Y) != (b.Y <= at.Y) && (side > 0) == (dy > 0)) winding += dy > 0 ? 1 : -1;
                  }
                  return winding != 0;
              }) == 0);
    }
}

TEST_CASE_METHOD(Canvas, "A translucent outline covers what an opaque one does, and no pixel twice", "[Shapes]") {
    for (int round = 0; round < 100; ++round) {
        const std::vector<Vector2> points = RandomPoints();
        const float thickness = 1.3f + static_cast<float>(Random() % 20);
        const auto picture = [&](Color color) {
            return Picture(
                [&] {
                    round % 2 ? Vantage::DrawPolygon(Batch, points, color, thickness)
                              : Vantage::DrawPolyline(Batch, points, color, thickness);
                },
                TurnAboutMiddle(static_cast<float>(round)));
        };
        const Pixels glass = picture(Glass);
        CAPTURE(round);
        CHECK(glass.Count(Once) + glass.Count(Color::Black) == 96 * 96);
        CHECK(glass.CountOff(picture(Once)) <= 4);  // Centres within the card's rounding of the border.
    }
}

TEST_CASE_METHOD(Canvas, "An opaque outline blends each pixel once too, where a second time would show", "[Shapes]") {
    const std::vector<Vector2> knot{{10, 10}, {80, 70}, {80, 10}, {10, 70}, {12, 68}};
    const Pixels expected = Picture([&] { Vantage::DrawPolyline(Batch, knot, Glass, 9); });
    const bool afterBegin = GENERATE(false, true);
    Device.Clear(Color::Black);
    Batch.Begin(afterBegin ? SpriteSortMode::Immediate : SpriteSortMode::Deferred,
                afterBegin ? BlendState::AlphaBlend : BlendState::Additive);
    if (afterBegin) Device.setBlendStateProperty(BlendState::Additive);
    Vantage::DrawPolyline(Batch, knot, Once, 9);
    Batch.End();
    CHECK(Device.Read() == expected);
    CHECK(expected.Count(Once) > 1500);
}

TEST_CASE_METHOD(Canvas, "Time against the number of points", "[.][timings]") {
    const auto time = [&](const char* name, int count, auto pointAt) {
        std::vector<Vector2> points;
        points.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i) points.push_back(pointAt(static_cast<float>(i), static_cast<float>(i % 2)));
        double least[] = {1e9, 1e9};
        for (int run = 0; run < 6; ++run) {
            Batch.Begin();
            const auto draw = [&] {
                run % 2 ? Vantage::DrawPolyline(Batch, points, Glass, 2) : Vantage::FillPolygon(Batch, points, Glass);
            };
            least[run % 2] = std::min(least[run % 2], Tests::LeastTime(1, draw));
            Batch.End();
        }
        std::printf("%-8s %6d points: fill %7.2f ms, outline %7.2f ms\n", name, count, least[0], least[1]);
    };
    for (const int count : {1000, 10000, 100000}) {
        time("wave", count, [](float i, float) { return Vector2(i * 3, 100 * std::sin(i / 20)); });
        time("star", count, [&](float i, float odd) {
            const float angle = i * 6.2831853f / static_cast<float>(count);
            return Vector2(std::cos(angle), std::sin(angle)) * (static_cast<float>(count) * (2 + odd));
        });
    }
    for (const int count : {100, 1000}) {
        time("scribble", count, [&](float, float) {
            return Vector2(static_cast<float>(Random() % 100000), static_cast<float>(Random() % 100000)) / 100;
        });
    }
}

TEST_CASE_METHOD(Canvas, "Shapes take their turn among sprites", "[Shapes]") {
    const Texture2D blue = Device.Solid(Color::Blue, 20, 20);
    const Pixels picture = Picture([&] {
        Vantage::FillCircle(Batch, {10, 10}, 30, Color::Red);
        Batch.Draw(blue, Vector2::Zero, Color::White);
        Vantage::FillRectangle(Batch, Rectangle(0, 0, 10, 10), Color::Lime);
    });
    CHECK(picture.Count(Color::Lime) == 100);
    CHECK(picture.Count(Color::Blue) == 300);
    CHECK(picture.At(25, 10) == Color::Red);
    CHECK_THROWS_AS(Vantage::FillCircle(Batch, {}, 5, Color::Red), System::InvalidOperationException);
}

TEST_CASE_METHOD(Canvas, "Shapes with no size, or with numbers that are not, draw nothing", "[Shapes]") {
    const Pixels picture = Picture([&] {
        for (const float bad : {0.0f, -4.0f, NotANumber}) {
            Vantage::DrawLine(Batch, {0, 0}, {50, 50}, Glass, bad);
            Vantage::DrawPolyline(Batch, {{0, 0}, {50, 50}}, Glass, bad);
            Vantage::DrawCircle(Batch, {40, 40}, bad, Glass);
            Vantage::DrawRectangle(Batch, {10, 10, 40, bad}, Glass);
        }
        Vantage::DrawLine(Batch, {9, 9}, {9, 9}, Glass, 5);
        Vantage::DrawPolygon(Batch, {{9, 9}, {9, 9}, {9, 9}}, Glass, 5);
        Vantage::DrawPolygon(Batch, std::vector<Vector2>(), Glass);
        Vantage::FillPolygon(Batch, {{0, 0}, {50, NotANumber}, {0, 50}, {20, 20}}, Glass);
        Vantage::FillCircle(Batch, {NotANumber, 40}, 30, Glass);
        Vantage::DrawPolyline(Batch, {{-3e38f, -9}, {3e38f, -9}, {0, -3e38f}}, Glass);
    });
    CHECK(picture.Count(Color::Black) == 96 * 96);
}

TEST_CASE("The overlay follows the statistics, on each new device, and restores its states", "[Statistics]") {
    const auto overlayAfter = [](int sprites) {
        Tests::TestDevice device(480, 40);
        SpriteBatch batch(device);
        batch.Begin();
        for (int i = 0; i < sprites; ++i) Vantage::FillRectangle(batch, Rectangle(0, 0, 1, 1), Color::Red);
        batch.End();
        device.Present();
        device.Clear(Color::Black);
        device.setBlendStateProperty(BlendState::Additive);
        Vantage::DrawStatistics(device);
        CHECK(device.getBlendStateProperty().getColorDestinationBlendProperty() == Blend::One);
        CHECK(Vantage::GetStatisticsSoFar(device).Sprites == 1);
        CHECK(Vantage::GetStatisticsSoFar(device).DrawCalls == 1);
        Pixels picture = device.Read();
        CHECK(picture.Count(Color::LightSkyBlue) > 500);
        // Keep the counts at the right, and drop the times, which vary.
        for (std::size_t i = 0; i < picture.Colors.size(); ++i) {
            if (i % 480 < 260) picture.Colors[i] = Color::Black;
        }
        return picture;
    };
    CHECK(overlayAfter(5) == overlayAfter(5));
    CHECK(overlayAfter(5).CountOff(overlayAfter(6)) > 0);
}
}  // namespace ShapeTests
