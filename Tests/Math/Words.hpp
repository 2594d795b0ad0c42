#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <deque>
#include <sstream>
#include <stdexcept>

#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"
#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Curve.hpp"
#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "System/Text.hpp"
#include "System/TimeSpan.hpp"

// Values to and from the words of the reference tables, flattened as math.tsv describes.
namespace Tests {
using namespace Microsoft::Xna::Framework;
using Graphics::Viewport;
using System::TimeSpan;

struct Word {
    std::string Text;
    double Tolerance = 0;  // Relative. Zero asks for the same text.
};
using Words = std::deque<Word>;

inline Words SplitWords(const std::string& text) {
    Words words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) words.push_back({word});
    return words;
}

inline std::vector<std::string> NamesOf(ContainmentType) { return {"Disjoint", "Contains", "Intersects"}; }
inline std::vector<std::string> NamesOf(PlaneIntersectionType) { return {"Front", "Back", "Intersecting"}; }
inline std::vector<std::string> NamesOf(CurveContinuity) { return {"Smooth", "Step"}; }
inline std::vector<std::string> NamesOf(CurveTangent) { return {"Flat", "Linear", "Smooth"}; }
inline std::vector<std::string> NamesOf(CurveLoopType) {
    return {"Constant", "Cycle", "CycleOffset", "Oscillate", "Linear"};
}

template <class T>
using FieldsOf =
    std::array<std::conditional_t<std::same_as<T, Point> || std::same_as<T, Rectangle>, int, float>, sizeof(T) / 4>;

template <class T>
T Take(Words& words) {
    if constexpr (std::same_as<T, std::string>) {
        std::string text = words.at(0).Text;
        words.pop_front();
        return text;
    } else if constexpr (std::is_enum_v<T>) {
        const auto names = NamesOf(T{});
        return static_cast<T>(std::find(names.begin(), names.end(), Take<std::string>(words)) - names.begin());
    } else if constexpr (std::is_arithmetic_v<T>) {
        const auto text = Take<std::string>(words);
        T number{};
        if (std::from_chars(text.data(), text.data() + text.size(), number).ptr != text.data() + text.size()) {
            throw std::logic_error("not a number: " + text);
        }
        return number;
    } else if constexpr (std::same_as<T, std::optional<Vector3>>) {
        if (words.at(0).Text != "null") return Take<Vector3>(words);
        words.pop_front();
        return std::nullopt;
    } else if constexpr (std::same_as<T, std::vector<Vector3>>) {
        T points(Take<std::size_t>(words));
        for (Vector3& point : points) point = Take<Vector3>(words);
        return points;
    } else if constexpr (std::same_as<T, Color>) {
        return T{Take<int>(words), Take<int>(words), Take<int>(words), Take<int>(words)};
    } else if constexpr (std::same_as<T, TimeSpan>) {
        return T(Take<std::int64_t>(words));
    } else if constexpr (std::same_as<T, BoundingFrustum>) {
        return T(Take<Matrix>(words));
    } else if constexpr (std::same_as<T, Viewport>) {
        T viewport(Take<Rectangle>(words));
        viewport.setMinDepthProperty(Take<float>(words));
        viewport.setMaxDepthProperty(Take<float>(words));
        return viewport;
    } else if constexpr (std::same_as<T, Curve>) {
        T curve;
        curve.setPreLoopProperty(Take<CurveLoopType>(words));
        curve.setPostLoopProperty(Take<CurveLoopType>(words));
        for (int keys = Take<int>(words); keys > 0; --keys) {
            const auto [position, value, in, out] = Take<Vector4>(words);
            curve.getKeysProperty().Add({position, value, in, out, Take<CurveContinuity>(words)});
        }
        return curve;
    } else {
        FieldsOf<T> fields;
        for (auto& field : fields) field = Take<typename FieldsOf<T>::value_type>(words);
        return std::bit_cast<T>(fields);
    }
}

template <class... Values>
Words Flatten(const Values&... values);

template <class T>
Words FlattenOne(const T& value) {
    if constexpr (std::same_as<T, std::string>) {
        return SplitWords(value);
    } else if constexpr (std::same_as<T, bool>) {
        return {{value ? "true" : "false"}};
    } else if constexpr (std::is_enum_v<T>) {
        return {{NamesOf(value).at(static_cast<std::size_t>(value))}};
    } else if constexpr (std::is_arithmetic_v<T>) {
        return {{Vantage::Join(value), std::same_as<T, float> ? 1e-4 : std::same_as<T, double> ? 1e-12 : 0}};
    } else if constexpr (std::same_as<T, std::optional<float>>) {
        return value ? Flatten(*value) : Words{{"null"}};
    } else if constexpr (std::same_as<T, Words>) {
        return value;
    } else if constexpr (requires { value.begin(); }) {
        Words words = Flatten(value.end() - value.begin());
        for (const auto& item : value) words = Flatten(words, item);
        return words;
    } else if constexpr (std::same_as<T, Color>) {
        return Flatten(value.getRProperty(), value.getGProperty(), value.getBProperty(), value.getAProperty());
    } else if constexpr (std::same_as<T, TimeSpan>) {
        return Flatten(value.getTicksProperty());
    } else if constexpr (std::same_as<T, BoundingFrustum>) {
        return Flatten(value.getMatrixProperty());
    } else if constexpr (std::same_as<T, Viewport>) {
        return Flatten(value.getBoundsProperty(), value.getMinDepthProperty(), value.getMaxDepthProperty());
    } else if constexpr (std::same_as<T, Curve>) {
        return Flatten(value.getPreLoopProperty(), value.getPostLoopProperty(), value.getKeysProperty());
    } else if constexpr (std::same_as<T, CurveKey>) {
        return Flatten(value.getPositionProperty(), value.getValueProperty(), value.getTangentInProperty(),
                       value.getTangentOutProperty(), value.getContinuityProperty());
    } else {
        Words words;
        for (const auto field : std::bit_cast<FieldsOf<T>>(value)) words.push_back(FlattenOne(field)[0]);
        return words;
    }
}

template <class... Values>
Words Flatten(const Values&... values) {
    Words words;
    for (const Words& part : {FlattenOne(values)...}) words.insert(words.end(), part.begin(), part.end());
    return words;
}
}  // namespace Tests
