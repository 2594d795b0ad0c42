#pragma once

namespace Microsoft::Xna::Framework {
/// The service through which a game makes its device and shows its frames.
class IGraphicsDeviceManager {
public:
    virtual ~IGraphicsDeviceManager() = default;

    /// Called once, before Game::Initialize.
    virtual void CreateDevice() = 0;
    /// False skips the frame's Draw and EndDraw.
    virtual bool BeginDraw() = 0;
    /// Shows the frame.
    virtual void EndDraw() = 0;
};
}  // namespace Microsoft::Xna::Framework
