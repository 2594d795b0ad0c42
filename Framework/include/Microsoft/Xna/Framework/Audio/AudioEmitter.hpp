#pragma once
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Audio {
/// The place that a sound comes from, for SoundEffectInstance::Apply3D.
class AudioEmitter {
public:
    ///@{
    /// Where it is, in world units.
    [[nodiscard]] Vector3 getPositionProperty() const { return position_; }
    void setPositionProperty(Vector3 value) { position_ = value; }
    ///@}
    ///@{
    /// World units a second. Used only for the Doppler effect; it moves nothing.
    [[nodiscard]] Vector3 getVelocityProperty() const { return velocity_; }
    void setVelocityProperty(Vector3 value) { velocity_ = value; }
    ///@}
    ///@{
    /// Its orientation. As in XNA, a sound effect is equally loud in every direction.
    [[nodiscard]] Vector3 getForwardProperty() const { return forward_; }
    void setForwardProperty(Vector3 value) { forward_ = value; }
    [[nodiscard]] Vector3 getUpProperty() const { return up_; }
    void setUpProperty(Vector3 value) { up_ = value; }
    ///@}
    ///@{
    /// Multiplies SoundEffect's DopplerScale for this emitter. Throws ArgumentOutOfRangeException if negative.
    [[nodiscard]] float getDopplerScaleProperty() const { return dopplerScale_; }
    void setDopplerScaleProperty(float value);
    ///@}

private:
    Vector3 position_, velocity_, forward_ = Vector3::Forward, up_ = Vector3::Up;
    float dopplerScale_ = 1;
};
}  // namespace Microsoft::Xna::Framework::Audio
