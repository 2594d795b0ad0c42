#include "Math/Chance.hpp"
#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/Plane.hpp"
#include "Support/Catch.hpp"
#include "System/ArgumentOutOfRangeException.hpp"

namespace Tests {
static Matrix Compose(Vector3 scale, Quaternion rotation, Vector3 translation) {
    return Matrix::CreateScale(scale) * Matrix::CreateFromQuaternion(rotation) * Matrix::CreateTranslation(translation);
}

TEST_CASE("A matrix inverts, and decomposes into parts that multiply back, mirrored or not", "[Matrix]") {
    Chance chance;
    for (int i = 0; i < 400; ++i) {
        const Vector3 signs(i & 1 ? -1.0f : 1.0f, i & 2 ? -1.0f : 1.0f, i & 4 ? -1.0f : 1.0f);
        Vector3 scale = chance.Within(0.3f, 3) * signs, translation = chance.Within(-5, 5);
        Quaternion rotation = chance.Rotation();
        const Matrix matrix = Compose(scale, rotation, translation);
        REQUIRE(Near(matrix * Matrix::Invert(matrix), Matrix::Identity));
        REQUIRE(matrix.Determinant() == Approx(scale.X * scale.Y * scale.Z).epsilon(1e-4));
        REQUIRE(matrix.Decompose(scale, rotation, translation));
        REQUIRE(Near(Compose(scale, rotation, translation), matrix));
    }
}

TEST_CASE("A sheared matrix does not decompose, and a flat one has no finite inverse", "[Matrix]") {
    Matrix sheared = Matrix::Identity;
    sheared.M21 = 1;
    Vector3 scale, translation;
    Quaternion rotation;
    CHECK_FALSE(sheared.Decompose(scale, rotation, translation));
    CHECK(rotation == Quaternion::Identity);
    CHECK_FALSE(std::isfinite(Matrix::Invert(Matrix::CreateScale(1, 0, 1)).M11));
}

TEST_CASE("Quaternions and matrices turn things alike", "[Quaternion]") {
    Chance chance;
    for (int i = 0; i < 300; ++i) {
        const Quaternion first = chance.Rotation(), second = chance.Rotation();
        const Vector3 point = chance.Within(-3, 3), axis = chance.Direction();
        const Matrix both = Matrix::CreateFromQuaternion(first) * Matrix::CreateFromQuaternion(second);
        REQUIRE(
            Near(Vector3::Transform(point, Quaternion::Concatenate(first, second)), Vector3::Transform(point, both)));
        REQUIRE(Near(Matrix::CreateFromQuaternion(Quaternion::CreateFromRotationMatrix(both)), both));

        const float angle = chance.Between(-3, 3);
        const Quaternion turn = Quaternion::CreateFromAxisAngle(axis, angle);
        REQUIRE(Near(Matrix::CreateFromQuaternion(Quaternion::Slerp(Quaternion::Identity, -turn, 0.25f)),
                     Matrix::CreateFromAxisAngle(axis, angle / 4)));
    }
}

TEST_CASE("A result may be the second input too", "[Matrix]") {
    const Matrix turn = Matrix::CreateRotationZ(1), move = Matrix::CreateTranslation(1, 2, 3);
    Matrix matrix = move;
    Matrix::Multiply(turn, matrix, matrix);
    CHECK(matrix == turn * move);
    Vector3 vector = Vector3::UnitY;
    Vector3::Cross(Vector3::UnitX, vector, vector);
    CHECK(vector == Vector3::UnitZ);
}

TEMPLATE_TEST_CASE("Transforming many vectors equals transforming each", "[Vector]", Vector2, Vector3, Vector4) {
    using V = TestType;
    const Quaternion rotation = Chance().Rotation();
    const Matrix matrix = Compose({1, 2, 3}, rotation, {4, 5, 6});
    const std::vector<V> source{V::UnitX, V::UnitY, V::One};

    std::vector<V> result = source;
    V::Transform(result, matrix, result);
    CHECK(result ==
          std::vector{V::Transform(V::UnitX, matrix), V::Transform(V::UnitY, matrix), V::Transform(V::One, matrix)});
    V::Transform(source, rotation, result);
    CHECK(result[2] == V::Transform(V::One, rotation));
    if constexpr (!std::is_same_v<V, Vector4>) {
        V::TransformNormal(source, matrix, result);
        CHECK(result[2] == V::TransformNormal(V::One, matrix));
    }

    result = source;
    V::Transform(source, 2, matrix, result, 1, 1);
    CHECK(result == std::vector{V::UnitX, V::Transform(V::One, matrix), V::One});
    CHECK_THROWS_AS(V::Transform(source, -1, matrix, result, 0, 1), System::ArgumentException);
    CHECK_THROWS_AS(V::Transform(source, 1, matrix, result, 0, INT32_MAX), System::ArgumentException);
    result.clear();
    CHECK_THROWS_WITH(V::Transform(source, matrix, result), ContainsSubstring("destination, which has 0"));
}

TEST_CASE("Unproject undoes Project in an offset viewport", "[Viewport]") {
    Graphics::Viewport viewport(400, 20, 400, 600);
    viewport.setMinDepthProperty(0.25f);
    const Matrix projection = Matrix::CreatePerspectiveFieldOfView(1, viewport.getAspectRatioProperty(), 1, 50);
    Chance chance;
    for (int i = 0; i < 200; ++i) {
        const Matrix view = Matrix::CreateLookAt(chance.Direction() * 10, Vector3::Zero, Vector3::Up);
        const Matrix world = Matrix::CreateFromQuaternion(chance.Rotation());
        const Vector3 point = chance.Within(-3, 3);
        REQUIRE(Near(viewport.Unproject(viewport.Project(point, projection, view, world), projection, view, world),
                     point, 1e-3f));
    }
}

TEST_CASE("A perspective projection names the argument that is wrong", "[Matrix]") {
    CHECK_THROWS_WITH(Matrix::CreatePerspectiveFieldOfView(45, 1, 1, 10), ContainsSubstring("ToRadians"));
    CHECK_THROWS_AS(Matrix::CreatePerspective(1, 1, 0, 10), System::ArgumentOutOfRangeException);
    CHECK_THROWS_WITH(Matrix::CreatePerspectiveOffCenter(0, 1, 0, 1, 5, 2), ContainsSubstring("far plane at 2"));
}

TEST_CASE("A constrained billboard seen along its axis falls back on the object's forward", "[Matrix]") {
    const auto backward = [](Vector3 axis, std::optional<Vector3> forward) {
        return Matrix::CreateConstrainedBillboard({}, axis * 5, axis, std::nullopt, forward).getBackwardProperty();
    };
    CHECK(backward(Vector3::Up, Vector3::Left) == Vector3::Left);
    CHECK(backward(Vector3::Up, Vector3::Up) == Vector3::Forward);
    CHECK(backward(Vector3::Forward, std::nullopt) == Vector3::Right);
}

TEST_CASE("A shadow lands on its plane, whatever the normal's length", "[Matrix]") {
    const Vector4 shadow = Vector4::Transform(Vector3(0, 5, 0), Matrix::CreateShadow({1, 1, 0}, Plane(0, 3, 0, -6)));
    CHECK(Near(Vector3(shadow.X, shadow.Y, shadow.Z) / shadow.W, {-3, 2, 0}));
}
}  // namespace Tests
