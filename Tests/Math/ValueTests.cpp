#include <climits>
#include <cstddef>
#include <limits>

#include "Math/Chance.hpp"
#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"
#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Curve.hpp"
#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Support/Catch.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "Vantage/RectangleF.hpp"

namespace Tests {
using Vantage::RectangleF;

template <class... Types>
constexpr bool ArePlainValues = ((std::is_trivially_copyable_v<Types> && std::is_standard_layout_v<Types>)&&...);
static_assert(ArePlainValues<Vector2, Vector3, Vector4, Quaternion, Matrix, Point, Rectangle, RectangleF, Color, Plane,
                             Ray, BoundingBox, BoundingSphere, BoundingFrustum, Graphics::Viewport, CurveKey>);
static_assert(sizeof(Vector2) == 8 && sizeof(Vector3) == 12 && sizeof(Vector4) == 16 && sizeof(Color) == 4);
static_assert(offsetof(Vector3, X) == 0 && offsetof(BoundingBox, Max) == 12);
static_assert(Vector2::Lerp(Vector2::Zero, Vector2::One * 4, 0.25f) == Vector2(1) && Matrix::Identity.M44 == 1);
static_assert(Color::CornflowerBlue.getPackedValueProperty() == 0xFFED9564);

constexpr float NotANumber = std::numeric_limits<float>::quiet_NaN();
constexpr float Endless = std::numeric_limits<float>::infinity();

TEST_CASE("Colours round floats to the nearest byte, and survive any input", "[Color]") {
    CHECK(Color(0.5f, 0.499f, 0.002f, 0.999f) == Color(128, 127, 1, 255));
    CHECK(Color(NotANumber, Endless, -Endless, 1e30f) == Color(0, 255, 0, 255));
    CHECK(Color(-1, 256, INT_MIN, INT_MAX) == Color(0, 255, 0, 255));
    CHECK(Color::White * NotANumber == Color::Transparent);
    CHECK(0.5f * Color::White == Color(127, 127, 127, 127));
    CHECK(Color::FromNonPremultiplied(INT_MAX, 100, 0, 510) == Color(255, 200, 0, 255));
    for (int i = 0; i < 256; ++i) {
        const Color color(i, 255 - i, i / 2, i);
        REQUIRE(Color(color.ToVector4()) == color);
    }
}

TEST_CASE("ToString prints floats as .NET does", "[Vector]") {
    CHECK(Vector4(1e7f, 1234567, 0.0001f, 0.00001f).ToString() == "{X:1E+07 Y:1234567 Z:0.0001 W:1E-05}");
    CHECK(Vector4(NotANumber, Endless, -Endless, -0.0f).ToString() == "{X:NaN Y:Infinity Z:-Infinity W:0}");
    CHECK(BoundingBox({}, Vector3::One).ToString() == "{Min:{X:0 Y:0 Z:0} Max:{X:1 Y:1 Z:1}}");
    CHECK(Ray({}, Vector3::Up).ToString() == "{Position:{X:0 Y:0 Z:0} Direction:{X:0 Y:1 Z:0}}");
    CHECK_THAT(BoundingFrustum(Matrix::Identity).ToString(), ContainsSubstring("} Far:{Normal:{X:0 Y:0 Z:1} D:-1} "));
}

TEST_CASE("Equal values hash alike, and others mostly do not", "[Vector]") {
    CHECK(Vector2(0.0f, 1).GetHashCode() == Vector2(-0.0f, 1).GetHashCode());
    CHECK(Vector2(1, 0).GetHashCode() == 0x3F800000);
    CHECK(Rectangle(1, 2, 3, 4).GetHashCode() == 10);
    CHECK(Matrix::Identity.GetHashCode() != Matrix::CreateScale(2).GetHashCode());
    CHECK(BoundingSphere({}, 1).GetHashCode() != BoundingSphere({}, 2).GetHashCode());
    CHECK(CurveKey(1, 2).GetHashCode() != CurveKey(1, 3).GetHashCode());
}

TEST_CASE("Clamping keeps NaN and lets the minimum win", "[MathHelper]") {
    CHECK(std::isnan(MathHelper::Clamp(NotANumber, 0.0f, 1.0f)));
    CHECK(std::isnan(Vector2::Normalize(Vector2::Zero).X));
    CHECK(Vector2::Clamp({0, 5}, {3, 3}, {1, 1}) == Vector2(3, 3));
    CHECK(MathHelper::Clamp(5, 3, 1) == 3);
    CHECK(MathHelper::Clamp(5, 1, 3) == 3);
    CHECK(MathHelper::Clamp(-5, 1, 3) == 1);
}

TEST_CASE("Splines end exactly on their values", "[MathHelper]") {
    CHECK(MathHelper::Hermite(1e9f, 3, 0.1f, -7, 1) == 0.1f);
    CHECK(MathHelper::CatmullRom(5, 0.1f, 1e9f, 2, 0) == 0.1f);
    CHECK(MathHelper::SmoothStep(1e9f, 0.1f, 4) == 0.1f);
}

TEST_CASE("Whole-number arithmetic wraps round, and refuses to divide by zero", "[Point]") {
    CHECK(Point(INT_MAX, INT_MIN) + Point(1, -1) == Point(INT_MIN, INT_MAX));
    CHECK(Point(INT_MIN, 1) / Point(-1, 1) == Point(INT_MIN, 1));
    CHECK(Rectangle(1, 0, INT_MAX, 0).getRightProperty() == INT_MIN);
    CHECK_THROWS_AS(Point(1, 1) / Point(1, 0), System::ArgumentException);
}

TEST_CASE("RectangleF agrees with Rectangle on whole numbers", "[RectangleF]") {
    System::Random random(3);
    const auto any = [&] { return Rectangle{random.Next(-5, 5), random.Next(-5, 5), random.Next(8), random.Next(8)}; };
    for (int i = 0; i < 500; ++i) {
        Rectangle a = any();
        const Rectangle b = any();
        RectangleF f = a;
        REQUIRE(f.Intersects(b) == a.Intersects(b));
        REQUIRE(f.Contains(b) == a.Contains(b));
        REQUIRE(f.Contains(RectangleF(b).getTopLeft()) == a.Contains(b.getLocationProperty()));
        REQUIRE(RectangleF::Intersect(a, b) == Rectangle::Intersect(a, b));
        REQUIRE(RectangleF::Union(a, b) == Rectangle::Union(a, b));
        a.Inflate(1, 2);
        a.Offset(3, 4);
        f.Inflate(1, 2);
        f.Offset({3, 4});
        REQUIRE(f == a);
    }
}

TEST_CASE("RectangleF is made from a centre or from corners", "[RectangleF]") {
    const RectangleF area = RectangleF::FromCenter({2, 3}, {3, 5});
    CHECK(area.ToString() == "{X:0.5 Y:0.5 Width:3 Height:5}");
    CHECK(area.getCenter() == Vector2(2, 3));
    CHECK(area == RectangleF::FromCorners({3.5f, 0.5f}, {0.5f, 5.5f}));
    CHECK_FALSE(area.IsEmpty());
    CHECK(RectangleF(1, 1, 5, 0).IsEmpty());
    CHECK(RectangleF(1, 1, NotANumber, 5).IsEmpty());
}
}  // namespace Tests
