#include "Graphics/Device.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;

static std::size_t SlotNumber(int index) {
    const auto slot = static_cast<std::size_t>(index);
    if (slot < Vantage::GL::SlotCount) return slot;
    throw System::ArgumentOutOfRangeException(Vantage::Join("GraphicsDevice: there is no texture slot ", index,
                                                            ". The last is ", Vantage::GL::SlotCount - 1, "."));
}

SamplerState& SamplerStateCollection::operator[](int index) { return states_[SlotNumber(index)]; }

const SamplerState& SamplerStateCollection::operator[](int index) const { return states_[SlotNumber(index)]; }

Texture* TextureCollection::operator[](int index) const {
    TextureState* texture = slots_[SlotNumber(index)];
    return texture ? texture->Handle() : nullptr;
}

void TextureCollection::operator()(int index, const Texture* texture) {
    constexpr const char* Call = "GraphicsDevice::Textures";
    TextureState* state = texture ? &Access::On<TextureState>(*device_, *texture, Call) : nullptr;
    if (state) state->RequireUnbound(Call);
    slots_[SlotNumber(index)] = state;
}
}  // namespace Microsoft::Xna::Framework::Graphics
