#pragma once
#include <array>

#include "Microsoft/Xna/Framework/Graphics/SamplerState.hpp"

namespace Vantage::Detail {
class Device;
}

namespace Microsoft::Xna::Framework::Graphics {
/// The sampler state of each texture slot. Assign through the reference: `samplers[0] = SamplerState::PointClamp`.
class SamplerStateCollection {
public:
    ///@{
    /// Slots are 0 to 15; any other throws ArgumentOutOfRangeException.
    SamplerState& operator[](int index);
    const SamplerState& operator[](int index) const;
    ///@}

private:
    friend class Vantage::Detail::Device;
    std::array<SamplerState, 16> states_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
