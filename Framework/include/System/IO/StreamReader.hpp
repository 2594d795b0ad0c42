#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "System/IO/Stream.hpp"

namespace System::IO {
/// Reads UTF-8 text, dropping a byte-order mark. The first read takes all that is left of the stream, and throws
/// IOException if the mark is that of UTF-16.
class StreamReader : public IDisposable {
public:
    /// Borrows the stream. Throws ArgumentNullException for null.
    explicit StreamReader(Stream* stream);

    /// All the text not yet read.
    std::string ReadToEnd();
    /// The next line without its LF, CR or CRLF, or nothing at the end.
    std::optional<std::string> ReadLine();
    /// Whether all the text has been read.
    [[nodiscard]] bool getEndOfStreamProperty() { return Unread().empty(); }
    ///@{
    /// Closes the stream too, which the destructor does not.
    void Close();
    void Dispose() override { Close(); }
    ///@}

private:
    std::string_view Unread();

    Stream* stream_;
    std::optional<std::string> text_;
    std::size_t position_ = 0;
};
}  // namespace System::IO
