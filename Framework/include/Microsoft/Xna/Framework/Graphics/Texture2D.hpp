#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Detail/Elements.hpp"

namespace System::IO {
class Stream;
}

namespace Microsoft::Xna::Framework::Graphics {
/// A picture on the graphics card. A shared handle: see GraphicsResource.
class Texture2D : public Texture {
public:
    /// An empty handle, which throws InvalidOperationException if used.
    Texture2D() = default;
    ///@{
    /// A transparent black texture. Throws ArgumentOutOfRangeException for a size below 1, and NotSupportedException
    /// for one beyond the graphics card's limit or a format that it lacks.
    Texture2D(GraphicsDevice& graphicsDevice, int width, int height);
    Texture2D(GraphicsDevice& graphicsDevice, int width, int height, bool mipMap, SurfaceFormat format);
    ///@}
    /// Reads an image file, relative to the working directory, as FromStream does.
    Texture2D(const std::string& path, GraphicsDevice& graphicsDevice);

    /// Decodes an image and leaves its alpha straight, but zeroes the colour where alpha is 0. Throws
    /// InvalidOperationException, with the cause, if the image is broken.
    static Texture2D FromStream(GraphicsDevice& graphicsDevice, System::IO::Stream& stream);
    /// The same, scaled in proportion to fit inside the size, or with zoom to fill it, cropped about the centre.
    static Texture2D FromStream(GraphicsDevice& graphicsDevice, System::IO::Stream& stream, int width, int height,
                                bool zoom);

    ///@{
    /// The size in texels.
    [[nodiscard]] int getWidthProperty() const;
    [[nodiscard]] int getHeightProperty() const;
    [[nodiscard]] Rectangle getBoundsProperty() const;
    ///@}

    ///@{
    /// Writes texels, top row first, to a whole level or a rectangle of it. Throws ArgumentOutOfRangeException if the
    /// data is too short or the rectangle leaves the texture.
    template <class T>
    void SetData(const T* data, int elementCount) {
        Write(0, nullptr, {data, 0, elementCount});
    }
    template <class T>
    void SetData(const T* data, int startIndex, int elementCount) {
        Write(0, nullptr, {data, startIndex, elementCount});
    }
    template <class T>
    void SetData(int level, const Rectangle* rect, const T* data, int startIndex, int elementCount) {
        Write(level, rect, {data, startIndex, elementCount});
    }
    ///@}
    ///@{
    /// Reads texels as SetData writes them. This waits for the graphics card.
    template <class T>
    void GetData(T* data, int elementCount) const {
        Read(0, nullptr, {data, 0, elementCount});
    }
    template <class T>
    void GetData(T* data, int startIndex, int elementCount) const {
        Read(0, nullptr, {data, startIndex, elementCount});
    }
    template <class T>
    void GetData(int level, const Rectangle* rect, T* data, int startIndex, int elementCount) const {
        Read(level, rect, {data, startIndex, elementCount});
    }
    ///@}

    ///@{
    /// Writes the texels as they are stored, scaled to the size given.
    void SaveAsPng(System::IO::Stream& stream, int width, int height) const;
    void SaveAsJpeg(System::IO::Stream& stream, int width, int height) const;
    ///@}

protected:
    /// @cond
    using Texture::Texture;
    /// @endcond

private:
    void Write(int level, const Rectangle* rect, Vantage::Detail::Source data);
    void Read(int level, const Rectangle* rect, Vantage::Detail::Destination data) const;
};
}  // namespace Microsoft::Xna::Framework::Graphics
