#pragma once
#include <algorithm>
#include <optional>

#include "Vantage/Detail/CameraView.hpp"

namespace Vantage::Detail {
/// Where the centre of a view may lie if all of the view is to stay inside some bounds.
class Leeway {
public:
    /// The centre's range along one of the world's axes.
    struct Range {
        double Low = -1e15, High = 1e15;  // Unbounded, yet near enough that a float matrix stays finite at any zoom.
        bool HasRoom = true;

        [[nodiscard]] double Clamp(double centre) const { return std::clamp(centre, Low, High); }
        /// Like Clamp, but leaves an axis with no room alone.
        [[nodiscard]] double Confine(double centre) const { return HasRoom ? Clamp(centre) : centre; }
        /// Like Confine, but folds what lies past an end back inside.
        [[nodiscard]] double Reflect(double centre) const { return Confine(2 * Confine(centre) - centre); }
    };
    Range X, Y;

    Leeway() = default;
    Leeway(const std::optional<RectangleF>& bounds, const ViewAxes& axes, Vector2d pixels) {
        if (!bounds) return;
        const Vector2d reach = axes.Reach(pixels), slack = axes.Reach({0.01, 0.01});
        X = Fit(bounds->X, bounds->Width, reach.X, slack.X);
        Y = Fit(bounds->Y, bounds->Height, reach.Y, slack.Y);
    }

    [[nodiscard]] Vector2d Clamp(Vector2d centre) const { return {X.Clamp(centre.X), Y.Clamp(centre.Y)}; }

private:
    static Range Fit(double start, double length, double reach, double slack) {
        const double middle = start + length / 2;
        if (reach + slack >= length / 2) return {middle, middle, false};  // The ends would meet or cross.
        return {start + reach, start + length - reach, true};
    }
};
}  // namespace Vantage::Detail
