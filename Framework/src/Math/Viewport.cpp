#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"

#include "Math/Fields.hpp"
#include "Microsoft/Xna/Framework/Vector4.hpp"
#include "Vantage/RectangleF.hpp"

namespace Microsoft::Xna::Framework::Graphics {
static Vector3 TransformAndDivide(Vector3 point, const Matrix& matrix) {
    const auto [x, y, z, w] = Vector4::Transform(point, matrix);
    return {x / w, y / w, z / w};
}

Vector3 Viewport::Project(Vector3 source, const Matrix& projection, const Matrix& view, const Matrix& world) const {
    const Vantage::RectangleF area = bounds_;
    const Vector3 clip = TransformAndDivide(source, world * view * projection);
    return {(1 + clip.X) / 2 * area.Width + area.X, (1 - clip.Y) / 2 * area.Height + area.Y,
            MathHelper::Lerp(minDepth_, maxDepth_, clip.Z)};
}

Vector3 Viewport::Unproject(Vector3 source, const Matrix& projection, const Matrix& view, const Matrix& world) const {
    const Vantage::RectangleF area = bounds_;
    const Vector3 clip((source.X - area.X) / area.Width * 2 - 1, 1 - (source.Y - area.Y) / area.Height * 2,
                       (source.Z - minDepth_) / (maxDepth_ - minDepth_));
    return TransformAndDivide(clip, Matrix::Invert(world * view * projection));
}

std::string Viewport::ToString() const {
    const auto [x, y, width, height] = bounds_;
    return Vantage::Detail::FieldsText(
        {{"X", x}, {"Y", y}, {"Width", width}, {"Height", height}, {"MinDepth", minDepth_}, {"MaxDepth", maxDepth_}});
}
}  // namespace Microsoft::Xna::Framework::Graphics
