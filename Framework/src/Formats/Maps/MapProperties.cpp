#include "Vantage/MapProperties.hpp"

#include <stdexcept>

#include "Formats/Maps/MapColor.hpp"
#include "Formats/PlainText.hpp"

namespace Vantage {
namespace {
template <class T, class Parse>
T ParseProperty(const MapProperties::Values& values, std::string_view name, T fallback, const char* call, Parse parse) {
    const auto found = values.find(name);
    if (found == values.end() || found->second.empty()) return fallback;
    if (const std::optional<T> value = parse(found->second)) return *value;
    throw std::invalid_argument(Join("MapProperties::", call, "(\"", name, "\"): the value \"", found->second,
                                     "\" is of another type. Change it in the editor, or use GetString."));
}
}  // namespace

std::string MapProperties::GetString(std::string_view name, std::string_view fallback) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::string(fallback) : found->second;
}

int MapProperties::GetInt(std::string_view name, int fallback) const {
    return ParseProperty(values_, name, fallback, "GetInt", Formats::ParseNumber<int>);
}

float MapProperties::GetFloat(std::string_view name, float fallback) const {
    return ParseProperty(values_, name, fallback, "GetFloat", Formats::ParseNumber<float>);
}

bool MapProperties::GetBool(std::string_view name, bool fallback) const {
    return ParseProperty(values_, name, fallback, "GetBool", Formats::ParseBool);
}

Xna::Color MapProperties::GetColor(std::string_view name, Xna::Color fallback) const {
    return ParseProperty(values_, name, fallback, "GetColor", Formats::ParseMapColor);
}
}  // namespace Vantage
