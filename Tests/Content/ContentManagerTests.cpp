#include <filesystem>

#include "Content/Note.hpp"
#include "Microsoft/Xna/Framework/TitleContainer.hpp"
#include "Platform/Paths.hpp"
#include "Support/Catch.hpp"
#include "Support/TestContent.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/Files.hpp"
#include "System/IO/FileNotFoundException.hpp"
#include "System/IO/MemoryStream.hpp"
#include "System/ObjectDisposedException.hpp"

/// The least that a loader can be.
struct Story {
    std::string Text;
};

template <>
struct Vantage::AssetLoader<Story> {
    static constexpr std::string_view Name = "Story";
    static constexpr std::string_view Extensions[] = {".txt"};
    static Story Read(AssetFile& file) { return Story{std::string(file.getText())}; }
};

namespace ContentManagerTests {
using namespace Microsoft::Xna::Framework;
using Content::ContentLoadException;
using Content::ContentManager;

struct Notes : Tests::TestContent {
    std::string TextOf(const std::string& name) { return *Content.Load<Note>(name).Text; }
};

class WorkingDirectory {
public:
    explicit WorkingDirectory(const std::string& path) { std::filesystem::current_path(Vantage::NativePath(path)); }
    ~WorkingDirectory() { std::filesystem::current_path(before_); }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

TEST_CASE_METHOD(Notes, "A name is tried as given, then with each extension appended", "[Content]") {
    Folder.Write("a.note", "note");
    Folder.Write("a.txt", "\xEF\xBB\xBFtext");
    Folder.Write("a/b.txt", "in a folder of the same name");
    Folder.Write("Flag.en-US.txt", "flag");
    CHECK(TextOf("a") == "note");
    CHECK(TextOf("a.txt") == "text");
    CHECK(TextOf("Flag.en-US") == "flag");
    CHECK(Content.Load<Story>("a").Text == "text");
}

TEST_CASE_METHOD(Notes, "Every spelling of a name gives the same cached asset", "[Content]") {
    Folder.Write("sprites/héro Жук.TXT", "hero");
    const Note note = Content.Load<Note>("sprites/héro Жук");
    for (const std::string& name : std::vector<std::string>{"Sprites\\HÉRO жУК", "./sprites//x/../héro Жук.txt",
                                                            Folder.Path("SPRITES/héro Жук")}) {
        CHECK(Content.Load<Note>(name).Text == note.Text);
    }
    std::filesystem::remove_all(Vantage::NativePath(Folder.Path("sprites")));
    CHECK(Content.Load<Note>("Sprites\\HÉRO жУК").Text == note.Text);
}

TEST_CASE_METHOD(Notes, "Letter case is ignored in accented letters too", "[Content]") {
    Folder.Write("ήλιος țară rừng ґанок ÿ.txt", "found");
    CHECK(TextOf("ΉΛΙΟΣ ȚARĂ RỪNG ҐАНОК Ÿ") == "found");
}

TEST_CASE_METHOD(Notes, "An exact match wins, and failing that two cases of one name are an error", "[Content]") {
    Folder.Write("art/hero.txt", "lower");
    if (std::filesystem::exists(Vantage::NativePath(Folder.Path("ART"))))
        return;  // This file system has only one case.
    Folder.Write("art/Hero.txt", "upper");
    Folder.Write("Art/other.txt", "other");
    CHECK(TextOf("art/hero") == "lower");
    CHECK(TextOf("art/Hero") == "upper");
    CHECK(TextOf("ART/other") == "other");
    CHECK_THROWS_WITH(TextOf("art/HERO"), ContainsSubstring("art/hero.txt") && ContainsSubstring("art/Hero.txt"));
}

TEST_CASE_METHOD(Notes, "A missing asset's error gives what was tried and what may have been meant", "[Content]") {
    Folder.Write("Sprites/player.txt", "");
    Folder.Write("Sprites/boat.docx", "");
    CHECK_THROWS_AS(TextOf("Sprites/plyer"), ContentLoadException);
    CHECK_THROWS_WITH(TextOf("Sprites/plyer"),
                      ContainsSubstring("ContentManager::Load<Note>(\"Sprites/plyer\"): no such asset") &&
                          ContainsSubstring("Did you mean \"Sprites/player\"?") &&
                          ContainsSubstring(Folder.Path("Sprites/plyer")) && ContainsSubstring(".note .txt"));
    CHECK_THROWS_WITH(TextOf("player"), ContainsSubstring("Did you mean \"Sprites/player\"?"));
    CHECK_THROWS_WITH(TextOf("Sprites/boat"), ContainsSubstring("There is \"Sprites/boat.docx\""));
    CHECK_THROWS_WITH(TextOf("Sprites"), !ContainsSubstring("Did you mean"));
    Folder.Write("Sprites/plyer.txt", "new");
    CHECK(TextOf("Sprites/plyer") == "new");
}

TEST_CASE_METHOD(Notes, "A broken asset's error names asset, file and cause, and the manager goes on", "[Content]") {
    const std::string path = Folder.Write("a.txt", "broken");
    CHECK_THROWS_WITH(TextOf("a"), "ContentManager::Load<Note>(\"a\"): in \"" + path + "\": the note is broken");
    Folder.Write("a.txt", "mended");
    CHECK(TextOf("a") == "mended");

    std::filesystem::resize_file(Vantage::NativePath(Folder.Write("huge.txt", "")), Vantage::AssetFile::MaxSize + 1);
    CHECK_THROWS_WITH(TextOf("huge"), ContainsSubstring("the limit is"));
}

TEST_CASE_METHOD(Notes, "References are relative to the file that makes them", "[Content]") {
    Folder.Write("maps/a.txt", "include:..\\Sets\\b");
    Folder.Write("sets/b.txt", "load:art/c.txt");
    Folder.Write("sets/art/c.txt", "found");
    Folder.Write("maps/lost.txt", "include:nowhere");
    CHECK(TextOf("maps/a") == "found");
    CHECK_THROWS_WITH(TextOf("maps/lost"), ContainsSubstring("\"maps/lost.txt\" refers to \"maps/nowhere\""));

    Content.setRootDirectoryProperty(Folder.Path("maps"));
    Content.Unload();
    CHECK(TextOf("a") == "found");
}

TEST_CASE_METHOD(Notes, "Cycles and endless chains of references are errors", "[Content]") {
    for (const std::string verb : {"include:", "load:"}) {
        Folder.Write("a.txt", verb + "b");
        Folder.Write("b.txt", verb + "a");
        CHECK_THROWS_WITH(TextOf("a"), ContainsSubstring("cycle"));
        for (int i = 0; i < 33; ++i) Folder.Write(std::to_string(i) + ".txt", verb + std::to_string(i + 1));
        Folder.Write("33.txt", "end");
        CHECK_THROWS_WITH(TextOf("0"), ContainsSubstring("32 deep"));
        CHECK(TextOf("1") == "end");
        Content.Unload();
    }
}

TEST_CASE_METHOD(Notes, "Each value of the options is an asset of its own", "[Content]") {
    Folder.Write("a.txt", "a");
    const Note prefixed = Vantage::Load<Note>(Content, "a", {"the "});
    CHECK(*prefixed.Text == "the a");
    CHECK(Vantage::Load<Note>(Content, "A", {"the "}).Text == prefixed.Text);
    CHECK(TextOf("a") == "a");
}

TEST_CASE_METHOD(Notes, "Unloading forgets assets but leaves handles usable", "[Content]") {
    Folder.Write("a.txt", "a");
    Folder.Write("b.txt", "b");
    const Note a = Content.Load<Note>("a");
    const Note b = Content.Load<Note>("b");
    CHECK(Vantage::Unload<Note>(Content, "A.txt"));
    CHECK_FALSE(Vantage::Unload<Note>(Content, "a"));
    CHECK_FALSE(Vantage::Unload<Note>(Content, "missing"));
    CHECK(a.Text.use_count() == 1);
    CHECK(Content.Load<Note>("a").Text != a.Text);
    CHECK(Content.Load<Note>("b").Text == b.Text);
    Content.Unload();
    CHECK(b.Text.use_count() == 1);
    CHECK(TextOf("b") == *b.Text);
}

TEST_CASE_METHOD(Notes, "Misusing a manager throws what XNA throws", "[Content]") {
    CHECK_THROWS_AS(ContentManager(nullptr), System::ArgumentNullException);
    CHECK_THROWS_AS(TextOf(""), System::ArgumentNullException);
    Content.Dispose();
    Content.Dispose();
    CHECK_THROWS_AS(TextOf("a"), System::ObjectDisposedException);
}

TEST_CASE("A relative root is beside the executable, or else in the working directory it was set in", "[Content]") {
    const Tests::TemporaryFolder folder;
    folder.Write("my gâme/Content/a.txt", "a");
    Tests::ContentServices services;
    ContentManager content(&services);
    const WorkingDirectory start(folder.Path("my gâme"));
    content.setRootDirectoryProperty("content");
    const WorkingDirectory later(folder.Path());
    CHECK(content.getRootDirectoryProperty() == "content");
    CHECK(content.Load<Story>("a").Text == "a");

    // The one file that is certain to be beside the test program is the program.
    const std::string program = Vantage::Utf8Path(Vantage::NativePath(Vantage::Platform::CommandLine()[0]).filename());
    folder.Write(program, "decoy");
    content.setRootDirectoryProperty("");
    CHECK(content.Load<Story>(program).Text.size() > 1000);
    CHECK(TitleContainer::OpenStream(".\\" + program)->getLengthProperty() > 1000);
    CHECK_THROWS_AS(TitleContainer::OpenStream("Content/missing.txt"), System::IO::FileNotFoundException);
    CHECK_THROWS_AS(TitleContainer::OpenStream(""), System::ArgumentNullException);
}

TEST_CASE_METHOD(Notes, "A subclass can supply the bytes, redirect names and read without caching", "[Content]") {
    struct Packed final : ContentManager {
        using ContentManager::ContentManager;
        using ContentManager::ReadAsset;
        std::unique_ptr<System::IO::Stream> OpenStream(const std::string& name) override {
            if (name == "greeting") return ContentManager::OpenStream("fr/greeting");
            return std::make_unique<System::IO::MemoryStream>(std::vector<std::uint8_t>(name.begin(), name.end()));
        }
    };
    Folder.Write("fr/greeting.txt", "salut");
    Packed packed(&Services, Folder.Path());
    const Note note = packed.Load<Note>("packed");
    CHECK(*note.Text == "packed");
    CHECK(packed.Load<Note>("PACKED").Text == note.Text);
    CHECK(packed.ReadAsset<Note>("packed").Text != note.Text);
    CHECK(*packed.Load<Note>("greeting").Text == "salut");
}
}  // namespace ContentManagerTests
