#include "Vantage/Quads.hpp"

#include "Graphics/Device.hpp"
#include "Graphics/Sprites/SpriteQueue.hpp"

namespace Vantage {
// True if blending leaves nothing of what was there, when the source's alpha is full.
static bool CoversWhatWasThere(Xna::Graphics::BlendFunction function, Xna::Graphics::Blend source,
                               Xna::Graphics::Blend destination) {
    using enum Xna::Graphics::Blend;
    return function == Xna::Graphics::BlendFunction::Add && (source == One || source == SourceAlpha) &&
           (destination == Zero || destination == InverseSourceAlpha);
}

bool OverlapsShow(const Xna::Graphics::SpriteBatch& batch, Xna::Color color) {
    const Detail::SpriteQueue& queue = Detail::SpriteQueue::Of(batch);
    queue.RequireOpen("OverlapsShow");
    const Detail::BatchSettings& settings = queue.getSettings();
    const Detail::Device& device = *queue.getDevice();

    // In Immediate mode a game may change the device's states, or apply an effect, after Begin.
    const bool immediate = settings.Sort == Xna::Graphics::SpriteSortMode::Immediate;
    const Xna::Graphics::BlendState& blend = immediate ? device.State.Blend : settings.Blend;
    const Xna::Graphics::DepthStencilState& tests = immediate ? device.State.DepthStencil : settings.DepthStencil;
    const bool hasEffect = settings.Effect || (immediate && device.EffectProgram);
    return color.getAProperty() < 255 || hasEffect || tests.getStencilEnableProperty() ||
           !CoversWhatWasThere(blend.getColorBlendFunctionProperty(), blend.getColorSourceBlendProperty(),
                               blend.getColorDestinationBlendProperty()) ||
           !CoversWhatWasThere(blend.getAlphaBlendFunctionProperty(), blend.getAlphaSourceBlendProperty(),
                               blend.getAlphaDestinationBlendProperty());
}
}  // namespace Vantage
