#include "Input/InputHelpers.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Random.hpp"
#include "System/Text.hpp"

static std::vector<GestureSample> GesturesOf(GestureType enabled, const std::string& script) {
    std::vector<GestureSample> gestures;
    InputGame game;
    TouchPanel::setEnabledGesturesProperty(enabled);
    game.OnUpdate = [&](const GameTime&) {
        while (TouchPanel::getIsGestureAvailableProperty()) gestures.push_back(TouchPanel::ReadGesture());
    };
    game.Play(script);
    return gestures;
}

static std::vector<GestureType> TypesOf(GestureType enabled, const std::string& script) {
    std::vector<GestureType> types;
    for (const GestureSample& gesture : GesturesOf(enabled, script)) types.push_back(gesture.getGestureTypeProperty());
    return types;
}

TEST_CASE("A touch is pressed, moved and released, however short it is", "[Touch]") {
    const auto seen = EachUpdate("touch 7 10 20\nwait 1\ntouch 7 15 25\nwait 1\nlift 7\ntouch 8 1 2\nlift 8\nwait 3",
                                 TouchPanel::GetState);
    using enum TouchLocationState;
    CHECK(seen[0][0] == TouchLocation(1, Pressed, {10, 20}));
    CHECK(seen[1][0] == TouchLocation(1, Moved, {15, 25}, Pressed, {10, 20}));
    CHECK(seen[2][0].getStateProperty() == Released);
    CHECK(seen[2][1] == TouchLocation(2, Pressed, {1, 2}));
    CHECK(seen[3][0].getStateProperty() == Released);
    CHECK(seen[4].getCountProperty() == 0);
    CHECK(seen[4].getIsConnectedProperty());

    TouchLocation found;
    CHECK(seen[2].FindById(2, found));
    CHECK(seen[2].IndexOf(found) == 1);
    CHECK_FALSE(found.TryGetPreviousLocation(found));
    CHECK_THROWS_AS(seen[2][2], System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(TouchPanel::ReadGesture(), System::InvalidOperationException);
}

TEST_CASE("A finger from the system lands in the touch panel's display size", "[Touch]") {
    Tests::TestGame game;
    game.Tick();
    CHECK(TouchPanel::getDisplayWidthProperty() == 800);
    TouchPanel::setDisplayHeightProperty(240);
    SDL_TouchFingerEvent finger{};
    finger.x = finger.y = 0.25f;
    PushEvent(finger, SDL_FINGERDOWN);
    game.Tick();
    CHECK(TouchPanel::GetState()[0].getPositionProperty() == Vector2(200, 60));
}

TEST_CASE("Taps, double taps and holds are told apart", "[Touch]") {
    using enum GestureType;
    const std::string tap = "touch 1 50 50\nwait 2\ntouch 1 53 50\nlift 1\n";
    CHECK(TypesOf(Tap | DoubleTap, tap + "wait 5\n" + tap) == std::vector{Tap, DoubleTap});
    CHECK(TypesOf(Tap | DoubleTap, tap + "wait 30\n" + tap) == std::vector{Tap, Tap});
    CHECK(TypesOf(Tap, tap + "wait 5\n" + tap) == std::vector{Tap, Tap});
    CHECK(TypesOf(Tap | Hold, "touch 1 50 50\nwait 130\nlift 1") == std::vector{Hold});
    CHECK(TypesOf(None, tap).empty());
}

TEST_CASE("A drag's deltas add up to the finger's path, and a fast one ends in a flick", "[Touch]") {
    using enum GestureType;
    std::string drag = "touch 1 100 100\nwait 1\n";
    for (int step = 1; step <= 10; ++step)
        drag += Vantage::Join("touch 1 ", 100 + 10 * step, " ", 100 + step, "\nwait 1\n");
    const auto total = [&](GestureType enabled) {
        Vector2 sum;
        for (const GestureSample& gesture : GesturesOf(enabled, drag + "lift 1")) sum += gesture.getDeltaProperty();
        return sum;
    };
    CHECK(total(FreeDrag | Tap) == Vector2(100, 10));
    CHECK(total(HorizontalDrag | FreeDrag) == Vector2(100, 0));
    CHECK(total(VerticalDrag) == Vector2());
    CHECK(total(Flick).X == Approx(600).epsilon(0.01));
    CHECK(TypesOf(FreeDrag | DragComplete, drag + "lift 1").back() == DragComplete);
    CHECK(TypesOf(Flick, drag + "wait 20\nlift 1").empty());
}

TEST_CASE("Two fingers pinch, and the one that stays can drag but not tap", "[Touch]") {
    using enum GestureType;
    const std::string pinch =
        "touch 1 100 100\ntouch 2 200 100\nwait 1\ntouch 1 90 100\ntouch 2 230 100\nwait 1\nlift 1\nwait 1\n";
    const GestureSample sample = GesturesOf(Pinch, pinch).at(0);
    CHECK(sample.getPositionProperty() == Vector2(90, 100));
    CHECK(sample.getDeltaProperty() == Vector2(-10, 0));
    CHECK(sample.getPosition2Property() == Vector2(230, 100));
    CHECK(sample.getDelta2Property() == Vector2(30, 0));
    const GestureType all = Pinch | PinchComplete | Tap | FreeDrag;
    CHECK(TypesOf(all, pinch + "lift 2") == std::vector{Pinch, PinchComplete});
    CHECK(TypesOf(all, pinch + "touch 2 300 100") == std::vector{Pinch, PinchComplete, FreeDrag});
}

TEST_CASE("Whatever ten fingers do, every drag and pinch is completed", "[Touch]") {
    System::Random random(3);
    std::string script;
    for (int i = 0; i < 4000; ++i) {
        const int finger = random.Next(i < 2000 ? 3 : 10);
        script += random.Next(2) == 0 ? Vantage::Join("lift ", finger)
                                      : Vantage::Join("touch ", finger, " ", random.Next(99), " 0");
        script += random.Next(2) == 0 ? "\nwait 1\n" : "\n";
    }
    for (int finger = 0; finger < 10; ++finger) script += Vantage::Join("lift ", finger, "\n");
    using enum GestureType;
    GestureType open = None;
    for (const GestureType type : TypesOf(FreeDrag | DragComplete | Pinch | PinchComplete, script + "wait 500")) {
        if (open != None) REQUIRE((type == open || type == (open == Pinch ? PinchComplete : DragComplete)));
        open = type & (FreeDrag | Pinch);
    }
    CHECK(open == None);
}
