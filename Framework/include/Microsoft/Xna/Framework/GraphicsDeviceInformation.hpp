#pragma once
#include "Microsoft/Xna/Framework/Graphics/GraphicsAdapter.hpp"
#include "Microsoft/Xna/Framework/Graphics/PresentationParameters.hpp"

namespace Microsoft::Xna::Framework {
/// The settings with which a device is about to be made or reset.
class GraphicsDeviceInformation {
public:
    ///@{
    /// The display. The main one at first.
    [[nodiscard]] const Graphics::GraphicsAdapter& getAdapterProperty() const { return adapter_; }
    void setAdapterProperty(const Graphics::GraphicsAdapter& value) { adapter_ = value; }
    ///@}
    ///@{
    /// Reach at first.
    [[nodiscard]] Graphics::GraphicsProfile getGraphicsProfileProperty() const { return profile_; }
    void setGraphicsProfileProperty(Graphics::GraphicsProfile value) { profile_ = value; }
    ///@}
    ///@{
    /// The back buffer, which can be changed in place.
    [[nodiscard]] Graphics::PresentationParameters& getPresentationParametersProperty() { return parameters_; }
    [[nodiscard]] const Graphics::PresentationParameters& getPresentationParametersProperty() const {
        return parameters_;
    }
    void setPresentationParametersProperty(const Graphics::PresentationParameters& value) { parameters_ = value; }
    ///@}
    /// A copy.
    [[nodiscard]] GraphicsDeviceInformation Clone() const { return *this; }

private:
    Graphics::GraphicsAdapter adapter_ = Graphics::GraphicsAdapter::getDefaultAdapterProperty();
    Graphics::GraphicsProfile profile_ = Graphics::GraphicsProfile::Reach;
    Graphics::PresentationParameters parameters_;
};
}  // namespace Microsoft::Xna::Framework
