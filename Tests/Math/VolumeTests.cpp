#include <algorithm>

#include "Math/Chance.hpp"
#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"
#include "Support/Catch.hpp"
#include "System/ArgumentOutOfRangeException.hpp"

namespace Tests {
// Looks down -Z. At a depth d from 1 to 10 it spans -d to d on both other axes.
static BoundingFrustum Pyramid(const Matrix& view = Matrix::Identity) {
    return BoundingFrustum(view * Matrix::CreatePerspective(2, 2, 1, 10));
}

TEST_CASE("A ray enters a frustum from outside", "[BoundingFrustum]") {
    CHECK(Pyramid().Intersects(Ray({0, 0, 4}, Vector3::Forward)).value() == Approx(5));
    CHECK(Ray({-20, 0, -5}, Vector3::Right).Intersects(Pyramid()).value() == Approx(15));
    CHECK_FALSE(Pyramid().Intersects(Ray({-20, 6, -5}, Vector3::Right)));
    CHECK_FALSE(Pyramid().Intersects(Ray({0, 0, 4}, Vector3::Backward)));
}

TEST_CASE("A frustum misses shapes that cross its planes only outside it", "[BoundingFrustum]") {
    // 1.27 from the far right edge, but only 0.9 beyond the far plane.
    CHECK(Pyramid().Contains(BoundingSphere({10.9f, 0, -10.9f}, 1)) == ContainmentType::Disjoint);
    CHECK(Pyramid().Contains(BoundingSphere({10.9f, 0, -10.9f}, 1.3f)) == ContainmentType::Intersects);
    CHECK_FALSE(Pyramid().Intersects(BoundingBox({11, -1, -20}, {12, 1, -5})));
    CHECK(BoundingBox({9, -1, -20}, {12, 1, -5}).Intersects(Pyramid()));
    CHECK(Pyramid().Contains(BoundingBox(Vector3(-50), Vector3(50))) == ContainmentType::Intersects);
    CHECK(BoundingBox(Vector3(-50), Vector3(50)).Contains(Pyramid()) == ContainmentType::Contains);
    CHECK(BoundingSphere({}, 50).Contains(Pyramid()) == ContainmentType::Contains);
}

// An independent answer: two convex solids are apart if some axis separates their corners.
static bool SomeAxisSeparates(const std::vector<Vector3>& a, const std::vector<Vector3>& b) {
    std::vector<Vector3> edges;
    for (const auto& c : {a, b})
        edges.insert(edges.end(), {c[1] - c[0], c[2] - c[1], c[4] - c[0], c[5] - c[1], c[6] - c[2], c[7] - c[3]});
    for (const Vector3 first : edges) {
        for (const Vector3 second : edges) {
            const Vector3 axis = Vector3::Cross(first, second);
            const auto lower = [axis](Vector3 p, Vector3 q) { return Vector3::Dot(axis, p) < Vector3::Dot(axis, q); };
            if (lower(*std::max_element(a.begin(), a.end(), lower), *std::min_element(b.begin(), b.end(), lower)))
                return true;
        }
    }
    return false;
}

TEST_CASE("Frustum overlap agrees with the separating axis test", "[BoundingFrustum]") {
    Chance chance;
    int hits = 0;
    for (int i = 0; i < 400; ++i) {
        const Vector3 corner = chance.Within(-14, 8);
        const BoundingFrustum turned = Pyramid(Matrix::CreateFromQuaternion(chance.Rotation()));
        const BoundingBox box(corner, corner + chance.Within(1, 16));
        REQUIRE(turned.Intersects(box) != SomeAxisSeparates(turned.GetCorners(), box.GetCorners()));
        const BoundingFrustum moved = Pyramid(Matrix::CreateTranslation(corner));
        REQUIRE(turned.Intersects(moved) != SomeAxisSeparates(turned.GetCorners(), moved.GetCorners()));
        hits += turned.Intersects(box);
    }
    CHECK((hits > 50 && hits < 350));
}

TEST_CASE("A box-shaped frustum answers as the box does", "[BoundingFrustum]") {
    const BoundingFrustum frustum(Matrix::CreateOrthographicOffCenter(-2, 3, -1, 4, -3, 2));
    const BoundingBox box({-2, -1, -2}, {3, 4, 3});
    Chance chance;
    for (int i = 0; i < 2000; ++i) {
        const BoundingSphere sphere{chance.Within(-5, 6), chance.Between(0, 4)};
        REQUIRE(frustum.Contains(sphere) == box.Contains(sphere));
        REQUIRE(sphere.Contains(frustum) == sphere.Contains(box));
        const Ray ray(sphere.Center, chance.Direction());
        REQUIRE(ray.Intersects(frustum).value_or(-1) == Approx(ray.Intersects(box).value_or(-1)).margin(1e-3));
    }
}

TEST_CASE("A sphere never contains a larger one", "[BoundingSphere]") {
    CHECK(BoundingSphere({}, 1).Contains(BoundingSphere({0.1f, 0, 0}, 5)) == ContainmentType::Intersects);
    CHECK(BoundingSphere({}, 5).Contains(BoundingSphere({4, 0, 0}, 1)) == ContainmentType::Contains);
}

TEST_CASE("Volumes made around points hold them all", "[BoundingSphere]") {
    Chance chance;
    std::vector<Vector3> points;
    for (int i = 0; i < 60; ++i) {
        points.push_back(chance.Within(-9, 9));
        const BoundingSphere sphere = BoundingSphere::CreateFromPoints(points);
        const BoundingBox box = BoundingBox::CreateFromPoints(points);
        REQUIRE(std::all_of(points.begin(), points.end(), [&](Vector3 point) {
            return Near(point, sphere.Center, sphere.Radius + 1e-4f) &&
                   box.Contains(point) == ContainmentType::Contains;
        }));
    }
}

TEST_CASE("A ray tells a hit from a miss on a small, distant sphere", "[Ray]") {
    const Ray ray({}, Vector3::Forward);
    CHECK(ray.Intersects(BoundingSphere({0.09f, 0, -5000}, 0.1f)));
    CHECK_FALSE(ray.Intersects(BoundingSphere({0.11f, 0, -5000}, 0.1f)));
}

TEST_CASE("GetCorners fills a vector only if it has room", "[BoundingBox]") {
    std::vector<Vector3> corners(7);
    CHECK_THROWS_AS(BoundingBox().GetCorners(corners), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(Pyramid().GetCorners(corners), System::ArgumentOutOfRangeException);
    corners.resize(8);
    Pyramid().GetCorners(corners);
    CHECK(corners == Pyramid().GetCorners());
}
}  // namespace Tests
