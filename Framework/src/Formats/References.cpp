#include "Formats/References.hpp"

#include <algorithm>

#include "System/Files.hpp"

namespace Vantage::Formats {
std::string TidyName(std::string_view name) {
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    return Utf8Path(NativePath(slashed).lexically_normal());
}

std::string ResolveReference(std::string_view namingFile, std::string_view reference) {
    return TidyName(Utf8Path(NativePath(namingFile).parent_path() / NativePath(TidyName(reference))));
}
}  // namespace Vantage::Formats
