#include <memory>
#include <set>

#include "Platform/Displays.hpp"
#include "Platform/GLContext.hpp"
#include "Platform/KeyLayout.hpp"
#include "Platform/KeyTable.hpp"
#include "Platform/Paths.hpp"
#include "Platform/RunSettings.hpp"
#include "Platform/Sdl.hpp"
#include "Platform/Upkeep.hpp"
#include "Support/Catch.hpp"
#include "Support/Environment.hpp"
#include "Support/Files.hpp"
#include "System/Text.hpp"
#include "System/Utf8.hpp"

using namespace Vantage::Platform;
using Vantage::Xna::Point;
using Vantage::Xna::Rectangle;
using Vantage::Xna::Vector2;

TEST_CASE("Run settings come from the environment, and nonsense is refused by name", "[Platform]") {
    const Tests::ScopedVariable frames("VANTAGE_FRAMES", "12");
    const Tests::ScopedVariable gl("VANTAGE_GL", "ES");
    CHECK(ReadRunSettings().Frames == 12);
    CHECK(ReadRunSettings().UseEs);
    for (const char* bad : {"0", "-1", "ten", "1.5", "99999999999999999999"}) {
        const Tests::ScopedVariable wrong("VANTAGE_FRAMES", bad);
        CHECK_THROWS_WITH(ReadRunSettings(), ContainsSubstring(std::string("VANTAGE_FRAMES=") + bad));
    }
    const Tests::ScopedVariable vulkan("VANTAGE_GL", "vulkan");
    CHECK_THROWS_WITH(ReadRunSettings(), ContainsSubstring("VANTAGE_GL=vulkan"));
}

TEST_CASE("Video starts and stops with its windows, any number of times", "[Platform]") {
    for (int round = 0; round < 2; ++round) {
        auto window = Window::CreateHidden({64, 48});
        const std::intptr_t handle = window->getHandle();
        CHECK(Window::FromHandle(handle) == window);
        CHECK(GLContext(window).FindFunction("glClear") != nullptr);
        CHECK(GetDisplays().at(0).Size.X > 0);
        window = nullptr;
        CHECK(Window::FromHandle(handle) == nullptr);
        CHECK(SDL_WasInit(SDL_INIT_VIDEO) == 0);
    }
}

TEST_CASE("A pointer in the middle of a double-density window is in the middle of its pixels", "[Platform]") {
    const auto window = Window::CreateHidden({800, 600});
    window->setBackBufferSize({1600, 1200});
    CHECK(window->ToBackBuffer({400, 300}) == Vector2(800, 600));
    CHECK(window->ToWindow({800, 600}) == Vector2(400, 300));
}

TEST_CASE("A picture is centred between bars", "[Platform]") {
    CHECK(FitPicture({320, 180}, {1280, 800}) == Rectangle(0, 40, 1280, 720));
    CHECK(FitPicture({800, 600}, {1920, 1080}) == Rectangle(240, 0, 1440, 1080));
    CHECK(FitPicture({4000, 1}, {10, 10}) == Rectangle(0, 4, 10, 1));
}

TEST_CASE("Paths name the program and the user's data", "[Platform]") {
    CHECK(ExecutableName() == "PlatformTests");
    CHECK_THAT(ExecutableFolder(), ContainsSubstring("/Tests"));
#ifdef __linux__
    const Tests::ScopedVariable home("HOME", "/home/zoë");
    const Tests::ScopedVariable relative("XDG_DATA_HOME", "data");
    CHECK(UserDataFolder() == "/home/zoë/.local/share");
    const Tests::ScopedVariable absolute("XDG_DATA_HOME", "/data");
    CHECK(UserDataFolder() == "/data");
#endif
}

TEST_CASE("An upkeep task may destroy itself and others", "[Platform]") {
    std::string calls;
    std::unique_ptr<Upkeep> first, second;
    first = std::make_unique<Upkeep>([&](auto) {
        first = nullptr;
        second = nullptr;
        calls += "1";
    });
    second = std::make_unique<Upkeep>([&](auto) { calls += "2"; });
    const Upkeep third([&](auto) { calls += "3"; }, [&] { calls += "!"; });
    Upkeep::RunAll({});
    Upkeep::RunAll({});
    Upkeep::AnnounceGameEnded();
    CHECK(calls == "133!");
}

TEST_CASE("The key table has XNA's names and numbers", "[Platform]") {
    const std::string surface = Tests::ReadText(Tests::SourcePath("Tests/Reference/surface.txt"));
    const std::size_t start = surface.find("enum Keys {");
    const std::string keys = surface.substr(start, surface.find(" }", start) - start) + ",";
    CHECK(std::count(keys.begin(), keys.end(), '=') == std::ssize(AllKeys()) + 1);  // All but None.
    for (const KeyInfo& key : AllKeys())
        CHECK_THAT(keys, ContainsSubstring(Vantage::Join(" ", key.Name, "=", key.Code, ",")));
}

namespace {
const std::vector<KeyCode> TypingPlaces = {192, 189, 187, 'Q', 'W', 'E', 'R', 'T', 'Y', 'U', 'I', 'O', 'P',
                                           219, 221, 'A', 'S', 'D', 'F', 'G', 'H', 'J', 'K', 'L', 186, 222,
                                           220, 226, 'Z', 'X', 'C', 'V', 'B', 'N', 'M', 188, 190, 191};

/// From what those places type, row by row. Checks that no two of them are the same key.
KeyLayout LayoutOf(std::string_view symbols) {
    KeyLayout layout;
    std::size_t at = 0;
    for (const KeyCode place : TypingPlaces) layout.Learn(place, static_cast<int>(Vantage::NextCodePoint(symbols, at)));
    std::set<KeyCode> keys = {0};
    for (const KeyCode place : TypingPlaces) CHECK(keys.insert(layout.KeyAt(place)).second);
    return layout;
}
}  // namespace

TEST_CASE("Keys follow the layout, and no two are the same", "[Platform]") {
    KeyLayout french = LayoutOf("²)=azertyuiop^$qsdfghjklmù*<wxcvbn,;:!");
    french.Learn('4', '\'');
    CHECK(french.KeyAt('W') == 'Z');
    CHECK(french.LabelAt('W') == "Z");
    CHECK(french.KeyAt(186) == 'M');
    CHECK(french.KeyAt('M') == 188);
    CHECK(french.KeyAt('4') == '4');

    const KeyLayout german = LayoutOf("^ß´qwertzuiopü+asdfghjklöä#<yxcvbnm,.-");
    CHECK(german.KeyAt('Y') == 'Z');
    CHECK(german.KeyAt(221) == 187);
    CHECK(german.KeyAt(191) == 189);
    CHECK(german.LabelAt(186) == "ö");

    const KeyLayout russian = LayoutOf("ё-=йцукенгшщзхъфывапролджэ\\/ячсмитьбю.");
    for (const KeyCode place : TypingPlaces) CHECK(russian.KeyAt(place) == place);

    CHECK(LayoutOf("`[]',.pyfgcrl/=aoeuidhtns-\\<;qjkxbmwvz").KeyAt('S') == 'O');  // Dvorak.
}
