#include <cmath>

#include "Microsoft/Xna/Framework/Curve.hpp"
#include "Support/Catch.hpp"
#include "System/ArgumentOutOfRangeException.hpp"

namespace Tests {
using namespace Microsoft::Xna::Framework;

static Curve Through(std::initializer_list<CurveKey> keys, CurveLoopType loop = CurveLoopType::Constant) {
    Curve curve;
    for (const CurveKey& key : keys) curve.getKeysProperty().Add(key);
    curve.setPreLoopProperty(loop);
    curve.setPostLoopProperty(loop);
    return curve;
}

TEST_CASE("A step holds its value until the next key, wherever that is", "[Curve]") {
    const Curve curve = Through({{2, 3, 0, 0, CurveContinuity::Step}, {6, 8}});
    CHECK(curve.Evaluate(5.99f) == 3);
    CHECK(curve.Evaluate(6) == 8);
}

TEST_CASE("A linear loop follows the outer tangent of each end", "[Curve]") {
    const Curve curve = Through({{0, 1, 2, 50}, {1, 4, 60, -3}}, CurveLoopType::Linear);
    CHECK(curve.Evaluate(-2) == -3);
    CHECK(curve.Evaluate(3) == -2);
}

TEST_CASE("Loops repeat on both sides", "[Curve]") {
    const auto at = [](CurveLoopType loop, float position) {
        return Through({{1, 0, 4, 4}, {3, 4, 4, 4}}, loop).Evaluate(position);
    };
    CHECK(at(CurveLoopType::Cycle, 7.5f) == Approx(1));
    CHECK(at(CurveLoopType::Cycle, -0.5f) == Approx(1));
    CHECK(at(CurveLoopType::CycleOffset, 7.5f) == Approx(13));
    CHECK(at(CurveLoopType::CycleOffset, -3) == Approx(-8));
    CHECK(at(CurveLoopType::Oscillate, 3.5f) == Approx(3));
    CHECK(at(CurveLoopType::Oscillate, 0.5f) == Approx(1));
    CHECK(std::isnan(at(CurveLoopType::Cycle, std::nanf(""))));
}

TEST_CASE("Keys that share a position give finite answers", "[Curve]") {
    Curve curve = Through({{1, 5}, {1, 7}}, CurveLoopType::Cycle);
    curve.ComputeTangents(CurveTangent::Smooth);
    CHECK(curve.Evaluate(0) == 5);
    CHECK(curve.Evaluate(1) == 5);
    CHECK(curve.Evaluate(2) == 7);
}

TEST_CASE("Keys stay in order as they are added, assigned and removed", "[Curve]") {
    Curve curve = Through({{3, 30}, {1, 10}, {2, 20}});
    const Curve before = curve.Clone();
    CurveKeyCollection& keys = curve.getKeysProperty();
    keys[1].setValueProperty(25);
    keys[0] = CurveKey(4, 40);
    CHECK(curve.Evaluate(9) == 40);
    std::vector<CurveKey> copy(4);
    keys.CopyTo(copy, 1);
    CHECK(copy == std::vector<CurveKey>{{}, {2, 25}, {3, 30}, {4, 40}});

    CHECK(keys.Remove({3, 30}));
    CHECK_FALSE(keys.Remove({3, 30}));
    CHECK(keys.IndexOf({4, 40}) == 1);
    keys.RemoveAt(1);
    CHECK(curve.getIsConstantProperty());
    CHECK(before.getKeysProperty().Contains({2, 20}));

    CHECK_THROWS_AS(keys[1], System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(curve.ComputeTangent(-1, CurveTangent::Flat), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(keys.CopyTo(copy, 4), System::ArgumentException);
    CHECK_THROWS_AS(keys.Add({std::nanf(""), 0}), System::ArgumentException);
}
}  // namespace Tests
