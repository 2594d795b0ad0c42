#include "Microsoft/Xna/Framework/LaunchParameters.hpp"

#include <algorithm>

#include "Platform/Paths.hpp"

namespace Microsoft::Xna::Framework {
static std::vector<std::string> ProcessArguments() {
    std::vector<std::string> words = Vantage::Platform::CommandLine();
    if (!words.empty()) words.erase(words.begin());
    return words;
}

LaunchParameters::LaunchParameters() : LaunchParameters(ProcessArguments()) {}

LaunchParameters::LaunchParameters(const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
        const std::string text = argument.substr(std::min(argument.find_first_not_of("/-"), argument.size()));
        const std::size_t colon = text.find(':');
        const std::string name = text.substr(0, colon);
        if (!name.empty()) emplace(name, colon == std::string::npos ? "" : text.substr(colon + 1));
    }
}

bool LaunchParameters::TryGetValue(const std::string& key, std::string& value) const {
    const auto found = find(key);
    value = found != end() ? found->second : "";
    return found != end();
}
}  // namespace Microsoft::Xna::Framework
