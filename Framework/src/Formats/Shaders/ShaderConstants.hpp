#pragma once
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "Formats/Shaders/ShaderSource.hpp"
#include "Formats/Shaders/ShaderTokens.hpp"

namespace Vantage::Formats {
/// The scalar, vector, matrix or sampler type of this name.
std::optional<ShaderType> FindShaderType(std::string_view name);

/// Works out array lengths and initial values: numbers, named constants, constructors, brackets and + - * /.
class ShaderConstants {
public:
    /// A name that is defined again, as in the branches of an #if, takes the larger value: room for either.
    void Define(std::string_view name, ShaderTokens expression);
    /// The components of the value, or nothing if the expression is beyond this.
    [[nodiscard]] std::optional<std::vector<double>> Evaluate(ShaderTokens expression) const;

private:
    class Evaluation;
    struct Value {
        std::vector<double> Components;
        bool Whole = false;  // Dividing whole numbers drops the fraction.
    };

    std::unordered_map<std::string_view, Value> values_;
};
}  // namespace Vantage::Formats
