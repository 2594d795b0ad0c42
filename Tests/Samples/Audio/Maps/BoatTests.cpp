#include <filesystem>
#include <string>

#include "Support/Catch.hpp"
#include "Support/DataFolder.hpp"
#include "Support/RunSample.hpp"
#include "System/Files.hpp"

namespace BoatTests {
using namespace Microsoft::Xna::Framework;

constexpr Color Sun(255, 200, 64), Coral(240, 96, 88), Sand(248, 224, 160);
constexpr Rectangle CardEdge(220, 356, 560, 3), Verdict(230, 450, 540, 36), Chart(796, 12, 192, 136);
constexpr Rectangle Picture(0, 64, 790, 500);  // Clear of the score, the minimap and the controls.

std::string Replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string Script(const std::string& name) {
    return Replaced(Tests::ReadText(Tests::SourcePath("Samples/17_Boat/" + name + ".replay")), "vantage-replay 1", "");
}

// A minimised game updates without drawing, so only the end of a long script costs time.
Tests::Frame Play(const std::string& unseen, const std::string& seen = "wait 1") {
    return Tests::RunSample("17_Boat", "minimize\n" + unseen + "\nrestore\n" + seen);
}

bool ShowsCard(const Tests::Frame& frame) { return frame.Count(Sun, CardEdge) == 560 * 3; }
int VerdictInk(const Tests::Frame& frame) { return frame.Count(Color(255, 248, 230), Verdict, 8); }

int Score(const Tests::Frame& frame) {
    int coins = 0;
    for (int i = 0; i < 10; ++i) coins += frame.Count(Sun, {22 + 30 * i, 20, 28, 32}, 40) > 100;
    return coins;
}

// Where the water ends, on a row that crosses the pier.
int PierSide(const Tests::Frame& frame) {
    int x = 300;
    while (x < 500 && frame.At(x, 410).getBProperty() > frame.At(x, 410).getRProperty()) ++x;
    REQUIRE(x < 500);
    return x;
}

int PixelsChanged(const Tests::Frame& a, const Tests::Frame& b, const Rectangle& area) {
    int changed = 0;
    for (int y = area.Y; y < area.Y + area.Height; ++y) {
        for (int x = area.X; x < area.X + area.Width; ++x) changed += a.At(x, y) != b.At(x, y);
    }
    return changed;
}

struct Player : Tests::DataFolder {
    const std::string Save = Within + "17_Boat/Saves/Records/AllPlayers/best.txt";
    [[nodiscard]] bool HasSave() const { return std::filesystem::exists(Vantage::NativePath(Folder.Path(Save))); }
    [[nodiscard]] int Best() const { return std::stoi(Tests::ReadText(Folder.Path(Save))); }
};

// The script takes the last coin in its 931st update under way, give or take one.
const auto WinningTime = Approx(931 * 1000.0 / 60).margin(18);

TEST_CASE_METHOD(Player, "17_Boat is won by its script, and shows the saved time on its next start", "[Samples]") {
    const Tests::Frame firstTitle = Play("");
    CHECK(ShowsCard(firstTitle));
    CHECK_FALSE(HasSave());

    const Tests::Frame won = Play(Script("win"));
    CHECK(ShowsCard(won));
    CHECK(PixelsChanged(won, firstTitle, {230, 370, 540, 70}) > 5000);  // The time has replaced the title.
    CHECK(Best() == WinningTime);

    CHECK(VerdictInk(Play("")) < VerdictInk(firstTitle) * 2 / 3);  // "Best time 15.51" is the shorter line.
    const Tests::Frame again = Play(Script("win") + "tap Enter\nwait 70");
    CHECK_FALSE(ShowsCard(again));
    CHECK(Score(again) == 0);
}

TEST_CASE_METHOD(Player, "17_Boat replaces a slower or damaged best time, and keeps a faster one", "[Samples]") {
    for (const char* beaten : {"20000\n", "\uFEFF20000\r\n", "", "soon", "-5", "99999999999999999999"}) {
        Folder.Write(Save, beaten);
        Play(Script("win"));
        CHECK(Best() == WinningTime);
    }
    Folder.Write(Save,
                 "\xEF\xBB\xBF"
                 "9000\r\n");
    CHECK(ShowsCard(Play(Script("win"))));
    CHECK(Tests::ReadText(Folder.Path(Save)) ==
          "\xEF\xBB\xBF"
          "9000\r\n");
}

TEST_CASE_METHOD(Player, "17_Boat can be won where nothing can be saved", "[Samples]") {
    Folder.Write(Within + "17_Boat", "a file in the folder's place");
    CHECK(ShowsCard(Play(Script("win"))));
}

TEST_CASE_METHOD(Player, "17_Boat is won on a pad, even with an error far larger than rounding", "[Samples]") {
    std::string script = Replaced(Script("win"), "tap Enter", "tap Pad1.Start");
    script = Replaced(script, "press Up", "axis Pad1.RightTrigger 0.995\naxis Pad1.LeftX 0.2405");
    script = Replaced(script, "release Up", "axis Pad1.RightTrigger 0");
    CHECK(ShowsCard(Play(script)));
    CHECK(Best() == Approx(15516).margin(150));
    CHECK(Best() != WinningTime);
}

TEST_CASE_METHOD(Player, "17_Boat shows its score, its minimap and the way to the nearest coin", "[Samples]") {
    const Tests::Frame frame = Play(Script("demo"));
    CHECK_FALSE(ShowsCard(frame));
    CHECK(Score(frame) == 1);
    CHECK(frame.Count(Coral, Chart, 20) > 20);
    CHECK(frame.Count(Sun, Chart) == Approx(9 * 38).margin(30));  // Nine dots of radius 3.5.

    const Rectangle rightEdge(900, 250, 80, 150);
    CHECK(Play("tap Enter\nwait 70").Count(Sun, rightEdge, 20) == 0);
    CHECK(Play("tap Enter\nhold Z 70").Count(Sun, rightEdge, 20) > 200);  // Zoomed in, the coin is out of view.
}

TEST_CASE_METHOD(Player, "17_Boat stops at the shore, with a shake", "[Samples]") {
    const std::string north = "tap Enter\nwait 70\nhold Left 36\n";
    const Tests::Frame ashore = Play(north + "hold Up 300\nwait 200");
    CHECK(ashore.Count(Sand, {430, 230, 200, 30}, 4) > 5000);  // The beach is just beyond the bow.
    CHECK(ashore.Count(Sand, {430, 300, 200, 200}, 4) < 50);

    // The camera has moved only north, so the pier moves sideways only while the crash shakes it.
    CHECK(PierSide(Play(north + "hold Up 45")) == PierSide(ashore));
    CHECK(PierSide(Play(north + "hold Up 58")) != PierSide(ashore));
}

TEST_CASE_METHOD(Player, "17_Boat can turn its view with the boat, and back", "[Samples]") {
    // The boat starts facing east with the island on its left.
    const Tests::Frame turned = Play("tap Enter\ntap C\nwait 200");
    CHECK(turned.Count(Sand, {280, 200, 30, 180}, 4) > 5000);
    CHECK(PixelsChanged(turned, Play("tap Enter\ntap C\nwait 100\ntap C\nwait 100"), Picture) > 100000);
}

TEST_CASE_METHOD(Player, "17_Boat survives any size of window", "[Samples]") {
    CHECK(Play("tap Enter\nwait 70", "resize 1 1\nwait 2").Width == 1);
    CHECK(Play("tap Enter\nwait 70", "resize 1400 300\nwait 2").Count(Coral, {1196, 12, 192, 136}, 20) > 20);
}
}  // namespace BoatTests
