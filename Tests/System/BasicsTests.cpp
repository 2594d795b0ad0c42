#include <climits>
#include <cmath>
#include <set>

#include "Support/Catch.hpp"
#include "Support/Environment.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/EventHandler.hpp"
#include "System/IO/FileAccess.hpp"
#include "System/Random.hpp"
#include "System/Seeds.hpp"
#include "System/TimeSpan.hpp"
#include "System/Utf8.hpp"

namespace Tests {
using System::EventArgs;
using System::TimeSpan;

static_assert((System::IO::FileAccess::Read | System::IO::FileAccess::Write) == System::IO::FileAccess::ReadWrite);
static_assert((System::IO::FileAccess::ReadWrite & ~System::IO::FileAccess::Read) == System::IO::FileAccess::Write);
static_assert(TimeSpan::FromSeconds(90) == TimeSpan(0, 1, 30) && TimeSpan::MinValue < TimeSpan::Zero);

TEST_CASE("A time span keeps every tick", "[TimeSpan]") {
    CHECK(TimeSpan::FromSeconds(1.0 / 60).getTicksProperty() == 166667);
    CHECK(TimeSpan::FromSeconds(-1.0 / 60).getTicksProperty() == -166667);
    CHECK(TimeSpan::FromMilliseconds(16.6667).getTicksProperty() == 166667);
    CHECK(TimeSpan::FromSeconds(0.0004).getTicksProperty() == 4000);

    TimeSpan time(5);
    time -= TimeSpan(12);
    time += TimeSpan(1);
    CHECK(time == -TimeSpan(6));
    CHECK(time.Duration() == TimeSpan(6));
    CHECK(time.CompareTo(TimeSpan::Zero) == -1);
    CHECK(TimeSpan::MinValue.ToString() == "-10675199.02:48:05.4775808");
}

TEST_CASE("A time span refuses what it cannot hold", "[TimeSpan]") {
    CHECK_THROWS_WITH(TimeSpan::FromSeconds(std::nan("")), ContainsSubstring("NaN"));
    CHECK_THROWS_AS(TimeSpan::FromDays(2e7), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(TimeSpan(INT_MAX, 0, 0, 0), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(TimeSpan::MaxValue + TimeSpan(1), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(-TimeSpan::MinValue, System::ArgumentOutOfRangeException);
    CHECK(TimeSpan::MinValue - TimeSpan::MinValue == TimeSpan::Zero);
}

TEST_CASE("Generators made one after another give different numbers", "[Random]") {
    std::set<std::pair<int, int>> starts;
    for (int i = 0; i < 200; ++i) {
        System::Random random;
        const int first = random.Next();
        starts.emplace(first, random.Next());
    }
    CHECK(starts.size() == 200);
}

TEST_CASE("Default seeds repeat from game to game only in an unattended or recorded run", "[Random]") {
    const auto firstOfAGame = [] {
        Vantage::RestartDefaultSeeds();
        return System::Random().Next();
    };
    CHECK(firstOfAGame() != firstOfAGame());
    const ScopedVariable variable(GENERATE("VANTAGE_FRAMES", "VANTAGE_RECORD", "VANTAGE_REPLAY"), "1");
    const int first = firstOfAGame();
    CHECK(System::Random().Next() != first);
    CHECK(firstOfAGame() == first);
}

TEST_CASE("Random covers the widest range, from the most extreme seeds", "[Random]") {
    System::Random random(GENERATE(0, INT_MIN, INT_MAX));
    std::set<int> sixteenths;
    for (int i = 0; i < 500; ++i) sixteenths.insert(random.Next(INT_MIN, INT_MAX) >> 28);
    CHECK(sixteenths.size() == 16);
    CHECK(random.Next(7, 7) == 7);
    CHECK(random.Next(0) == 0);
}

TEST_CASE("An event calls those who were subscribed when it was raised", "[EventHandler]") {
    System::EventHandler<EventArgs> event;
    System::Object sender;
    std::string calls;
    System::EventHandler<EventArgs>::Token second = 0;
    event += nullptr;
    event += [&, count = '0'](System::Object* from, const EventArgs&) mutable {
        CHECK(from == &sender);
        event.Remove(second);
        event += [&](System::Object*, const EventArgs&) { calls += 'c'; };
        calls += ++count;
    };
    second = event.Add([&](System::Object*, const EventArgs&) { calls += 'b'; });
    event.Raise(&sender, EventArgs::Empty);
    event.Invoke(&sender, EventArgs::Empty);
    CHECK(calls == "1b2c");
}

TEST_CASE("A subscriber may destroy the event", "[EventHandler]") {
    auto event = std::make_unique<System::EventHandler<int>>();
    int received = 0;
    *event += [&](System::Object*, int) { event.reset(); };
    *event += [&](System::Object*, int value) { received = value; };
    event->Raise(nullptr, 7);
    CHECK(received == 7);
}

static std::u32string DecodeAll(std::string_view text) {
    std::u32string decoded;
    for (std::size_t at = 0; at < text.size();) decoded += Vantage::NextCodePoint(text, at);
    return decoded;
}

TEST_CASE("UTF-8 goes both ways, and bad bytes become U+FFFD", "[Utf8]") {
    const std::u32string edges = U"\x7F\x80\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF";
    std::string text;
    for (const char32_t codePoint : edges) Vantage::AppendUtf8(text, codePoint);
    CHECK(text ==
          "\x7F\xC2\x80\xDF\xBF\xE0\xA0\x80\xED\x9F\xBF\xEE\x80\x80\xEF\xBF\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF");
    CHECK((DecodeAll(text) == edges));

    CHECK((DecodeAll("\xF0\x9F\x98z\xC3") == U"\uFFFDz\uFFFD"));            // Cut short.
    CHECK((DecodeAll("\xC0\xAF") == U"\uFFFD\uFFFD"));                      // Overlong.
    CHECK((DecodeAll("\xED\xA0\x80") == U"\uFFFD\uFFFD\uFFFD"));            // A surrogate.
    CHECK((DecodeAll("\xF4\x90\x80\x80") == U"\uFFFD\uFFFD\uFFFD\uFFFD"));  // Too large.
}
}  // namespace Tests
