#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/EffectParameterClass.hpp"
#include "Microsoft/Xna/Framework/Graphics/EffectParameterCollection.hpp"
#include "Microsoft/Xna/Framework/Graphics/EffectParameterType.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "Microsoft/Xna/Framework/Vector4.hpp"

namespace Vantage::Detail {
class EffectState;
}

namespace Microsoft::Xna::Framework::Graphics {
/// A `uniform` of an effect's shaders. A new value takes effect at the next EffectPass::Apply.
///
/// Booleans, integers and floats convert to each other. A value of another shape throws InvalidOperationException.
class EffectParameter {
public:
    /// Parameters are made by their effect.
    EffectParameter() = default;
    EffectParameter(const EffectParameter&) = delete;
    EffectParameter& operator=(const EffectParameter&) = delete;

    /// The name in the shader.
    [[nodiscard]] const std::string& getNameProperty() const { return name_; }
    ///@{
    /// The type of the value, or of each element of an array. Rows and columns are XNA's: a vec3 has one row of three.
    [[nodiscard]] EffectParameterClass getParameterClassProperty() const;
    [[nodiscard]] EffectParameterType getParameterTypeProperty() const { return type_; }
    [[nodiscard]] int getRowCountProperty() const { return rows_; }
    [[nodiscard]] int getColumnCountProperty() const { return columns_; }
    ///@}
    ///@{
    /// The parts of an array or a structure. Empty for anything else.
    [[nodiscard]] EffectParameterCollection& getElementsProperty() { return elements_; }
    [[nodiscard]] EffectParameterCollection& getStructureMembersProperty() { return members_; }
    ///@}

    ///@{
    /// Sets the value. An XNA matrix works in GLSL as `matrix * vector`; a mat3 takes its top left.
    void SetValue(bool value);
    void SetValue(int value);
    void SetValue(float value);
    void SetValue(Vector2 value);
    void SetValue(Vector3 value);
    void SetValue(Vector4 value);
    void SetValue(Quaternion value);
    void SetValue(const Matrix& value);
    void SetValue(double value) { SetValue(static_cast<float>(value)); }
    void SetValueTranspose(const Matrix& value);
    ///@}
    ///@{
    /// Sets a sampler's texture, and keeps it alive. With null, the sampler reads whatever the device has in its slot.
    void SetValue(const Texture* value);
    void SetValue(const Texture& value) { SetValue(&value); }
    void SetValue(std::nullptr_t) { SetValue(static_cast<const Texture*>(nullptr)); }
    ///@}
    ///@{
    /// Sets the first elements of an array. Throws ArgumentOutOfRangeException if there are too many.
    template <class T>
    void SetValue(const std::vector<T>& values) {
        RequireElements(static_cast<int>(values.size()));
        int index = 0;
        for (const T& value : values) elements_[index++].SetValue(value);
    }
    void SetValueTranspose(const std::vector<Matrix>& values);
    ///@}

    ///@{
    /// The value last set, or the one that the shader starts it with.
    [[nodiscard]] bool GetValueBoolean() const;
    [[nodiscard]] int GetValueInt32() const;
    [[nodiscard]] float GetValueSingle() const;
    [[nodiscard]] Vector2 GetValueVector2() const;
    [[nodiscard]] Vector3 GetValueVector3() const;
    [[nodiscard]] Vector4 GetValueVector4() const;
    [[nodiscard]] Quaternion GetValueQuaternion() const;
    [[nodiscard]] Matrix GetValueMatrix() const;
    [[nodiscard]] Matrix GetValueMatrixTranspose() const;
    [[nodiscard]] Texture2D* GetValueTexture2D() const;
    ///@}
    ///@{
    /// The first elements of an array.
    [[nodiscard]] std::vector<bool> GetValueBooleanArray(int count) const;
    [[nodiscard]] std::vector<int> GetValueInt32Array(int count) const;
    [[nodiscard]] std::vector<float> GetValueSingleArray(int count) const;
    [[nodiscard]] std::vector<Vector2> GetValueVector2Array(int count) const;
    [[nodiscard]] std::vector<Vector3> GetValueVector3Array(int count) const;
    [[nodiscard]] std::vector<Vector4> GetValueVector4Array(int count) const;
    [[nodiscard]] std::vector<Quaternion> GetValueQuaternionArray(int count) const;
    [[nodiscard]] std::vector<Matrix> GetValueMatrixArray(int count) const;
    [[nodiscard]] std::vector<Matrix> GetValueMatrixTransposeArray(int count) const;
    ///@}
    /// Lets `parameters[0]->` compile as well as `parameters["Name"]->`.
    EffectParameter* operator->() { return this; }

private:
    friend class Vantage::Detail::EffectState;
    void Require(bool fits, const char* given) const;
    void RequireVector(std::size_t size) const;
    void RequireElements(int count) const;
    [[nodiscard]] Vector4 GetVector(std::size_t size) const;
    void SetVector(std::initializer_list<double> components);
    void Store(const double* components);
    template <class T>
    std::vector<T> Collect(int count, T (EffectParameter::*get)() const) const;

    std::string name_;
    EffectParameterType type_ = EffectParameterType::Void;
    int rows_ = 0;
    int columns_ = 0;
    std::vector<double> value_;  // Row by row. A double holds any float or 32-bit integer exactly.
    bool set_ = false;
    Texture2D texture_;
    EffectParameterCollection elements_;
    EffectParameterCollection members_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
