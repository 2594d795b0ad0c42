#pragma once

#include "Microsoft/Xna/Framework/CurveKeyCollection.hpp"
#include "Microsoft/Xna/Framework/CurveLoopType.hpp"
#include "Microsoft/Xna/Framework/CurveTangent.hpp"

namespace Microsoft::Xna::Framework {
/// A value that varies smoothly through a list of keys, such as a fade or a camera path's coordinate over time.
class Curve {
public:
    ///@{
    /// The keys.
    CurveKeyCollection& getKeysProperty() { return keys_; }
    const CurveKeyCollection& getKeysProperty() const { return keys_; }
    ///@}
    ///@{
    /// What happens before the first key and after the last. Both start as Constant.
    CurveLoopType getPreLoopProperty() const { return preLoop_; }
    void setPreLoopProperty(CurveLoopType value) { preLoop_ = value; }
    CurveLoopType getPostLoopProperty() const { return postLoop_; }
    void setPostLoopProperty(CurveLoopType value) { postLoop_ = value; }
    ///@}
    /// Whether there are fewer than two keys.
    bool getIsConstantProperty() const { return keys_.getCountProperty() <= 1; }

    /// The value at a position, or 0 if there are no keys.
    float Evaluate(float position) const;
    ///@{
    /// Sets one key's tangents from its neighbours. A bad index throws ArgumentOutOfRangeException.
    void ComputeTangent(int keyIndex, CurveTangent type) { ComputeTangent(keyIndex, type, type); }
    void ComputeTangent(int keyIndex, CurveTangent typeIn, CurveTangent typeOut);
    ///@}
    ///@{
    /// Sets every key's tangents.
    void ComputeTangents(CurveTangent type) { ComputeTangents(type, type); }
    void ComputeTangents(CurveTangent typeIn, CurveTangent typeOut);
    ///@}
    /// A copy.
    Curve Clone() const { return *this; }

private:
    CurveKeyCollection keys_;
    CurveLoopType preLoop_ = CurveLoopType::Constant, postLoop_ = CurveLoopType::Constant;
};
}  // namespace Microsoft::Xna::Framework
