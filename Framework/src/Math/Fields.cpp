#include "Math/Fields.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "System/Text.hpp"

namespace Vantage::Detail {
static std::string SevenDigits(float value) {
    if (std::isnan(value)) return "NaN";
    if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
    if (value == 0) return "0";
    std::array<char, 24> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general, 7).ptr;
    std::replace(digits.data(), end, 'e', 'E');
    return {digits.data(), end};
}

Field::Field(std::string_view name, std::string_view value) : Text(Join(name, ':', value)) {}
Field::Field(std::string_view name, float value) : Field(name, SevenDigits(value)) {}

std::string FieldsText(std::initializer_list<Field> fields) {
    std::string text;
    for (const Field& field : fields) text += (text.empty() ? '{' : ' ') + field.Text;
    return text + '}';
}
}  // namespace Vantage::Detail
