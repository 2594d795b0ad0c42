#pragma once
#include <string>
#include <string_view>

namespace Vantage::Formats {
/// With forward slashes, and with no "." or needless "..".
std::string TidyName(std::string_view name);

/// The tidy name of a file that another one refers to, by a path that is relative to its own folder or absolute.
std::string ResolveReference(std::string_view namingFile, std::string_view reference);
}  // namespace Vantage::Formats
