#pragma once
#include <functional>
#include <map>
#include <tuple>

#include "Math/Words.hpp"

namespace Tests {
template <class T>
inline constexpr const char* CSharpName = nullptr;
#define NAME_TYPE(T, name) \
    template <>            \
    inline constexpr const char* CSharpName<T> = name;
// clang-format off
NAME_TYPE(int, "int") NAME_TYPE(float, "float") NAME_TYPE(double, "double") NAME_TYPE(std::uint8_t, "byte")
NAME_TYPE(std::uint32_t, "uint") NAME_TYPE(std::int64_t, "long") NAME_TYPE(TimeSpan, "TimeSpan")
NAME_TYPE(Vector2, "Vector2") NAME_TYPE(Vector3, "Vector3") NAME_TYPE(Vector4, "Vector4") NAME_TYPE(Matrix, "Matrix")
NAME_TYPE(std::optional<Vector3>, "Vector3?") NAME_TYPE(std::vector<Vector3>, "IEnumerable<Vector3>")
NAME_TYPE(Quaternion, "Quaternion") NAME_TYPE(Point, "Point") NAME_TYPE(Rectangle, "Rectangle")
NAME_TYPE(Color, "Color") NAME_TYPE(Viewport, "Viewport") NAME_TYPE(Plane, "Plane") NAME_TYPE(Ray, "Ray")
NAME_TYPE(BoundingBox, "BoundingBox") NAME_TYPE(BoundingSphere, "BoundingSphere") NAME_TYPE(Curve, "Curve")
NAME_TYPE(BoundingFrustum, "BoundingFrustum") NAME_TYPE(CurveTangent, "CurveTangent")
NAME_TYPE(MathHelper, "MathHelper")
    // clang-format on

    /// The ways to make each call, by its name in math.tsv. Each reads its arguments and gives its result as words.
    using Calls = std::multimap<std::string, std::function<Words(Words&)>>;
/// Each is made by value, and also with a result or as a compound assignment where it can be.
Calls MathCalls();

/// All the overloads of one member.
template <class Function>
struct Named {
    const char* Name;
    Function Call;
};
template <class Function>
Named(const char*, Function) -> Named<Function>;

// Only a macro can pass on a name together with its overloads. They are for code in which T is the type under test.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STATIC(F)                                                         \
    Named {                                                               \
#F, [](auto&... a) -> decltype(T::F(a...)) { return T::F(a...); } \
    }
#define METHOD(F)                                                                         \
    Named {                                                                               \
#F, [](auto& self, auto&... a) -> decltype(self.F(a...)) { return self.F(a...); } \
    }
#define GET(P)                                                 \
    Named {                                                    \
#P, [](auto& self) { return self.get##P##Property(); } \
    }
#define GET_SET(P) GET(P), [](auto& self, auto value) { self.set##P##Property(value); }
// NOLINTEND(bugprone-macro-parentheses)

/// Adds the members of T to a table of calls.
template <class T>
class Members {
public:
    explicit Members(Calls& calls) : calls_(calls) {}

    template <class... Arguments>
    void New() {
        Add<Arguments...>(Signature<Arguments...>(), [](auto&... a) -> decltype(T(a...)) { return T(a...); });
    }
    void Constants(const std::map<std::string, T>& constants) {
        for (const auto& constant : constants) Add<>("::" + constant.first, [constant] { return constant.second; });
    }

    /// Static and Method add each function given, for one list of arguments.
    template <class... Arguments>
    void Static(auto... functions) {
        (Add<Arguments...>(Vantage::Join("::", functions.Name, Signature<Arguments...>()), functions.Call), ...);
    }
    template <class... Arguments>
    void Method(auto... functions) {
        (Add<T, Arguments...>(Vantage::Join('.', functions.Name, Signature<Arguments...>()), functions.Call), ...);
    }

    void Get(auto... getters) { (Add<T>(Vantage::Join('.', getters.Name), getters.Call), ...); }
    /// Takes getters and setters by turns.
    void GetSet(auto getter, auto setter, auto... more) {
        using Value = decltype(getter.Call(std::declval<T&>()));
        Get(getter);
        Add<T, Value>(Vantage::Join('.', getter.Name, '=', Signature<Value>()), setter);
        if constexpr (sizeof...(more) > 0) GetSet(more...);
    }

    /// The forms are the operator and any compound assignment.
    template <class... Arguments>
    void Operator(const char* symbol, auto... forms) {
        Static<Arguments...>(Named{Vantage::Join("operator", symbol).c_str(), forms}...);
    }

private:
    template <class... Arguments>
    static std::string Signature() {
        std::string list;
        ((list += Vantage::Join(list.empty() ? "" : ",", CSharpName<Arguments>)), ...);
        return '(' + list + ')';
    }

    template <class... Arguments>
    void Add(const std::string& member, auto call) {
        using Result = decltype(call(std::declval<Arguments&>()...));
        const auto add = [&](auto form) {
            calls_.emplace(CSharpName<T> + member, [form](Words& words) {
                std::tuple<Arguments...> arguments{Take<Arguments>(words)...};  // Braces read from left to right.
                return std::apply(form, arguments);
            });
        };
        if constexpr (std::is_void_v<Result>) {
            add([call](auto& self, auto&... a) { return call(self, a...), Flatten(self); });
        } else {
            add([call](auto&... a) { return Flatten(call(a...)); });
            if constexpr (requires(Arguments... a, Result result) {
                              { call(a..., result) } -> std::same_as<void>;
                          }) {
                add([call](auto&... a) { return WithResult<Result>(call, a...); });
            }
        }
    }

    /// The overload that ends in a result is made to write over one of its own inputs, if any has the type.
    template <class Result>
    static Words WithResult(auto call, auto&... inputs) {
        Result spare{}, *result = &spare;
        const auto consider = [&]<class Input>(Input& input) {
            if constexpr (std::same_as<Input, Result>) result = result == &spare ? &input : result;
        };
        (consider(inputs), ...);
        call(inputs..., *result);
        return Flatten(*result);
    }

    Calls& calls_;
};
}  // namespace Tests
