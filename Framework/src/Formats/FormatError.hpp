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

/// Runs a step that reads a second file, and adds that file's name to any FormatError.
template <class Step>
auto WithinFile(std::string_view name, Step step) {
    try {
        return step();
    } catch (const FormatError& error) {
        throw FormatError("in \"", name, "\": ", error.what());
    }
}
}  // namespace Vantage::Formats
