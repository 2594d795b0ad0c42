#pragma once
#include <array>

#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"

namespace Vantage::Detail {
class Device;
class TextureState;
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Graphics {
/// The texture in each slot, from 0 to 15. A slot does not keep its texture alive: it empties when the texture goes.
class TextureCollection {
public:
    /// Null if the slot is empty. Compare what it points to, with ==, since it is a handle of the device's own.
    Texture* operator[](int index) const;
    /// Fills or empties a slot. Throws InvalidOperationException for a render target that is bound.
    void operator()(int index, const Texture* texture);

private:
    friend class Vantage::Detail::Device;
    explicit TextureCollection(Vantage::Detail::Device& device) : device_(&device) {}

    Vantage::Detail::Device* device_;
    std::array<Vantage::Detail::TextureState*, 16> slots_{};
};
}  // namespace Microsoft::Xna::Framework::Graphics
