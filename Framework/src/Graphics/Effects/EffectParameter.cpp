#include "Microsoft/Xna/Framework/Graphics/EffectParameter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "Graphics/TextureState.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;
using Vantage::Join;
using MatrixCells = std::array<std::array<float, 4>, 4>;

static int WholePart(double value) {
    return std::isnan(value) ? 0 : static_cast<int>(std::clamp(value, -0x1p31, 0x1p31 - 1));
}

EffectParameterClass EffectParameter::getParameterClassProperty() const {
    if (type_ == EffectParameterType::Void) return EffectParameterClass::Struct;
    if (type_ == EffectParameterType::Texture2D) return EffectParameterClass::Object;
    if (rows_ > 1) return EffectParameterClass::Matrix;
    return columns_ > 1 ? EffectParameterClass::Vector : EffectParameterClass::Scalar;
}

void EffectParameter::Require(bool fits, const char* given) const {
    if (fits) return;
    std::string shape = rows_ > 1 ? "a matrix" : Join(columns_, columns_ == 1 ? " number" : " numbers");
    if (type_ == EffectParameterType::Void) shape = "a struct";
    if (type_ == EffectParameterType::Texture2D) shape = "a texture";
    if (elements_.getCountProperty() > 0) shape = "an array, which takes a std::vector";
    throw System::InvalidOperationException(
        Join("EffectParameter \"", name_, "\": it holds ", shape, ", not ", given, "."));
}

void EffectParameter::RequireVector(std::size_t size) const {
    constexpr std::array Names{"one number", "a Vector2", "a Vector3", "a Vector4"};
    Require(rows_ == 1 && value_.size() == size, Names[size - 1]);
}

void EffectParameter::RequireElements(int count) const {
    Require(elements_.getCountProperty() > 0, "an array");
    if (count >= 0 && count <= elements_.getCountProperty()) return;
    throw System::ArgumentOutOfRangeException(
        Join("EffectParameter \"", name_, "\": it has ", elements_.getCountProperty(), " elements, not ", count, "."));
}

void EffectParameter::Store(const double* components) {
    std::transform(components, components + value_.size(), value_.begin(), [&](double component) -> double {
        if (type_ == EffectParameterType::Bool) return component != 0;
        return type_ == EffectParameterType::Int32 ? WholePart(component) : component;
    });
    set_ = true;
}

void EffectParameter::SetVector(std::initializer_list<double> components) {
    RequireVector(components.size());
    Store(components.begin());
}

void EffectParameter::SetValue(bool value) { SetVector({value ? 1.0 : 0.0}); }
void EffectParameter::SetValue(int value) { SetVector({static_cast<double>(value)}); }
void EffectParameter::SetValue(float value) { SetVector({value}); }
void EffectParameter::SetValue(Vector2 value) { SetVector({value.X, value.Y}); }
void EffectParameter::SetValue(Vector3 value) { SetVector({value.X, value.Y, value.Z}); }
void EffectParameter::SetValue(Vector4 value) { SetVector({value.X, value.Y, value.Z, value.W}); }
void EffectParameter::SetValue(Quaternion value) { SetVector({value.X, value.Y, value.Z, value.W}); }

void EffectParameter::SetValue(const Matrix& value) {
    Require(rows_ > 1 && !value_.empty(), "a Matrix");
    const auto cells = std::bit_cast<MatrixCells>(value);
    auto out = value_.begin();
    for (const auto& row : std::span(cells).first(static_cast<std::size_t>(rows_)))
        out = std::copy_n(row.begin(), columns_, out);
    set_ = true;
}

void EffectParameter::SetValueTranspose(const Matrix& value) { SetValue(Matrix::Transpose(value)); }

void EffectParameter::SetValueTranspose(const std::vector<Matrix>& values) {
    RequireElements(static_cast<int>(values.size()));
    int index = 0;
    for (const Matrix& value : values) elements_[index++].SetValueTranspose(value);
}

void EffectParameter::SetValue(const Texture* value) {
    Require(type_ == EffectParameterType::Texture2D && elements_.getCountProperty() == 0, "a texture");
    Access::Point(texture_,
                  value ? Access::Get<TextureState>(*value, "EffectParameter::SetValue").shared_from_this() : nullptr);
}

Vector4 EffectParameter::GetVector(std::size_t size) const {
    RequireVector(size);
    const auto at = [&](std::size_t index) { return index < size ? static_cast<float>(value_[index]) : 0; };
    return {at(0), at(1), at(2), at(3)};
}

bool EffectParameter::GetValueBoolean() const { return GetValueSingle() != 0; }
float EffectParameter::GetValueSingle() const { return GetVector(1).X; }
Vector4 EffectParameter::GetValueVector4() const { return GetVector(4); }
Quaternion EffectParameter::GetValueQuaternion() const { return std::bit_cast<Quaternion>(GetVector(4)); }
Matrix EffectParameter::GetValueMatrixTranspose() const { return Matrix::Transpose(GetValueMatrix()); }

int EffectParameter::GetValueInt32() const {
    RequireVector(1);
    return WholePart(value_[0]);
}

Vector2 EffectParameter::GetValueVector2() const {
    const Vector4 value = GetVector(2);
    return {value.X, value.Y};
}

Vector3 EffectParameter::GetValueVector3() const {
    const Vector4 value = GetVector(3);
    return {value.X, value.Y, value.Z};
}

Matrix EffectParameter::GetValueMatrix() const {
    Require(rows_ > 1 && !value_.empty(), "a Matrix");
    const auto columns = static_cast<std::size_t>(columns_);
    MatrixCells cells{};
    for (std::size_t at = 0; at < value_.size(); ++at)
        cells[at / columns][at % columns] = static_cast<float>(value_[at]);
    return std::bit_cast<Matrix>(cells);
}

Texture2D* EffectParameter::GetValueTexture2D() const {
    Require(type_ == EffectParameterType::Texture2D, "a texture");
    auto* texture = Access::Find<TextureState>(texture_);
    return texture ? texture->Handle() : nullptr;
}

template <class T>
std::vector<T> EffectParameter::Collect(int count, T (EffectParameter::*get)() const) const {
    RequireElements(count);
    std::vector<T> values;
    values.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) values.push_back((elements_[index].*get)());
    return values;
}

std::vector<bool> EffectParameter::GetValueBooleanArray(int count) const {
    return Collect(count, &EffectParameter::GetValueBoolean);
}
std::vector<int> EffectParameter::GetValueInt32Array(int count) const {
    return Collect(count, &EffectParameter::GetValueInt32);
}
std::vector<float> EffectParameter::GetValueSingleArray(int count) const {
    return Collect(count, &EffectParameter::GetValueSingle);
}
std::vector<Vector2> EffectParameter::GetValueVector2Array(int count) const {
    return Collect(count, &EffectParameter::GetValueVector2);
}
std::vector<Vector3> EffectParameter::GetValueVector3Array(int count) const {
    return Collect(count, &EffectParameter::GetValueVector3);
}
std::vector<Vector4> EffectParameter::GetValueVector4Array(int count) const {
    return Collect(count, &EffectParameter::GetValueVector4);
}
std::vector<Quaternion> EffectParameter::GetValueQuaternionArray(int count) const {
    return Collect(count, &EffectParameter::GetValueQuaternion);
}
std::vector<Matrix> EffectParameter::GetValueMatrixArray(int count) const {
    return Collect(count, &EffectParameter::GetValueMatrix);
}
std::vector<Matrix> EffectParameter::GetValueMatrixTransposeArray(int count) const {
    return Collect(count, &EffectParameter::GetValueMatrixTranspose);
}
}  // namespace Microsoft::Xna::Framework::Graphics
