#include <filesystem>

#include "Content/Note.hpp"
#include "Platform/Upkeep.hpp"
#include "Support/Catch.hpp"
#include "Support/TestContent.hpp"
#include "System/Files.hpp"
#include "Vantage/HotReload.hpp"

// Every rewrite here changes the file's size, since its time may not tick between two writes.
namespace HotReloadTests {
struct Watched : Tests::TestContent {
    static void NextUpdate() { Vantage::Platform::Upkeep::RunAll(System::TimeSpan::Zero); }

    std::vector<std::string> Errors;
    Vantage::HotReload Reload{Content, [this](const std::exception& error) { Errors.emplace_back(error.what()); }};
};

TEST_CASE_METHOD(Watched, "A changed file reaches existing handles before the next update", "[HotReload]") {
    Folder.Write("a.txt", "include:b");
    const auto path = Vantage::NativePath(Folder.Write("b.txt", "one"));
    const Note note = Vantage::Load<Note>(Content, "a", {"> "});
    NextUpdate();
    CHECK(Reload.getReloadCount() == 0);

    Folder.Write("b.txt", "three");
    NextUpdate();
    CHECK(*note.Text == "> three");

    Folder.Write("b.txt", "seven");
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    CHECK(Reload.ReloadChanged() == 1);
    CHECK(*note.Text == "> seven");
    CHECK(Reload.ReloadChanged() == 0);
}

TEST_CASE_METHOD(Watched, "A broken or missing file keeps the old asset and is reported once", "[HotReload]") {
    const std::string path = Folder.Write("a.txt", "old");
    const Note note = Content.Load<Note>("a");
    SECTION("broken") { Folder.Write("a.txt", "broken"); }
    SECTION("removed") { std::filesystem::remove(Vantage::NativePath(path)); }
    NextUpdate();
    NextUpdate();
    CHECK(*note.Text == "old");
    REQUIRE(Errors.size() == 1);
    CHECK_THAT(Errors[0], ContainsSubstring("Load<Note>(\"a\")"));

    Folder.Write("a.txt", "newer");
    NextUpdate();
    CHECK(*note.Text == "newer");
}

TEST_CASE_METHOD(Watched, "A reload that lacked a file is tried again when the file comes", "[HotReload]") {
    Folder.Write("a.txt", "old");
    const Note note = Content.Load<Note>("a");
    Folder.Write("a.txt", GENERATE("include:later", "load:later"));
    NextUpdate();
    NextUpdate();
    CHECK(Errors.size() == 1);
    Folder.Write("later.txt", "new");
    NextUpdate();
    CHECK(*note.Text == "new");
}

TEST_CASE_METHOD(Watched, "Many assets are looked at in turn", "[HotReload]") {
    std::vector<Note> notes;
    for (int i = 0; i < 2 * Vantage::HotReload::AssetsPerUpdate; ++i) {
        Folder.Write(std::to_string(i) + ".txt", "old");
        notes.push_back(Content.Load<Note>(std::to_string(i)));
    }
    Folder.Write("100.txt", "newer");
    NextUpdate();
    NextUpdate();
    CHECK(*notes[100].Text == "newer");
    CHECK(Reload.getReloadCount() == 1);
}

TEST_CASE("Hot reload happens only while it is asked for, and may outlive its manager", "[HotReload]") {
    auto test = std::make_unique<Tests::TestContent>();
    test->Folder.Write("a.txt", "old");
    const Note note = test->Content.Load<Note>("a");
    test->Folder.Write("a.txt", "newer");
    Watched::NextUpdate();
    CHECK(*note.Text == "old");

    Vantage::HotReload reload(test->Content);
    Watched::NextUpdate();
    CHECK(*note.Text == "newer");
    test.reset();
    Watched::NextUpdate();
    CHECK(reload.ReloadChanged() == 0);
}
}  // namespace HotReloadTests
