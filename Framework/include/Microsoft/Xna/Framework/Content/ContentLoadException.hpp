#pragma once
#include <exception>
#include <string>
#include <utility>

#include "System/Exception.hpp"

namespace Microsoft::Xna::Framework::Content {
/// An asset is missing or broken. The message names the asset, the file and the cause.
class ContentLoadException : public System::Exception {
public:
    /// The inner exception is the one that caused this, as std::current_exception gives it.
    explicit ContentLoadException(const std::string& message = "An asset could not be loaded.",
                                  std::exception_ptr innerException = nullptr)
        : Exception(message) {
        inner_ = std::move(innerException);
    }

    /// The cause, for std::rethrow_exception, or null.
    [[nodiscard]] std::exception_ptr getInnerExceptionProperty() const { return inner_; }

private:
    std::exception_ptr inner_;
};
}  // namespace Microsoft::Xna::Framework::Content
