#include <algorithm>

#include "Math/Fields.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "Microsoft/Xna/Framework/Vector4.hpp"
#include "System/ArgumentException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
using Vantage::Detail::FieldsHash;
using Vantage::Detail::FieldsText;

Vector2 Vector2::TransformNormal(Vector2 normal, const Matrix& matrix) {
    return Vector2(matrix.M11, matrix.M12) * normal.X + Vector2(matrix.M21, matrix.M22) * normal.Y;
}

Vector2 Vector2::Transform(Vector2 position, const Matrix& matrix) {
    return TransformNormal(position, matrix) + Vector2(matrix.M41, matrix.M42);
}

Vector2 Vector2::Transform(Vector2 position, const Quaternion& rotation) {
    const Vector3 turned = Vector3::Transform({position, 0}, rotation);
    return {turned.X, turned.Y};
}

Vector3 Vector3::TransformNormal(Vector3 normal, const Matrix& matrix) {
    return matrix.getRightProperty() * normal.X + matrix.getUpProperty() * normal.Y +
           matrix.getBackwardProperty() * normal.Z;
}

Vector3 Vector3::Transform(Vector3 position, const Matrix& matrix) {
    return TransformNormal(position, matrix) + matrix.getTranslationProperty();
}

Vector3 Vector3::Transform(Vector3 position, const Quaternion& rotation) {
    const Vector3 axis(rotation.X, rotation.Y, rotation.Z);
    const Vector3 sideways = 2 * Cross(axis, position);
    return position + sideways * rotation.W + Cross(axis, sideways);
}

Vector4 Vector4::Transform(Vector4 value, const Matrix& matrix) {
    return Vector4(matrix.M11, matrix.M12, matrix.M13, matrix.M14) * value.X +
           Vector4(matrix.M21, matrix.M22, matrix.M23, matrix.M24) * value.Y +
           Vector4(matrix.M31, matrix.M32, matrix.M33, matrix.M34) * value.Z +
           Vector4(matrix.M41, matrix.M42, matrix.M43, matrix.M44) * value.W;
}

Vector4 Vector4::Transform(Vector4 value, const Quaternion& rotation) {
    return {Vector3::Transform({value.X, value.Y, value.Z}, rotation), value.W};
}

Vector4 Vector4::Transform(Vector2 value, const Matrix& matrix) { return Transform(Vector4(value, 0, 1), matrix); }
Vector4 Vector4::Transform(Vector3 value, const Matrix& matrix) { return Transform(Vector4(value, 1), matrix); }
Vector4 Vector4::Transform(Vector2 value, const Quaternion& rotation) {
    return Transform(Vector4(value, 0, 1), rotation);
}
Vector4 Vector4::Transform(Vector3 value, const Quaternion& rotation) { return Transform(Vector4(value, 1), rotation); }

static void RequireElements(const char* name, std::size_t size, int index, int length) {
    if (index < 0 || length < 0 || std::int64_t{index} + length > static_cast<std::int64_t>(size)) {
        throw System::ArgumentException(Vantage::Join("Transform: ", length, " elements from index ", index,
                                                      " do not fit the ", name, ", which has ", size,
                                                      ". Resize it first."));
    }
}

template <class V>
static int CountOf(const std::vector<V>& vectors) {
    return static_cast<int>(vectors.size());
}

// Takes the transform by value, so that the compiler knows that no write changes it.
template <class V, class By, V (*Apply)(V, const By&) = V::Transform>
static void TransformEach(const std::vector<V>& source, int from, By by, std::vector<V>& destination, int to,
                          int length) {
    RequireElements("source", source.size(), from, length);
    RequireElements("destination", destination.size(), to, length);
    const auto first = source.begin() + from;
    std::transform(first, first + length, destination.begin() + to, [&by](V value) { return Apply(value, by); });
}

void Vector2::Transform(const std::vector<Vector2>& source, const Matrix& matrix, std::vector<Vector2>& destination) {
    Transform(source, 0, matrix, destination, 0, CountOf(source));
}

void Vector2::Transform(const std::vector<Vector2>& source, int sourceIndex, const Matrix& matrix,
                        std::vector<Vector2>& destination, int destinationIndex, int length) {
    TransformEach(source, sourceIndex, matrix, destination, destinationIndex, length);
}

void Vector2::Transform(const std::vector<Vector2>& source, const Quaternion& rotation,
                        std::vector<Vector2>& destination) {
    Transform(source, 0, rotation, destination, 0, CountOf(source));
}

void Vector2::Transform(const std::vector<Vector2>& source, int sourceIndex, const Quaternion& rotation,
                        std::vector<Vector2>& destination, int destinationIndex, int length) {
    TransformEach(source, sourceIndex, rotation, destination, destinationIndex, length);
}

void Vector2::TransformNormal(const std::vector<Vector2>& source, const Matrix& matrix,
                              std::vector<Vector2>& destination) {
    TransformNormal(source, 0, matrix, destination, 0, CountOf(source));
}

void Vector2::TransformNormal(const std::vector<Vector2>& source, int sourceIndex, const Matrix& matrix,
                              std::vector<Vector2>& destination, int destinationIndex, int length) {
    TransformEach<Vector2, Matrix, TransformNormal>(source, sourceIndex, matrix, destination, destinationIndex, length);
}

void Vector3::Transform(const std::vector<Vector3>& source, const Matrix& matrix, std::vector<Vector3>& destination) {
    Transform(source, 0, matrix, destination, 0, CountOf(source));
}

void Vector3::Transform(const std::vector<Vector3>& source, int sourceIndex, const Matrix& matrix,
                        std::vector<Vector3>& destination, int destinationIndex, int length) {
    TransformEach(source, sourceIndex, matrix, destination, destinationIndex, length);
}

void Vector3::Transform(const std::vector<Vector3>& source, const Quaternion& rotation,
                        std::vector<Vector3>& destination) {
    Transform(source, 0, rotation, destination, 0, CountOf(source));
}

void Vector3::Transform(const std::vector<Vector3>& source, int sourceIndex, const Quaternion& rotation,
                        std::vector<Vector3>& destination, int destinationIndex, int length) {
    TransformEach(source, sourceIndex, rotation, destination, destinationIndex, length);
}

void Vector3::TransformNormal(const std::vector<Vector3>& source, const Matrix& matrix,
                              std::vector<Vector3>& destination) {
    TransformNormal(source, 0, matrix, destination, 0, CountOf(source));
}

void Vector3::TransformNormal(const std::vector<Vector3>& source, int sourceIndex, const Matrix& matrix,
                              std::vector<Vector3>& destination, int destinationIndex, int length) {
    TransformEach<Vector3, Matrix, TransformNormal>(source, sourceIndex, matrix, destination, destinationIndex, length);
}

void Vector4::Transform(const std::vector<Vector4>& source, const Matrix& matrix, std::vector<Vector4>& destination) {
    Transform(source, 0, matrix, destination, 0, CountOf(source));
}

void Vector4::Transform(const std::vector<Vector4>& source, int sourceIndex, const Matrix& matrix,
                        std::vector<Vector4>& destination, int destinationIndex, int length) {
    TransformEach(source, sourceIndex, matrix, destination, destinationIndex, length);
}

void Vector4::Transform(const std::vector<Vector4>& source, const Quaternion& rotation,
                        std::vector<Vector4>& destination) {
    Transform(source, 0, rotation, destination, 0, CountOf(source));
}

void Vector4::Transform(const std::vector<Vector4>& source, int sourceIndex, const Quaternion& rotation,
                        std::vector<Vector4>& destination, int destinationIndex, int length) {
    TransformEach(source, sourceIndex, rotation, destination, destinationIndex, length);
}

int Vector2::GetHashCode() const { return FieldsHash(X, Y); }
int Vector3::GetHashCode() const { return FieldsHash(X, Y, Z); }
int Vector4::GetHashCode() const { return FieldsHash(X, Y, Z, W); }

std::string Vector2::ToString() const { return FieldsText({{"X", X}, {"Y", Y}}); }
std::string Vector3::ToString() const { return FieldsText({{"X", X}, {"Y", Y}, {"Z", Z}}); }
std::string Vector4::ToString() const { return FieldsText({{"X", X}, {"Y", Y}, {"Z", Z}, {"W", W}}); }
}  // namespace Microsoft::Xna::Framework
