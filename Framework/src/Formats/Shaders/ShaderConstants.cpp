#include "Formats/Shaders/ShaderConstants.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <tuple>
#include <utility>

namespace Vantage::Formats {
std::optional<ShaderType> FindShaderType(std::string_view name) {
    using enum ShaderType::Kind;
    const auto size = [](char digit) { return digit >= '2' && digit <= '4' ? digit - '0' : 0; };
    if (name == "sampler2D") return ShaderType{Sampler};
    if (name.starts_with("mat") && (name.size() == 4 || (name.size() == 6 && name[4] == 'x')) && size(name[3]) &&
        size(name.back()))
        return ShaderType{Float, size(name[3]), size(name.back())};
    const std::tuple<std::string_view, std::string_view, ShaderType::Kind> families[] = {
        {"float", "vec", Float}, {"int", "ivec", Int}, {"uint", "uvec", Unsigned}, {"bool", "bvec", Bool}};
    for (const auto& [scalar, vector, kind] : families) {
        if (name == scalar) return ShaderType{kind};
        if (name.size() == vector.size() + 1 && name.starts_with(vector) && size(name.back()))
            return ShaderType{kind, 1, size(name.back())};
    }
    return std::nullopt;
}

// Recursive descent. A value with no components is a failure, and spreads to whatever is made from it.
class ShaderConstants::Evaluation {
public:
    Evaluation(const ShaderConstants& constants, ShaderTokens tokens) : constants_(constants), rest_(tokens) {}

    Value All() {
        Value value = Sum(0);
        return rest_.empty() ? value : Value();
    }

private:
    static constexpr int MaxDepth = 32;
    static constexpr std::size_t MaxComponents = 16384;

    bool Take(std::string_view text) { return TakeToken(rest_, text); }

    static Value Combine(Value left, const Value& right, char operation) {
        const std::size_t count = std::max(left.Components.size(), right.Components.size());
        const auto fits = [&](const Value& value) {
            return value.Components.size() == 1 || value.Components.size() == count;
        };
        if (count > 4 || left.Components.empty() || !fits(left) || !fits(right)) return {};
        left.Components.resize(count, left.Components[0]);
        left.Whole = left.Whole && right.Whole;
        for (std::size_t index = 0; index < count; ++index) {
            double& a = left.Components[index];
            const double b = right.Components[index % right.Components.size()];
            a = operation == '+' ? a + b : operation == '-' ? a - b : operation == '*' ? a * b : a / b;
            if (left.Whole) a = std::trunc(a);
        }
        return left;
    }

    template <class Operand>
    Value Chain(std::string_view first, std::string_view second, Operand operand) {
        Value value = operand();
        while (!rest_.empty() && (rest_[0] == first || rest_[0] == second)) {
            const char operation = rest_[0].Text[0];
            rest_ = rest_.subspan(1);
            value = Combine(std::move(value), operand(), operation);
        }
        return value;
    }

    Value Sum(int depth) {
        return Chain("+", "-", [&] { return Chain("*", "/", [&] { return Factor(depth + 1); }); });
    }

    Value Factor(int depth) {
        if (rest_.empty() || depth > MaxDepth) return {};
        if (Take("+")) return Factor(depth + 1);
        if (Take("-")) return Combine({{0}, true}, Factor(depth + 1), '-');
        if (Take("(")) {
            Value inner = Sum(depth);
            return Take(")") ? inner : Value();
        }
        const ShaderToken token = rest_[0];
        rest_ = rest_.subspan(1);
        if (token == "true" || token == "false") return {{token == "true" ? 1.0 : 0.0}, true};
        if (const auto type = FindShaderType(token.Text)) return Construct(*type, depth);
        if (const auto known = constants_.values_.find(token.Text); known != constants_.values_.end())
            return known->second;
        double number = 0;
        if (token.IsWord() ||
            std::from_chars(token.Text.data(), token.Text.data() + token.Text.size(), number).ec != std::errc() ||
            token.Text.find('x') != std::string_view::npos)
            return {};
        return {{number}, token.Text.find_first_of(".eE") == std::string_view::npos};
    }

    Value Construct(const ShaderType& type, int depth) {
        const bool array = Take("[");
        if (array && !Take("]") && (Sum(depth).Components.empty() || !Take("]"))) return {};
        if (!Take("(")) return {};
        std::vector<double> components;
        do {
            const Value part = Sum(depth);
            if (part.Components.empty() || components.size() > MaxComponents) return {};
            components.insert(components.end(), part.Components.begin(), part.Components.end());
        } while (Take(","));
        if (!Take(")")) return {};

        if (!array && components.size() == 1) {  // One number fills a vector, or the diagonal of a matrix.
            const double only = std::exchange(components, {})[0];
            for (int at = 0; at < type.Rows * type.Columns; ++at)
                components.push_back(type.Rows == 1 || at / type.Columns == at % type.Columns ? only : 0);
        }
        return {std::move(components), type.Component != ShaderType::Kind::Float};
    }

    const ShaderConstants& constants_;
    ShaderTokens rest_;
};

void ShaderConstants::Define(std::string_view name, ShaderTokens expression) {
    Value value = Evaluation(*this, expression).All();
    if (value.Components.empty() || value.Components.size() > 16) return;
    Value& known = values_[name];
    if (known.Components < value.Components) known = std::move(value);
}

std::optional<std::vector<double>> ShaderConstants::Evaluate(ShaderTokens expression) const {
    Value value = Evaluation(*this, expression).All();
    return value.Components.empty() ? std::nullopt : std::optional(std::move(value.Components));
}
}  // namespace Vantage::Formats
