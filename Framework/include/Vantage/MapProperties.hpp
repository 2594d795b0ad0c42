#pragma once
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// The custom values that an editor attaches to a map, layer, tile or object, each held as text.
/// Members of a class are named "stats.speed". An array "loot" holds its length, and its items are "loot.0" and on.
class MapProperties {
public:
    /// Names and their values, in order of name.
    using Values = std::map<std::string, std::string, std::less<>>;

    /// Whether there is a value of this name. Letter case counts.
    [[nodiscard]] bool Contains(std::string_view name) const { return values_.contains(name); }
    ///@{
    /// The named value, or the fallback if there is none. Throws std::invalid_argument if it is of another type.
    /// Colours are premultiplied, and one that was left unset in the editor counts as absent.
    [[nodiscard]] std::string GetString(std::string_view name, std::string_view fallback = {}) const;
    [[nodiscard]] int GetInt(std::string_view name, int fallback = 0) const;
    [[nodiscard]] float GetFloat(std::string_view name, float fallback = 0) const;
    [[nodiscard]] bool GetBool(std::string_view name, bool fallback = false) const;
    [[nodiscard]] Xna::Color GetColor(std::string_view name, Xna::Color fallback = Xna::Color::White) const;
    ///@}
    /// Adds or replaces a value.
    void Set(std::string name, std::string value) { values_.insert_or_assign(std::move(name), std::move(value)); }
    /// Every name and value.
    [[nodiscard]] const Values& getValues() const { return values_; }

private:
    Values values_;
};
}  // namespace Vantage
