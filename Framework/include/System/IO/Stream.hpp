#pragma once
#include <cstdint>
#include <memory>

#include "System/IDisposable.hpp"
#include "System/IO/SeekOrigin.hpp"

/// Files and streams.
namespace System::IO {
/// A sequence of bytes. A stream of your own needs only Read; what it leaves out throws NotSupportedException.
class Stream : public IDisposable {
public:
    /// Reads up to `count` bytes into `buffer + offset`. Returns how many, which is 0 only at the end.
    virtual int Read(std::uint8_t* buffer, int offset, int count) = 0;
    /// Writes `count` bytes from `buffer + offset`.
    virtual void Write(const std::uint8_t* buffer, int offset, int count);
    /// Passes on anything that is still buffered.
    virtual void Flush() {}
    /// Flushes and lets go. Later reads and writes throw ObjectDisposedException.
    virtual void Close() {}
    /// The same as Close.
    void Dispose() override { Close(); }

    ///@{
    /// What the stream can do. A closed one can do nothing.
    [[nodiscard]] virtual bool getCanReadProperty() const { return true; }
    [[nodiscard]] virtual bool getCanWriteProperty() const { return false; }
    [[nodiscard]] virtual bool getCanSeekProperty() const { return false; }
    ///@}
    ///@{
    /// The size in bytes. Growing adds zeros; shrinking brings the position back to the end.
    [[nodiscard]] virtual std::int64_t getLengthProperty() const;
    virtual void SetLength(std::int64_t length);
    ///@}
    ///@{
    /// Where the next byte is read or written. It may lie past the end.
    [[nodiscard]] virtual std::int64_t getPositionProperty() const;
    virtual void setPositionProperty(std::int64_t position);
    ///@}

    /// Moves the position and returns it. Throws IOException if it would come before the start.
    std::int64_t Seek(std::int64_t offset, SeekOrigin origin);
    /// The next byte, or -1 at the end.
    int ReadByte();
    /// Writes one byte.
    void WriteByte(std::uint8_t value) { Write(&value, 0, 1); }
    /// Writes all that is left of this stream to another.
    void CopyTo(Stream& destination);

protected:
    /// For a stream that must know: set to true when an exception unwinds through a StreamWriter of it.
    std::shared_ptr<bool> writerInterrupted_;

private:
    friend class StreamWriter;
};
}  // namespace System::IO
