#pragma once
#include <map>
#include <string>
#include <vector>

namespace Microsoft::Xna::Framework {
/// The command line as names and values: `-level:3` and `/level:3` give "level" the value "3", and `-debug` gives
/// "debug" an empty one. Of two with the same name, the first counts.
class LaunchParameters : public std::map<std::string, std::string> {
public:
    /// Those of this process.
    LaunchParameters();
    /// From these arguments, which do not include the program's name.
    explicit LaunchParameters(const std::vector<std::string>& arguments);

    /// How many there are.
    [[nodiscard]] int getCountProperty() const { return static_cast<int>(size()); }
    /// Whether the name was given.
    [[nodiscard]] bool ContainsKey(const std::string& key) const { return contains(key); }
    /// If the name was not given, empties `value` and gives false.
    bool TryGetValue(const std::string& key, std::string& value) const;
};
}  // namespace Microsoft::Xna::Framework
