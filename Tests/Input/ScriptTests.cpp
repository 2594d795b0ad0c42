#include "Input/InputHelpers.hpp"
#include "Input/ScriptRecorder.hpp"
#include "System/ArgumentException.hpp"
#include "System/Random.hpp"

/// Reads a script, and records it again.
static std::string Rewritten(const std::string& script) {
    const Tests::TemporaryFolder folder;
    Vantage::Detail::ScriptReader reader(script, "test.replay");
    Vantage::Detail::ScriptRecorder recorder(folder.Path("out"));
    for (Vantage::Platform::Events events; const auto frame = reader.ReadFrame(events); events.clear()) {
        recorder.Write(events);
        recorder.Write(*frame);
    }
    return Tests::ReadText(folder.Path("out"));
}

// Recordings made with this text must play in every later release.
static const std::string VersionOne = R"(vantage-replay 1
density 1.5
connect Pad2
press Z@W
press Mouse.X2
wait 12
release Z@W
move -3 40
nudge 5 -6
wheel -0.25
frame 33.3334
text "é # \"😀\"\\\b\n"
compose "に" 1
touch -9223372036854775807 0.1 200.33333
lift 4
frame 0
press Pad2.LeftShoulder
axis Pad2.RightY -0.123456
disconnect Pad2
resize 1024 600
blur
minimize
restore
focus
quit
wait 1
)";

TEST_CASE("A script of every command is written back as it was read", "[Script]") {
    CHECK(Rewritten(VersionOne) == VersionOne);
}

TEST_CASE("A script may be typed loosely", "[Script]") {
    const std::string expected =
        "vantage-replay 1\npress Left\nwait 3\nrelease Left\nmove 1 2\npress Mouse.Left\nrelease Mouse.Left\nwait 1\n";
    CHECK(Rewritten("hold Left 3\nclick 1 2") == expected);
    CHECK(Rewritten("\xEF\xBB\xBF# Walk\r\n\r\n  HOLD\tleft  +3# far\r\nMove 1 2\rtap MOUSE.left \r\n") == expected);
    CHECK(Rewritten("") == "vantage-replay 1\nwait 1\n");
}

TEST_CASE("A bad line is reported with its number before anything runs", "[Script]") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({{"jump", "found \"jump\""},
                                                                         {"press Spcae", "found \"Spcae\""},
                                                                         {"press", "the line ends"},
                                                                         {"tap Pad5.A", "Pad1, Pad2"},
                                                                         {"tap Mouse.Big", "Left Middle Right"},
                                                                         {"wait -1", "how many frames"},
                                                                         {"wait 1.5", "whole number"},
                                                                         {"wheel 1,5", "found \"1,5\""},
                                                                         {"wheel nan", "notches"},
                                                                         {"move 1", "expected y"},
                                                                         {"move 1 2 3", "the end of the line"},
                                                                         {"resize 99999 1", "to 16384"},
                                                                         {"text hello", "double quotes"},
                                                                         {"text \"hello\\", "one of"},
                                                                         {"text \"hello", "closing quote"},
                                                                         {"text \"caf\xE9\"", "UTF-8"},
                                                                         {"vantage-replay 2", "newer Vantage"}}));
    const std::string script = "wait 1\r\n\r\n" + line + "\nwait 1";
    CHECK_THROWS_WITH(Vantage::Detail::ScriptReader(script, "a.replay"),
                      ContainsSubstring("a.replay, line 3: ") && ContainsSubstring(cause));
}

TEST_CASE("A damaged script is either refused or plays", "[Script]") {
    CHECK_THROWS_WITH(Rewritten(std::string("\xFF\xFEw\0a\0", 6)), ContainsSubstring("UTF-16"));
    System::Random random(11);
    const auto anywhere = [&] { return static_cast<std::size_t>(random.Next(static_cast<int>(VersionOne.size()))); };
    int played = 0;
    for (int round = 0; round < 300; ++round) {
        std::string script = VersionOne;
        script[anywhere()] = round % 2 == 0 ? static_cast<char>(random.Next(256)) : VersionOne[anywhere()];
        try {
            const std::string once = Rewritten(script);
            REQUIRE(Rewritten(once) == once);
            ++played;
        } catch (const System::ArgumentException& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring(", line "));
        }
    }
    CHECK(played > 10);
}
