#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// Whether a surface keeps its contents when it is bound again. PlatformContents keeps them.
enum class RenderTargetUsage { DiscardContents, PreserveContents, PlatformContents };
}  // namespace Microsoft::Xna::Framework::Graphics
