#include <array>

#include "Support/Catch.hpp"
#include "Support/Files.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/IO/DirectoryNotFoundException.hpp"
#include "System/IO/File.hpp"
#include "System/IO/FileNotFoundException.hpp"
#include "System/IO/FileStream.hpp"
#include "System/IO/MemoryStream.hpp"
#include "System/IO/StreamReader.hpp"
#include "System/IO/StreamWriter.hpp"
#include "System/NotSupportedException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/Random.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace Tests {
using namespace System::IO;

TEST_CASE("A file and a memory stream agree through any mix of reads, writes and seeks", "[Stream]") {
    const TemporaryFolder folder;
    FileStream file(folder.Path("mixed"), FileMode::CreateNew);
    MemoryStream memory;
    System::Random random(5);
    for (int step = 0; step < 600; ++step) {
        const int action = random.Next(6), count = random.Next(step % 10 == 0 ? 20000 : 40);
        std::vector<std::uint8_t> bytes(static_cast<std::size_t>(count) + 1);
        random.NextBytes(bytes);
        const auto act = [&](Stream& stream) {
            std::vector<std::uint8_t> buffer = bytes;
            if (action <= 1) stream.Write(buffer.data(), 1, count);
            if (action == 2) buffer.resize(static_cast<std::size_t>(stream.Read(buffer.data(), 1, count)) + 1);
            if (action == 3) stream.Seek(count, SeekOrigin::Begin);
            if (action == 4) stream.Seek(-stream.getLengthProperty() / 2, SeekOrigin::End);
            if (action == 5) stream.SetLength(count);
            return std::pair(buffer, stream.getPositionProperty());
        };
        REQUIRE((act(file) == act(memory)));
    }
    file.Close();
    CHECK(File::ReadAllBytes(file.getNameProperty()) == memory.ToArray());
}

TEST_CASE("Each file mode keeps, empties or refuses an existing file", "[FileStream]") {
    const TemporaryFolder folder;
    const auto after = [&](FileMode mode) {
        const std::string path = folder.Write("d\xC3\xA9j\xC3\xA0 vu.txt", "old");
        FileStream(path, mode).WriteByte('N');
        return File::ReadAllText(path);
    };
    CHECK(after(FileMode::Open) == "Nld");
    CHECK(after(FileMode::OpenOrCreate) == "Nld");
    CHECK(after(FileMode::Create) == "N");
    CHECK(after(FileMode::Truncate) == "N");
    CHECK(after(FileMode::Append) == "oldN");
    CHECK_THROWS_AS(after(FileMode::CreateNew), IOException);
}

TEST_CASE("Opening a file says what is missing", "[FileStream]") {
    const TemporaryFolder folder;
    CHECK_THROWS_AS(File::ReadAllText(folder.Path("none")), FileNotFoundException);
    CHECK_THROWS_AS(FileStream(folder.Path("none"), FileMode::Truncate), FileNotFoundException);
    CHECK_THROWS_AS(File::WriteAllText(folder.Path("no/file"), ""), DirectoryNotFoundException);
    CHECK_THROWS_WITH(File::ReadAllText(folder.Path()), ContainsSubstring("folder"));
    CHECK_THROWS_AS(File::ReadAllText(""), System::ArgumentException);
    CHECK_FALSE(File::Exists(folder.Path()));
    CHECK_FALSE(File::Exists(folder.Path("none")));
}

TEST_CASE("Misusing a stream throws and changes nothing", "[Stream]") {
    const TemporaryFolder folder;
    const std::string path = folder.Path("kept");
    File::WriteAllText(path, "kept");
    CHECK_THROWS_AS(FileStream(path, FileMode::Create, FileAccess::Read), System::ArgumentException);
    CHECK_THROWS_AS(FileStream(path, FileMode::Open, FileAccess::Read).WriteByte(0), System::NotSupportedException);
    CHECK_THROWS_AS(FileStream(path, FileMode::Append).SetLength(1), System::ArgumentOutOfRangeException);

    FileStream file(path, FileMode::Open);
    MemoryStream memory;
    for (Stream* stream : std::array<Stream*, 2>{&file, &memory}) {
        std::uint8_t value = 0;
        CHECK_THROWS_AS(stream->Write(&value, 0, -1), System::ArgumentOutOfRangeException);
        CHECK_THROWS_AS(stream->Read(nullptr, 0, 1), System::ArgumentNullException);
        CHECK_THROWS_AS(stream->Seek(-1, SeekOrigin::Current), IOException);
        stream->Close();
        stream->Dispose();
        CHECK_FALSE(stream->getCanReadProperty());
        CHECK_THROWS_AS(stream->ReadByte(), System::ObjectDisposedException);
    }
    CHECK(File::ReadAllText(path) == "kept");
}

TEST_CASE("Text is read without its byte-order mark, whatever ends its lines", "[StreamReader]") {
    const TemporaryFolder folder;
    const std::string path = folder.Write("text", "\xEF\xBB\xBFone\r\ntwo\r\rthree\nrest");
    CHECK(File::ReadAllText(path) == "one\r\ntwo\r\rthree\nrest");

    FileStream file(path, FileMode::Open);
    StreamReader reader(&file);
    for (const char* line : {"one", "two", "", "three"}) CHECK(reader.ReadLine().value() == line);
    CHECK(reader.ReadToEnd() == "rest");
    CHECK(reader.getEndOfStreamProperty());
    CHECK_FALSE(reader.ReadLine());
    reader.Close();
    CHECK_FALSE(file.getCanReadProperty());
    CHECK_THROWS_WITH(File::ReadAllText(folder.Write("wide", {0xFF, 0xFE, 'a', 0})), ContainsSubstring("UTF-16"));
    CHECK_THROWS_AS(StreamReader(nullptr), System::ArgumentNullException);
}

TEST_CASE("A writer that is never closed loses nothing", "[StreamWriter]") {
    MemoryStream memory;
    StreamWriter(&memory).WriteLine("saved");
    memory.setPositionProperty(0);
    CHECK(StreamReader(&memory).ReadToEnd() == "saved\n");
}

TEST_CASE("A stream of one's own needs only Read", "[Stream]") {
    struct Trickle : Stream {
        int Left = 10000;
        int Read(std::uint8_t* buffer, int offset, int) override {
            if (Left == 0) return 0;
            --Left;
            buffer[offset] = 'x';
            return 1;
        }
    };
    Trickle first, second;
    CHECK(StreamReader(&first).ReadToEnd() == std::string(10000, 'x'));
    MemoryStream copy;
    second.CopyTo(copy);
    CHECK(copy.getLengthProperty() == 10000);
    CHECK(second.ReadByte() == -1);
    CHECK_THROWS_AS(second.getLengthProperty(), System::NotSupportedException);
}

#ifndef _WIN32
TEST_CASE("A pipe is read to its end, and cannot seek", "[Stream]") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    REQUIRE(write(ends[1], "wait 1", 6) == 6);
    FileStream piped("/dev/fd/" + std::to_string(ends[0]), FileMode::Open, FileAccess::Read);
    for (const int end : ends) close(end);
    CHECK_THROWS_AS(piped.setPositionProperty(1), System::NotSupportedException);
    CHECK(StreamReader(&piped).ReadToEnd() == "wait 1");
}
#endif
}  // namespace Tests
