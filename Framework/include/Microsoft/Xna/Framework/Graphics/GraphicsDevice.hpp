#pragma once
#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Graphics/BlendState.hpp"
#include "Microsoft/Xna/Framework/Graphics/ClearOptions.hpp"
#include "Microsoft/Xna/Framework/Graphics/DepthStencilState.hpp"
#include "Microsoft/Xna/Framework/Graphics/DynamicIndexBuffer.hpp"
#include "Microsoft/Xna/Framework/Graphics/DynamicVertexBuffer.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsAdapter.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsDeviceStatus.hpp"
#include "Microsoft/Xna/Framework/Graphics/PresentationParameters.hpp"
#include "Microsoft/Xna/Framework/Graphics/PrimitiveType.hpp"
#include "Microsoft/Xna/Framework/Graphics/RasterizerState.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTargetBinding.hpp"
#include "Microsoft/Xna/Framework/Graphics/ResourceCreatedEventArgs.hpp"
#include "Microsoft/Xna/Framework/Graphics/ResourceDestroyedEventArgs.hpp"
#include "Microsoft/Xna/Framework/Graphics/SamplerStateCollection.hpp"
#include "Microsoft/Xna/Framework/Graphics/TextureCollection.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexBufferBinding.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexPositionColor.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexPositionColorTexture.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexPositionNormalTexture.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexPositionTexture.hpp"
#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector4.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Draws, on OpenGL 3.3 or OpenGL ES 3. A game gets one from Game::getGraphicsDeviceProperty.
///
/// The device and its resources belong to the thread that made it: from any other, whatever would draw or change
/// something throws InvalidOperationException.
class GraphicsDevice : public System::Object, public System::IDisposable {
public:
    /// Throws NoSuitableGraphicsDeviceException, with the cause, if there is no usable OpenGL.
    GraphicsDevice(const GraphicsAdapter& adapter, GraphicsProfile graphicsProfile,
                   const PresentationParameters& presentationParameters);
    GraphicsDevice(const GraphicsDevice&) = delete;
    GraphicsDevice& operator=(const GraphicsDevice&) = delete;
    ~GraphicsDevice() override;

    /// Frees the device and every resource. After this, all but IsDisposed throws ObjectDisposedException.
    void Dispose() override;
    /// True after Dispose.
    [[nodiscard]] bool getIsDisposedProperty() const { return device_ == nullptr; }
    /// Normal: OpenGL does not lose a device.
    [[nodiscard]] GraphicsDeviceStatus getGraphicsDeviceStatusProperty() const { return GraphicsDeviceStatus::Normal; }
    ///@{
    /// What the device was made with.
    [[nodiscard]] const GraphicsAdapter& getAdapterProperty() const { return adapter_; }
    [[nodiscard]] GraphicsProfile getGraphicsProfileProperty() const { return profile_; }
    ///@}
    /// The back buffer that the device chose.
    [[nodiscard]] const PresentationParameters& getPresentationParametersProperty() const;
    /// The display's mode.
    [[nodiscard]] DisplayMode getDisplayModeProperty() const;

    ///@{
    /// Makes a new back buffer, binds it, and resets the viewport and scissor rectangle. Resources and states stay.
    void Reset();
    void Reset(const PresentationParameters& presentationParameters);
    void Reset(const PresentationParameters& presentationParameters, const GraphicsAdapter& graphicsAdapter);
    ///@}
    /// Shows the back buffer and ends the frame. Throws InvalidOperationException while a render target is bound.
    void Present();

    ///@{
    /// The states of the next draw. SpriteBatch sets them, and does not put them back.
    [[nodiscard]] const BlendState& getBlendStateProperty() const;
    void setBlendStateProperty(const BlendState& value);
    [[nodiscard]] const DepthStencilState& getDepthStencilStateProperty() const;
    void setDepthStencilStateProperty(const DepthStencilState& value);
    [[nodiscard]] const RasterizerState& getRasterizerStateProperty() const;
    void setRasterizerStateProperty(const RasterizerState& value);
    ///@}
    ///@{
    /// Shortcuts to one property of the bound states. Binding another state replaces them.
    [[nodiscard]] Color getBlendFactorProperty() const;
    void setBlendFactorProperty(Color value);
    [[nodiscard]] int getMultiSampleMaskProperty() const;
    void setMultiSampleMaskProperty(int value);
    [[nodiscard]] int getReferenceStencilProperty() const;
    void setReferenceStencilProperty(int value);
    ///@}
    ///@{
    /// The texture slots. Vertex and fragment shaders share them, so the vertex collections are the same objects.
    [[nodiscard]] TextureCollection& getTexturesProperty();
    [[nodiscard]] SamplerStateCollection& getSamplerStatesProperty();
    [[nodiscard]] TextureCollection& getVertexTexturesProperty() { return getTexturesProperty(); }
    [[nodiscard]] SamplerStateCollection& getVertexSamplerStatesProperty() { return getSamplerStatesProperty(); }
    ///@}
    ///@{
    /// Where drawing goes, in pixels from the top left of the surface. Binding a surface resets both to all of it. The
    /// scissor rectangle applies only if the rasterizer state says so. A negative size throws ArgumentException.
    [[nodiscard]] const Viewport& getViewportProperty() const;
    void setViewportProperty(const Viewport& value);
    [[nodiscard]] const Rectangle& getScissorRectangleProperty() const;
    void setScissorRectangleProperty(const Rectangle& value);
    ///@}

    /// Wipes colour, depth and stencil on the whole surface, whatever the viewport and scissor rectangle.
    void Clear(const Color& color);
    ///@{
    /// Wipes the buffers named, of those that the surface has.
    void Clear(ClearOptions options, const Color& color, float depth, int stencil);
    void Clear(ClearOptions options, const Vector4& color, float depth, int stencil);
    ///@}

    /// Draws into the target from now on, or with null into the back buffer. Whichever is bound is wiped to opaque
    /// black, unless its usage preserves it or it is bound already.
    void SetRenderTarget(const RenderTarget2D* renderTarget);
    ///@{
    /// The same for up to four different targets of one size and sample count. The first one's depth buffer is used.
    void SetRenderTargets(const std::vector<RenderTargetBinding>& renderTargets);
    void SetRenderTargets(std::initializer_list<RenderTargetBinding> renderTargets);
    ///@}
    /// Empty while the back buffer is bound.
    [[nodiscard]] std::vector<RenderTargetBinding> GetRenderTargets() const;

    ///@{
    /// Reads the frame drawn so far as Color, top row first. Throws ArgumentOutOfRangeException if there is too little
    /// room or the rectangle leaves the back buffer.
    template <class T>
    void GetBackBufferData(T* data, int elementCount) {
        ReadBackBuffer(nullptr, {data, 0, elementCount});
    }
    template <class T>
    void GetBackBufferData(T* data, int startIndex, int elementCount) {
        ReadBackBuffer(nullptr, {data, startIndex, elementCount});
    }
    template <class T>
    void GetBackBufferData(const Rectangle* rect, T* data, int startIndex, int elementCount) {
        ReadBackBuffer(rect, {data, startIndex, elementCount});
    }
    ///@}

    ///@{
    /// The buffers that DrawPrimitives and its siblings read. The device keeps them alive until they are replaced.
    void SetVertexBuffer(const VertexBuffer* vertexBuffer, int vertexOffset = 0);
    void SetVertexBuffers(const std::vector<VertexBufferBinding>& vertexBuffers);
    void SetVertexBuffers(std::initializer_list<VertexBufferBinding> vertexBuffers);
    [[nodiscard]] std::vector<VertexBufferBinding> GetVertexBuffers() const;
    [[nodiscard]] IndexBuffer* getIndicesProperty() const;
    void setIndicesProperty(const IndexBuffer* value);
    ///@}

    ///@{
    /// Draws from the bound buffers with the effect pass last applied. Throws InvalidOperationException if either is
    /// missing, and ArgumentOutOfRangeException if a range, or an index in it, leaves its buffer.
    void DrawPrimitives(PrimitiveType primitiveType, int vertexStart, int primitiveCount);
    void DrawIndexedPrimitives(PrimitiveType primitiveType, int baseVertex, int minVertexIndex, int numVertices,
                               int startIndex, int primitiveCount);
    void DrawInstancedPrimitives(PrimitiveType primitiveType, int baseVertex, int minVertexIndex, int numVertices,
                                 int startIndex, int primitiveCount, int instanceCount);
    ///@}
    ///@{
    /// Draws from the game's own arrays. Indices are 16 or 32 bits wide and count from vertexOffset; one that is not
    /// below numVertices throws ArgumentOutOfRangeException.
    template <class V>
    void DrawUserPrimitives(PrimitiveType primitiveType, const V* vertexData, int vertexOffset, int primitiveCount,
                            const VertexDeclaration& vertexDeclaration = V::getVertexDeclarationStatic()) {
        DrawUser(primitiveType, primitiveCount, vertexDeclaration, {vertexData, vertexOffset, 0}, std::nullopt);
    }
    template <class V, class I>
    void DrawUserIndexedPrimitives(PrimitiveType primitiveType, const V* vertexData, int vertexOffset, int numVertices,
                                   const I* indexData, int indexOffset, int primitiveCount,
                                   const VertexDeclaration& vertexDeclaration = V::getVertexDeclarationStatic()) {
        static_assert(std::is_integral_v<I> && (sizeof(I) == 2 || sizeof(I) == 4), "Indices are 16 or 32 bits wide.");
        DrawUser(primitiveType, primitiveCount, vertexDeclaration, {vertexData, vertexOffset, numVertices},
                 Vantage::Detail::Source(indexData, indexOffset, 0));
    }
    ///@}

    System::EventHandler<System::EventArgs> DeviceResetting;         ///< Reset is about to change the back buffer.
    System::EventHandler<System::EventArgs> DeviceReset;             ///< Reset has changed it.
    System::EventHandler<System::EventArgs> DeviceLost;              ///< Never raised: OpenGL does not lose a device.
    System::EventHandler<System::EventArgs> Disposing;               ///< Dispose is about to free the device.
    System::EventHandler<ResourceCreatedEventArgs> ResourceCreated;  ///< A resource has been made.
    System::EventHandler<ResourceDestroyedEventArgs> ResourceDestroyed;  ///< A resource has been freed.

protected:
    /// Does the work of Dispose().
    virtual void Dispose(bool disposing);

private:
    friend struct Vantage::Detail::Access;
    [[nodiscard]] Vantage::Detail::Device& Live() const;
    [[nodiscard]] Vantage::Detail::Device& Edit();
    void ReadBackBuffer(const Rectangle* rect, Vantage::Detail::Destination data);
    void DrawUser(PrimitiveType type, int primitiveCount, const VertexDeclaration& declaration,
                  Vantage::Detail::Source vertices, std::optional<Vantage::Detail::Source> indices);

    GraphicsAdapter adapter_;
    GraphicsProfile profile_;
    std::unique_ptr<Vantage::Detail::Device> device_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
