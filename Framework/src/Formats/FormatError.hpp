#pragma once
#include <stdexcept>

#include "System/Text.hpp"

namespace Vantage::Formats {
/// What every decoder throws. The message gives the cause alone, in lower case and with no full stop: the caller adds
/// the asset and the file.
class FormatError : public std::runtime_error {
public:
    /// The message is the parts, strings and numbers, one after another.
    template <class... Parts>
    explicit FormatError(std::string_view first, const Parts&... rest) : std::runtime_error(Join(first, rest...)) {}
};
}  // namespace Vantage::Formats
