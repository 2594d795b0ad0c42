#include <thread>

#include "Content/Note.hpp"
#include "Support/Catch.hpp"
#include "Support/TestContent.hpp"
#include "System/ObjectDisposedException.hpp"
#include "Vantage/Preloader.hpp"

/// Remembers where its two steps ran.
struct Threads {
    std::thread::id Read, Finished;
};

template <>
struct Vantage::AssetLoader<Threads> {
    static constexpr std::string_view Name = "Threads";
    static constexpr std::string_view Extensions[] = {".txt"};
    static auto Read(AssetFile& /*file*/) {
        return [read = std::this_thread::get_id()](auto& /*content*/) {
            return Threads{read, std::this_thread::get_id()};
        };
    }
};

namespace PreloaderTests {
using Microsoft::Xna::Framework::Content::ContentLoadException;
using Tests::TestContent;

TEST_CASE_METHOD(TestContent, "Preloading decodes on a worker, finishes on the game's thread and shows progress",
                 "[Preloader]") {
    Vantage::Preloader preloader(Content);
    CHECK(preloader.getProgress() == 1);
    for (const std::string name : {"a", "b", "c", "d"}) {
        Folder.Write(name + ".txt", "");
        preloader.Add<Threads>(name);
    }
    std::vector<float> progress{preloader.getProgress()};
    while (!preloader.getIsDone()) {
        preloader.Update(System::TimeSpan::Zero);
        if (preloader.getProgress() != progress.back()) progress.push_back(preloader.getProgress());
        std::this_thread::yield();
    }
    CHECK(progress == std::vector<float>{0, 0.25f, 0.5f, 0.75f, 1});
    CHECK(Content.Load<Threads>("d").Read != std::this_thread::get_id());
    CHECK(Content.Load<Threads>("d").Finished == std::this_thread::get_id());
}

TEST_CASE_METHOD(TestContent, "An asset that is added twice, or loaded meanwhile, stays one asset", "[Preloader]") {
    Folder.Write("a.txt", "include:b");
    Folder.Write("b.txt", "b");
    Vantage::Preloader preloader(Content);
    for (int i = 0; i < 20; ++i) preloader.Add<Note>("a");
    const Note note = Content.Load<Note>("A");
    preloader.Add<Note>("a");
    preloader.Finish();
    CHECK(preloader.getIsDone());
    CHECK(Content.Load<Note>("a").Text == note.Text);
}

TEST_CASE_METHOD(TestContent, "A broken asset throws once, and the others still load", "[Preloader]") {
    Folder.Write("bad.txt", "broken");
    Folder.Write("good.txt", "good");
    Vantage::Preloader preloader(Content);
    CHECK_THROWS_AS(preloader.Add<Note>("missing"), ContentLoadException);
    preloader.Add<Note>("bad");
    preloader.Add<Note>("good", {"very "});
    CHECK_THROWS_WITH(preloader.Finish(), ContainsSubstring("bad.txt\": the note is broken"));
    preloader.Finish();
    Folder.Write("good.txt", "not read again");
    CHECK(*Vantage::Load<Note>(Content, "good", {"very "}).Text == "very good");
}

TEST_CASE("A preloader may be dropped early, or outlive its manager", "[Preloader]") {
    auto test = std::make_unique<TestContent>();
    test->Folder.Write("a.txt", "include:a");
    Vantage::Preloader preloader(test->Content);
    for (int i = 0; i < 50; ++i) preloader.Add<Note>("a");
    test.reset();
    CHECK_THROWS_AS(preloader.Update(), System::ObjectDisposedException);
}
}  // namespace PreloaderTests
