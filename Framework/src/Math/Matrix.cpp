#include "Microsoft/Xna/Framework/Matrix.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "Math/Fields.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
namespace {
// Plain arrays, which cost nothing even in an unoptimised build.
struct Elements {
    float At[4][4];
};

Elements ElementsOf(const Matrix& matrix) { return std::bit_cast<Elements>(matrix); }

template <class Function>
Matrix MatrixOf(Function element) {
    Elements result;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) result.At[row][column] = element(row, column);
    }
    return std::bit_cast<Matrix>(result);
}

template <class Operation>
Matrix ElementByElement(const Matrix& a, const Matrix& b, Operation operation) {
    const Elements x = ElementsOf(a), y = ElementsOf(b);
    return MatrixOf([&](int row, int column) { return operation(x.At[row][column], y.At[row][column]); });
}

// The six 2x2 determinants of a pair of rows, named for their columns. In doubles, since they cancel heavily.
struct Minors {
    Minors(const float (&a)[4], const float (&b)[4])
        : C12(Minor(a, b, 0, 1)),
          C13(Minor(a, b, 0, 2)),
          C14(Minor(a, b, 0, 3)),
          C23(Minor(a, b, 1, 2)),
          C24(Minor(a, b, 1, 3)),
          C34(Minor(a, b, 2, 3)) {}

    static double Minor(const float (&a)[4], const float (&b)[4], int i, int j) {
        return double{a[i]} * b[j] - double{a[j]} * b[i];
    }

    // The cofactors, times a scale, of whichever row is neither in the pair nor given here.
    Vector4 Cofactors(const float (&row)[4], double scale) const {
        return {static_cast<float>((row[1] * C34 - row[2] * C24 + row[3] * C23) * scale),
                static_cast<float>((row[2] * C14 - row[0] * C34 - row[3] * C13) * scale),
                static_cast<float>((row[0] * C24 - row[1] * C14 + row[3] * C12) * scale),
                static_cast<float>((row[1] * C13 - row[0] * C23 - row[2] * C12) * scale)};
    }

    double DeterminantWith(const Minors& lower) const {
        return C12 * lower.C34 - C13 * lower.C24 + C14 * lower.C23 + C23 * lower.C14 - C24 * lower.C13 +
               C34 * lower.C12;
    }

    double C12, C13, C14, C23, C24, C34;
};
}  // namespace

Matrix Matrix::Add(const Matrix& a, const Matrix& b) { return ElementByElement(a, b, std::plus()); }
Matrix Matrix::Subtract(const Matrix& a, const Matrix& b) { return ElementByElement(a, b, std::minus()); }
Matrix Matrix::Divide(const Matrix& a, const Matrix& b) { return ElementByElement(a, b, std::divides()); }

Matrix Matrix::Multiply(const Matrix& a, float scale) {
    const Elements x = ElementsOf(a);
    return MatrixOf([&](int row, int column) { return x.At[row][column] * scale; });
}

// Written out, with no loop and no copy, so that compilers keep it in vector registers.
Matrix Matrix::Multiply(const Matrix& a, const Matrix& b) {
    const auto row = [&b](float x, float y, float z, float w) {
        return Vector4(x * b.M11 + y * b.M21 + z * b.M31 + w * b.M41, x * b.M12 + y * b.M22 + z * b.M32 + w * b.M42,
                       x * b.M13 + y * b.M23 + z * b.M33 + w * b.M43, x * b.M14 + y * b.M24 + z * b.M34 + w * b.M44);
    };
    const Vector4 p = row(a.M11, a.M12, a.M13, a.M14), q = row(a.M21, a.M22, a.M23, a.M24);
    const Vector4 r = row(a.M31, a.M32, a.M33, a.M34), s = row(a.M41, a.M42, a.M43, a.M44);
    return {p.X, p.Y, p.Z, p.W, q.X, q.Y, q.Z, q.W, r.X, r.Y, r.Z, r.W, s.X, s.Y, s.Z, s.W};
}

Matrix Matrix::Lerp(const Matrix& from, const Matrix& to, float amount) {
    return ElementByElement(from, to, [amount](float a, float b) { return MathHelper::Lerp(a, b, amount); });
}

Matrix Matrix::Transpose(const Matrix& matrix) {
    const Elements x = ElementsOf(matrix);
    return MatrixOf([&](int row, int column) { return x.At[column][row]; });
}

Matrix Matrix::Transform(const Matrix& matrix, const Quaternion& rotation) {
    return matrix * CreateFromQuaternion(rotation);
}

float Matrix::Determinant() const {
    const Elements x = ElementsOf(*this);
    return static_cast<float>(Minors(x.At[0], x.At[1]).DeterminantWith(Minors(x.At[2], x.At[3])));
}

Matrix Matrix::Invert(const Matrix& matrix) {
    const Elements x = ElementsOf(matrix);
    const Minors upper(x.At[0], x.At[1]), lower(x.At[2], x.At[3]);
    const double scale = 1 / upper.DeterminantWith(lower);
    const Vector4 a = lower.Cofactors(x.At[1], scale), b = lower.Cofactors(x.At[0], -scale);
    const Vector4 c = upper.Cofactors(x.At[3], scale), d = upper.Cofactors(x.At[2], -scale);
    return {a.X, b.X, c.X, d.X, a.Y, b.Y, c.Y, d.Y, a.Z, b.Z, c.Z, d.Z, a.W, b.W, c.W, d.W};
}

bool Matrix::Decompose(Vector3& scale, Quaternion& rotation, Vector3& translation) const {
    translation = getTranslationProperty();
    scale = {getRightProperty().Length(), getUpProperty().Length(), getBackwardProperty().Length()};
    rotation = Quaternion::Identity;
    if (scale.X == 0 || scale.Y == 0 || scale.Z == 0) return false;

    if (Vector3::Dot(Vector3::Cross(getRightProperty(), getUpProperty()), getBackwardProperty()) < 0) {
        float& largest = scale.X >= std::max(scale.Y, scale.Z) ? scale.X : scale.Y >= scale.Z ? scale.Y : scale.Z;
        largest = -largest;
    }
    Matrix axes = Identity;
    axes.setRightProperty(getRightProperty() / scale.X);
    axes.setUpProperty(getUpProperty() / scale.Y);
    axes.setBackwardProperty(getBackwardProperty() / scale.Z);
    const bool square = std::abs(axes.Determinant() - 1) <= 0.01f;  // Unit axes at right angles span a volume of 1.
    if (square) rotation = Quaternion::CreateFromRotationMatrix(axes);
    return square;
}

int Matrix::GetHashCode() const {
    return Vantage::Detail::FieldsHash(M11, M12, M13, M14, M21, M22, M23, M24, M31, M32, M33, M34, M41, M42, M43, M44);
}

std::string Matrix::ToString() const {
    using Vantage::Detail::FieldsText;
    return Vantage::Join(FieldsText({{"M11", M11}, {"M12", M12}, {"M13", M13}, {"M14", M14}}), ' ',
                         FieldsText({{"M21", M21}, {"M22", M22}, {"M23", M23}, {"M24", M24}}), ' ',
                         FieldsText({{"M31", M31}, {"M32", M32}, {"M33", M33}, {"M34", M34}}), ' ',
                         FieldsText({{"M41", M41}, {"M42", M42}, {"M43", M43}, {"M44", M44}}));
}
}  // namespace Microsoft::Xna::Framework
