#pragma once
#include <stdexcept>
#include <string>

/// The few .NET types that XNA's API needs.
namespace System {
/// The base of the exceptions that XNA names. `what()` gives the message too.
class Exception : public std::runtime_error {
public:
    /// The message should name the call, the offending value and what to try.
    explicit Exception(const std::string& message = "An error occurred.") : runtime_error(message) {}

    /// The text given to the constructor.
    [[nodiscard]] std::string getMessageProperty() const { return what(); }
};
}  // namespace System
