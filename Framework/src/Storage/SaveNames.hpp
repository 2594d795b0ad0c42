#pragma once
#include <filesystem>
#include <string>
#include <string_view>

// Names mean the same on every system, so that a game's saves do too.
namespace Vantage::Detail {
/// Throws std::invalid_argument, naming the call and the cause.
[[noreturn]] void RefuseSaveName(std::string_view call, std::string_view name, std::string_view cause);

/// Where a name leads inside a folder, matching what is already there in any letter case. Throws std::invalid_argument
/// if it is empty, could lead out of the folder, or is not allowed on Windows.
std::filesystem::path FindSave(std::string_view call, const std::filesystem::path& folder, std::string_view name);

/// With * for any text and ? for one character, ignoring the case of A to Z.
bool MatchesPattern(std::string_view name, std::string_view pattern);
}  // namespace Vantage::Detail
