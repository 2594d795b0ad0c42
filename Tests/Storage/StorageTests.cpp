#include <filesystem>
#include <random>

#include "Microsoft/Xna/Framework/Storage/StorageDevice.hpp"
#include "Microsoft/Xna/Framework/Storage/StorageDeviceNotConnectedException.hpp"
#include "Support/Catch.hpp"
#include "Support/DataFolder.hpp"
#include "Support/Environment.hpp"
#include "Support/Files.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/IO/DirectoryNotFoundException.hpp"
#include "System/IO/FileNotFoundException.hpp"
#include "System/IO/StreamReader.hpp"
#include "System/IO/StreamWriter.hpp"
#include "System/NotSupportedException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "Vantage/Saves.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace Tests {
namespace fs = std::filesystem;
using namespace Microsoft::Xna::Framework::Storage;
using namespace System::IO;
using Microsoft::Xna::Framework::PlayerIndex;
using Names = std::vector<std::string>;

struct Saves : DataFolder {
    static std::unique_ptr<StorageContainer> Open(const StorageDevice& device, const std::string& name) {
        return device.EndOpenContainer(device.BeginOpenContainer(name, nullptr, nullptr).get());
    }
    static void Put(Stream& stream, const std::string& text) { StreamWriter(&stream).Write(text); }
    void Save(const std::string& name, const std::string& text) const { Put(*Container->CreateFile(name), text); }
    std::string Load(const std::string& name) const {
        return StreamReader(Container->OpenFile(name, FileMode::Open).get()).ReadToEnd();
    }
    std::ptrdiff_t CountDrafts() const { return std::distance(fs::directory_iterator(Root + "/Quest/Drafts"), {}); }

    std::string Root = Folder.Path(Within + "StorageTests/Saves");
    std::string Files = Root + "/Quest/AllPlayers/";
    std::unique_ptr<StorageDevice> Device =
        StorageDevice::EndShowSelector(StorageDevice::BeginShowSelector(nullptr, nullptr).get());
    std::unique_ptr<StorageContainer> Container = Open(*Device, "Quest");
};

// Every later release must pass this as it stands, or players lose their saves.
TEST_CASE_METHOD(Saves, "Saves are plain files in a fixed layout, apart for each player", "[Storage]") {
    Save("slot.sav", "shared");
    CHECK(ReadText(Root + "/Quest/AllPlayers/slot.sav") == "shared");
    const auto second =
        StorageDevice::EndShowSelector(StorageDevice::BeginShowSelector(PlayerIndex::Two, nullptr, nullptr).get());
    Container = Open(*second, "Quest");
    CHECK(Container->GetFileNames().empty());
    Folder.Write(Root.substr(Folder.Path().size() + 1) + "/Quest/Player2/old.sav", "from an earlier release");
    CHECK(Load("old.sav") == "from an earlier release");

    second->DeleteContainer("Quest");
    CHECK_FALSE(fs::exists(Root + "/Quest/Player2"));
    CHECK(Open(*Device, "Quest")->FileExists("slot.sav"));
    Device->DeleteContainer("Quest");
    CHECK(fs::is_empty(Root));
    CHECK_NOTHROW(Device->DeleteContainer("Quest"));
}

TEST_CASE_METHOD(Saves, "OpenSaves opens the container that all players share", "[Storage]") {
    Put(*Vantage::OpenSaves("Quest")->CreateFile("slot.sav"), "short");
    CHECK(Load("slot.sav") == "short");
    CHECK_THROWS_AS(Vantage::OpenSaves("../Quest"), std::invalid_argument);
}

TEST_CASE_METHOD(Saves, "Begin calls finish at once and run their callbacks", "[Storage]") {
    int state = 0;
    std::unique_ptr<StorageDevice> chosen;
    const auto choose = [&](System::IAsyncResult* result) {
        CHECK(result->getAsyncStateProperty() == &state);
        chosen = StorageDevice::EndShowSelector(result);
    };
    const auto result = StorageDevice::BeginShowSelector(PlayerIndex::One, 1000, 1, choose, &state);
    CHECK(result->getIsCompletedProperty());
    REQUIRE(chosen);
    CHECK(chosen->getFreeSpaceProperty() > 0);
    CHECK(chosen->getFreeSpaceProperty() <= chosen->getTotalSpaceProperty());
    CHECK_THROWS_AS(chosen->EndOpenContainer(result.get()), System::ArgumentException);
    CHECK_THROWS_AS(StorageDevice::EndShowSelector(nullptr), System::ArgumentException);
    CHECK_THROWS_AS(StorageDevice::BeginShowSelector(-1, 0, nullptr, nullptr), System::ArgumentOutOfRangeException);

    Device.reset();
    CHECK(Container->getStorageDeviceProperty().getIsConnectedProperty());
    Container->Disposing += [&](System::Object*, const System::EventArgs&) { ++state; };
    Container->Dispose();
    Container->Dispose();
    CHECK(state == 1);
    CHECK_THROWS_AS(Container->FileExists("a"), System::ObjectDisposedException);
}

TEST_CASE_METHOD(Saves, "A data folder that cannot be reached is a disconnected device", "[Storage]") {
    int changes = 0;
    const auto token = StorageDevice::DeviceChanged.Add([&](System::Object*, const System::EventArgs&) { ++changes; });
    fs::remove_all(Root);
    Folder.Write(Root.substr(Folder.Path().size() + 1), "a file in the way");
    CHECK_FALSE(Device->getIsConnectedProperty());
    CHECK_THROWS_AS(Open(*Device, "Quest"), StorageDeviceNotConnectedException);
    fs::remove(Root);
    CHECK(Device->getIsConnectedProperty());
    CHECK(changes == 2);
    StorageDevice::DeviceChanged.Remove(token);
}

TEST_CASE_METHOD(Saves, "Each file mode does what it does in .NET", "[Storage]") {
    const auto after = [&](FileMode mode) {
        Save("a", "12345");
        Put(*Container->OpenFile("a", mode), "xy");
        return Load("a");
    };
    CHECK(after(FileMode::Create) == "xy");
    CHECK(after(FileMode::Truncate) == "xy");
    CHECK(after(FileMode::Open) == "xy345");
    CHECK(after(FileMode::OpenOrCreate) == "xy345");
    CHECK(after(FileMode::Append) == "12345xy");
    CHECK_THROWS_AS(after(FileMode::CreateNew), IOException);
    CHECK_THROWS_AS(Container->OpenFile("b", FileMode::Open), FileNotFoundException);
    CHECK_THROWS_AS(Container->CreateFile("nowhere/b"), DirectoryNotFoundException);
    CHECK_THROWS_AS(Container->OpenFile("a", FileMode::Open, FileAccess::Read)->WriteByte(1),
                    System::NotSupportedException);

    const auto stream = Container->OpenFile("a", FileMode::Open);
    CHECK(stream->ReadByte() == '1');
    stream->WriteByte('-');
    CHECK(stream->ReadByte() == '3');
    stream->SetLength(4);
    stream->Flush();
    CHECK(Load("a") == "12345");
    Container->Dispose();
    stream->Close();
    CHECK(ReadText(Files + "a") == "1-34");
    CHECK_THROWS_AS(stream->WriteByte(1), System::ObjectDisposedException);
}

TEST_CASE_METHOD(Saves, "Files and folders are listed by pattern, in any case and with either slash", "[Storage]") {
    Container->CreateDirectory("Slots\\Old");
    for (const char* name : {"b.sav", "a.sav", "notes", "Zo\xC3\xAB.SAV", "slots/1.sav", "A.SAV"}) Save(name, name);
    const auto unfinished = Container->CreateFile("unfinished.sav");
    CHECK(Container->GetFileNames() == Names{"Zo\xC3\xAB.SAV", "a.sav", "b.sav", "notes"});
    CHECK(Container->GetFileNames("*.*").size() == 4);
    CHECK(Container->GetFileNames("?.sav") == Names{"a.sav", "b.sav"});
    CHECK(Container->GetFileNames("z??.*v") == Names{"Zo\xC3\xAB.SAV"});
    CHECK(Container->GetFileNames("Slots\\*") == Names{"1.sav"});
    CHECK(Container->GetDirectoryNames() == Names{"Slots"});
    CHECK(Load("a.sav") == "A.SAV");

    CHECK_THROWS_AS(Container->DeleteDirectory("Slots"), IOException);
    CHECK_THROWS_AS(Container->DeleteFile("Slots/Old"), IOException);
    CHECK_THROWS_AS(Container->DeleteDirectory("notes"), DirectoryNotFoundException);
    Container->DeleteDirectory("Slots/Old/");
    Container->DeleteFile("./Slots/1.sav");
    Container->DeleteFile("Slots/1.sav");
    CHECK(Container->DirectoryExists("Slots"));
    CHECK_FALSE(Container->FileExists("Slots"));
    CHECK(fs::is_empty(Files + "Slots"));
}

TEST_CASE_METHOD(Saves, "A name cannot lead out of its container", "[Storage]") {
    const std::string outside = Folder.Write("outside/secret", "kept");
    Names names{"", ".", "..", "../x", "a/../../x", "..\\x", ".. /x", outside, "\\x", "C:x", "C:\\x", "\\\\host\\x"};
    names.insert(names.end(),
                 {"a:stream", "NUL", "con.txt", "Aux .sav", "a/COM1", "lpt\xC2\xB9.x", "a.", "a*", "\xFF"});
    names.insert(names.end(), {std::string("a\0b", 3), std::string(256, 'a')});
#ifndef _WIN32
    fs::create_directory_symlink(Folder.Path("outside"), Files + "door");
    fs::create_symlink(outside, Files + "link");
    fs::create_symlink(Folder.Path("outside/new"), Files + "dangling");
    fs::create_directory_symlink(Folder.Path("outside"), Root + "/link");
    names.insert(names.end(), {"door/secret", "DOOR/new", "link"});
    CHECK_THROWS_AS(Container->CreateFile("dangling"), std::invalid_argument);
    CHECK_THROWS_AS(Container->GetFileNames("door/*"), std::invalid_argument);
#endif
    for (const std::string& name : names) {
        CAPTURE(name);
        CHECK_THROWS_AS(Container->CreateFile(name), std::invalid_argument);
        CHECK_THROWS_AS(Container->FileExists(name), std::invalid_argument);
        CHECK_THROWS_AS(Container->DeleteFile(name), std::invalid_argument);
        CHECK_THROWS_AS(Container->CreateDirectory(name), std::invalid_argument);
        CHECK_THROWS_AS(Container->DeleteDirectory(name), std::invalid_argument);
        CHECK_THROWS_AS(Open(*Device, name), std::invalid_argument);
        CHECK_THROWS_AS(Device->DeleteContainer(name), std::invalid_argument);
    }
    CHECK_THROWS_AS(Container->GetFileNames("../*"), std::invalid_argument);
    CHECK(Container->GetFileNames().empty());
    for (const char* name : {"console", "com10", "comb", "..a", ".hidden"}) CHECK_NOTHROW(Save(name, ""));
    Device->DeleteContainer("Quest");
    CHECK(ReadText(outside) == "kept");
}

TEST_CASE_METHOD(Saves, "An exception in mid-write leaves the previous save", "[Storage]") {
    struct AtScopeEnd {
        std::function<void()> Action;
        ~AtScopeEnd() { Action(); }
    };
    Save("a", "old");
    const bool closes = GENERATE(false, true);
    const auto interrupted = [&] {
        const AtScopeEnd crashLog{[&] { Save("log", "written while unwinding"); }};
        const auto stream = Container->CreateFile("a");
        const AtScopeEnd closer{[&] { closes ? stream->Close() : stream->Flush(); }};
        Put(*stream, "half of the n");
        throw std::logic_error("interrupted");
    };
    CHECK_THROWS_AS(interrupted(), std::logic_error);
    CHECK(Load("a") == "old");
    CHECK(Load("log") == "written while unwinding");
    CHECK(CountDrafts() == 0);
}

TEST_CASE_METHOD(Saves, "Cleaning up in a catch block leaves the previous save, unless the block writes", "[Storage]") {
    Save("a", "old");
    const bool closes = GENERATE(false, true), recovers = GENERATE(false, true);
    auto stream = Container->CreateFile("a");
    try {
        Put(*stream, "half");
        throw std::logic_error("interrupted");
    } catch (const std::logic_error&) {
        if (recovers) Put(*stream, " and the rest");
        closes ? stream->Close() : stream.reset();
        Save("log", "written in the handler");
    }
    CHECK(Load("a") == (recovers ? "half and the rest" : "old"));
    CHECK(Load("log") == "written in the handler");
}

TEST_CASE_METHOD(Saves, "An exception through a writer leaves the previous save, though the stream lives on",
                 "[Storage]") {
    Save("a", "old");
    const std::string afterwards = GENERATE("close", "destroy", "write", "already gone");
    auto stream = Container->CreateFile("a");
    const auto interrupted = [&] {
        StreamWriter writer(stream.get());
        writer.Write("half");
        if (afterwards == "already gone") stream.reset();
        throw std::logic_error("interrupted");
    };
    CHECK_THROWS_AS(interrupted(), std::logic_error);
    if (afterwards == "write") Put(*stream, " and the rest");
    if (afterwards == "close") stream->Close();
    stream.reset();
    CHECK(Load("a") == (afterwards == "write" ? "half and the rest" : afterwards == "already gone" ? "half" : "old"));
    CHECK(CountDrafts() == 0);
}

TEST_CASE_METHOD(Saves, "A save that fails in a destructor is reported by the container's next call", "[Storage]") {
    auto stream = Container->CreateFile("a");
    fs::create_directory(Files + "a");
    stream.reset();
    CHECK_THROWS_WITH(Container->Dispose(), ContainsSubstring("AllPlayers/a\" failed"));
    CHECK(CountDrafts() == 0);
}

TEST_CASE_METHOD(Saves, "A live writer's draft is not taken for a leftover", "[Storage]") {
    const auto slow = Container->CreateFile("a");
    Put(*slow, "slow");
    Container = Open(*Device, "Quest");
    Save("a", "quick");
    slow->Close();
    CHECK(Load("a") == "slow");
}

TEST_CASE_METHOD(Saves, "A stream that wrote nothing does not wipe a save made since it opened", "[Storage]") {
    const auto looking = Container->OpenFile("a", FileMode::OpenOrCreate);
    Save("a", "saved");
    looking->Close();
    CHECK(Load("a") == "saved");
    Container->OpenFile("b", FileMode::OpenOrCreate)->Close();
    CHECK(Container->FileExists("b"));
}

#ifndef _WIN32
TEST_CASE_METHOD(Saves, "A full disk is reported and leaves the previous save", "[Storage]") {
    Save("a", "old");
    auto stream = Container->CreateFile("a");
    Put(*stream, std::string(90, 'x'));

    rlimit unlimited{};  // A limit on the size of files makes writes fail as a full disk does.
    getrlimit(RLIMIT_FSIZE, &unlimited);
    const rlimit nearlyFull{100, unlimited.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &nearlyFull);
    std::string failure;
    try {
        Put(*stream, std::string(20, 'x'));
    } catch (const IOException& error) {
        failure = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &unlimited);

    CHECK_THAT(failure, ContainsSubstring("AllPlayers/a\" failed"));
    CHECK_THROWS_AS(stream->WriteByte(1), IOException);
    if (GENERATE(false, true)) CHECK_THROWS_AS(stream->Close(), IOException);
    stream.reset();
    CHECK(Load("a") == "old");
    CHECK(CountDrafts() == 0);
}

TEST_CASE_METHOD(Saves, "A writer killed at 200 random moments loses no save", "[Storage]") {
    constexpr std::size_t Pieces = 64, PieceSize = 512;
    const auto piece = [](long version) {
        return (std::to_string(version) + std::string(PieceSize, '.')).erase(PieceSize);
    };
    const auto write = [&](long version) {
        const auto stream = Container->CreateFile("a");
        for (std::size_t i = 0; i < Pieces; ++i) Put(*stream, piece(version));
        stream->Close();
    };
    std::mt19937 random(1);
    long version = 0;
    int killedInMidWrite = 0;
    write(version);
    for (int round = 0; round < 200; ++round) {
        std::array<int, 2> progress{};
        REQUIRE(pipe(progress.data()) == 0);
        const pid_t writer = fork();
        REQUIRE(writer >= 0);
        if (writer == 0) {
            try {
                while (::write(progress[1], &version, sizeof version) > 0) write(++version);
            } catch (const std::exception&) {
                _exit(1);
            }
            _exit(1);
        }
        close(progress[1]);
        const auto hear = [&] { return read(progress[0], &version, sizeof version) > 0; };
        for (auto saves = random() % 2; hear() && saves > 0;) --saves;
        usleep(static_cast<useconds_t>(random() % 1500));
        kill(writer, SIGKILL);
        int status = 0;
        waitpid(writer, &status, 0);
        while (hear()) continue;
        close(progress[0]);
        REQUIRE(WIFSIGNALED(status));

        // It is the last version that the writer finished, or the one that it was about to announce.
        const std::string saved = Load("a");
        REQUIRE((std::stol(saved) == version || std::stol(saved) == version + 1));
        version = std::stol(saved);
        std::string whole;
        for (std::size_t i = 0; i < Pieces; ++i) whole += piece(version);
        REQUIRE((saved == whole));
        REQUIRE(Container->GetFileNames() == Names{"a"});
        REQUIRE(CountDrafts() <= 1);
        killedInMidWrite += static_cast<int>(CountDrafts());
    }
    CHECK(killedInMidWrite > 0);
    Container = Open(*Device, "Quest");
    CHECK(CountDrafts() == 0);
}
#endif
}  // namespace Tests
