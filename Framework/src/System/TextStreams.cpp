#include <utility>

#include "System/Files.hpp"
#include "System/IO/IOException.hpp"
#include "System/IO/StreamReader.hpp"
#include "System/IO/StreamWriter.hpp"
#include "System/StreamHelpers.hpp"
#include "System/Text.hpp"
#include "System/Utf8.hpp"

namespace System::IO {
StreamReader::StreamReader(Stream* stream) : stream_(stream) {
    if (!stream) throw ArgumentNullException("StreamReader: the stream is null.");
}

std::string_view StreamReader::Unread() {
    Vantage::RequireOpenStream("StreamReader", stream_ != nullptr);
    if (!text_) {
        const std::vector<std::uint8_t> bytes = Vantage::ReadRest(*stream_);
        const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        if (Vantage::IsMarkedUtf16(text)) throw IOException("StreamReader: the text is UTF-16. Save it as UTF-8.");
        text_ = Vantage::WithoutByteOrderMark(text);
    }
    return std::string_view(*text_).substr(position_);
}

std::string StreamReader::ReadToEnd() {
    const std::string_view rest = Unread();
    position_ += rest.size();
    return std::string(rest);
}

std::optional<std::string> StreamReader::ReadLine() {
    if (Unread().empty()) return std::nullopt;
    return std::string(Vantage::NextLine(*text_, position_));
}

void StreamReader::Close() {
    if (stream_) std::exchange(stream_, nullptr)->Close();
}

StreamWriter::StreamWriter(Stream* stream) : stream_(stream) {
    if (!stream) throw ArgumentNullException("StreamWriter: the stream is null.");
    interrupted_ = stream->writerInterrupted_;
}

StreamWriter::~StreamWriter() {
    if (interrupted_ && std::uncaught_exceptions() > inFlight_) *interrupted_ = true;
}

void StreamWriter::Write(const std::string& text) {
    Vantage::RequireOpenStream("StreamWriter::Write", stream_ != nullptr);
    Vantage::WriteAll(*stream_, std::as_bytes(std::span(text)));
}

void StreamWriter::Flush() {
    Vantage::RequireOpenStream("StreamWriter::Flush", stream_ != nullptr);
    stream_->Flush();
}

void StreamWriter::Close() {
    if (stream_) std::exchange(stream_, nullptr)->Close();
}
}  // namespace System::IO
