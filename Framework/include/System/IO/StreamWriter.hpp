#pragma once
#include <exception>
#include <memory>
#include <string>

#include "System/IO/Stream.hpp"

namespace System::IO {
/// Writes UTF-8 text with no byte-order mark. It keeps no buffer, so forgetting Close loses nothing.
class StreamWriter : public IDisposable {
public:
    /// Borrows the stream. Throws ArgumentNullException for null.
    explicit StreamWriter(Stream* stream);
    /// Leaves the stream open. If an exception is unwinding, a save that it was writing is given up.
    ~StreamWriter() override;

    /// Writes the text as it is.
    void Write(const std::string& text);
    /// Writes the text and a line feed.
    void WriteLine(const std::string& text = {}) { Write(text + '\n'); }
    /// Flushes the stream.
    void Flush();
    ///@{
    /// Closes the stream too, which the destructor does not.
    void Close();
    void Dispose() override { Close(); }
    ///@}

private:
    Stream* stream_;
    std::shared_ptr<bool> interrupted_;  // Shared, since the stream may be destroyed first.
    int inFlight_ = std::uncaught_exceptions();
};
}  // namespace System::IO
