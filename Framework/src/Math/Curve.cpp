#include "Microsoft/Xna/Framework/Curve.hpp"

#include <algorithm>
#include <cmath>

#include "Microsoft/Xna/Framework/MathHelper.hpp"

namespace Microsoft::Xna::Framework {
static float ValueBetweenKeys(const CurveKeyCollection& keys, float position) {
    const auto next = std::partition_point(keys.begin() + 1, keys.end() - 1, [position](const CurveKey& key) {
        return key.getPositionProperty() < position;
    });
    const CurveKey &from = next[-1], &to = *next;
    const float span = to.getPositionProperty() - from.getPositionProperty();
    const float amount = span > 0 ? (position - from.getPositionProperty()) / span : 0;
    if (from.getContinuityProperty() == CurveContinuity::Step) return (amount < 1 ? from : to).getValueProperty();
    return MathHelper::Hermite(from.getValueProperty(), from.getTangentOutProperty(), to.getValueProperty(),
                               to.getTangentInProperty(), amount);
}

float Curve::Evaluate(float position) const {
    if (keys_.getCountProperty() == 0) return 0;
    const CurveKey &first = *keys_.begin(), &last = keys_.end()[-1];
    if (getIsConstantProperty()) return first.getValueProperty();
    const double start = first.getPositionProperty(), length = last.getPositionProperty() - start;
    const bool before = position < start;
    if (!before && position <= last.getPositionProperty()) return ValueBetweenKeys(keys_, position);

    const CurveLoopType loop = before ? preLoop_ : postLoop_;
    const CurveKey& end = before ? first : last;
    if (loop == CurveLoopType::Linear) {
        const float slope = before ? end.getTangentInProperty() : end.getTangentOutProperty();
        return end.getValueProperty() + slope * (position - end.getPositionProperty());
    }
    if (loop == CurveLoopType::Constant || length == 0) return end.getValueProperty();

    // As in XNA, a whole number of cycles before the start is the end of a cycle, not the start of one.
    const double cycles = std::trunc((position - start) / length) - (before ? 1 : 0);
    double within = position - start - cycles * length;
    if (loop == CurveLoopType::Oscillate && std::fmod(cycles, 2) != 0) within = length - within;
    const float rise = loop == CurveLoopType::CycleOffset ? last.getValueProperty() - first.getValueProperty() : 0;
    return ValueBetweenKeys(keys_, static_cast<float>(start + within)) + rise * static_cast<float>(cycles);
}

void Curve::ComputeTangent(int keyIndex, CurveTangent typeIn, CurveTangent typeOut) {
    const CurveKey key = keys_[keyIndex];
    const CurveKey previous = keys_[std::max(keyIndex - 1, 0)];
    const CurveKey next = keys_[std::min(keyIndex + 1, keys_.getCountProperty() - 1)];
    const float rise = next.getValueProperty() - previous.getValueProperty();
    const float span = next.getPositionProperty() - previous.getPositionProperty();
    const auto tangent = [&](CurveTangent type, const CurveKey& from, const CurveKey& to) {
        if (type == CurveTangent::Linear) return to.getValueProperty() - from.getValueProperty();
        if (type == CurveTangent::Flat || span == 0) return 0.0f;
        return rise * ((to.getPositionProperty() - from.getPositionProperty()) / span);
    };
    keys_[keyIndex].setTangentInProperty(tangent(typeIn, previous, key));
    keys_[keyIndex].setTangentOutProperty(tangent(typeOut, key, next));
}

void Curve::ComputeTangents(CurveTangent typeIn, CurveTangent typeOut) {
    for (int i = 0; i < keys_.getCountProperty(); ++i) ComputeTangent(i, typeIn, typeOut);
}
}  // namespace Microsoft::Xna::Framework
