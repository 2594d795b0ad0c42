#pragma once
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Audio {
/// The ears for SoundEffectInstance::Apply3D. They start at the origin, facing -Z, so +X is on the right.
class AudioListener {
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
    /// The way it faces, of any length.
    [[nodiscard]] Vector3 getForwardProperty() const { return forward_; }
    void setForwardProperty(Vector3 value) { forward_ = value; }
    ///@}
    ///@{
    /// The way the top of the head points, of any length.
    [[nodiscard]] Vector3 getUpProperty() const { return up_; }
    void setUpProperty(Vector3 value) { up_ = value; }
    ///@}

private:
    Vector3 position_, velocity_, forward_ = Vector3::Forward, up_ = Vector3::Up;
};
}  // namespace Microsoft::Xna::Framework::Audio
