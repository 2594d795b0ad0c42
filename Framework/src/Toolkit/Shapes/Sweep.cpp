#include "Toolkit/Shapes/Sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "Vantage/Quads.hpp"

namespace Vantage::Detail {
namespace {
/// Moves a level line down an outline. Each stretch of the line that is inside grows a trapezoid, which ends when the
/// edge on either side of it changes.
class Sweep {
public:
    void Fill(Xna::Graphics::SpriteBatch& batch, std::span<const Xna::Vector2> outline, Xna::Color color, float depth) {
        ReadEdges(outline);
        FindTrapezoids();
        std::sort(corners_.begin(), corners_.end());
        corners_.erase(std::unique(corners_.begin(), corners_.end()), corners_.end());
        for (const Trapezoid& trapezoid : trapezoids_) Draw(batch, trapezoid, color, depth);
    }

private:
    struct Edge {
        double Top, Bottom, TopX, BottomX, Slope;
        int Winding;
        const Edge* Right = nullptr;  ///< The other side of the trapezoid that is growing to the right of this edge.
        double Since = 0;             ///< The top of that trapezoid.

        [[nodiscard]] double XAt(double y) const { return y == Bottom ? BottomX : TopX + (y - Top) * Slope; }
    };
    using Corner = std::pair<float, float>;  ///< Y and then X, so that the corners of one level sort together.
    struct Trapezoid {
        Corner TopLeft, TopRight, BottomLeft, BottomRight;
    };

    void ReadEdges(std::span<const Xna::Vector2> outline) {
        // The work grows with the number of edges that the line meets, so a graph is swept sideways.
        Xna::Vector2 low = outline.back(), high = low, last = low, travel;
        for (const Xna::Vector2 point : outline) {
            low = Xna::Vector2::Min(low, point);
            high = Xna::Vector2::Max(high, point);
            travel += Xna::Vector2(std::abs(point.X - last.X), std::abs(point.Y - last.Y));
            last = point;
        }
        sideways_ = travel.X * (high.Y - low.Y) < travel.Y * (high.X - low.X);

        edges_.clear();
        for (const Xna::Vector2 point : outline) {
            Xna::Vector2 from = Turn(std::exchange(last, point)), to = Turn(point);
            if (from.Y == to.Y) continue;
            const int winding = from.Y < to.Y ? 1 : -1;
            if (winding < 0) std::swap(from, to);
            const double slope = (double{to.X} - from.X) / (double{to.Y} - from.Y);
            edges_.push_back({from.Y, to.Y, from.X, to.X, slope, winding});
        }
        std::sort(edges_.begin(), edges_.end(), [](const Edge& a, const Edge& b) { return a.Top < b.Top; });
    }

    void FindTrapezoids() {
        active_.clear();
        trapezoids_.clear();
        corners_.clear();
        auto waiting = edges_.begin();
        for (double y = -std::numeric_limits<double>::infinity(); waiting != edges_.end() || !active_.empty();) {
            for (; waiting != edges_.end() && waiting->Top <= y; ++waiting) active_.push_back(&*waiting);
            double next = waiting != edges_.end() ? waiting->Top : std::numeric_limits<double>::infinity();
            for (Edge* edge : active_) {
                if (edge->Bottom <= y) SetRight(*edge, nullptr, y);
                if (edge->Bottom > y) next = std::min(next, edge->Bottom);
            }
            std::erase_if(active_, [y](const Edge* edge) { return edge->Bottom <= y; });
            if (!active_.empty()) next = OrderUntilCrossing(y, next);
            PairEdges(y);
            y = next;
        }
    }

    /// Puts the active edges in order just below `y`, and returns how far down, to `limit` at most, that order holds.
    double OrderUntilCrossing(double y, double limit) {
        const double probe = std::min(limit, y + std::max((limit - y) * 1e-7, std::abs(y) * 1e-12));
        for (std::size_t i = 1; i < active_.size(); ++i) {  // They are nearly in order, which suits an insertion sort.
            const double x = active_[i]->XAt(probe);
            for (std::size_t j = i; j > 0 && active_[j - 1]->XAt(probe) > x; --j) std::swap(active_[j - 1], active_[j]);
        }
        for (std::size_t i = 1; i < active_.size(); ++i) {
            const Edge &left = *active_[i - 1], &right = *active_[i];
            const double overshoot = left.XAt(limit) - right.XAt(limit);
            if (overshoot <= 0) continue;
            const double gap = right.XAt(probe) - left.XAt(probe);
            limit = probe + (limit - probe) * (gap / (gap + overshoot));
        }
        return limit;
    }

    void PairEdges(double y) {
        int winding = 0;
        Edge* left = nullptr;
        for (Edge* edge : active_) {
            if (winding == 0) left = edge;
            winding += edge->Winding;
            if (edge != left) SetRight(*edge, nullptr, y);
            if (winding == 0) SetRight(*left, edge, y);
        }
    }

    void SetRight(Edge& left, const Edge* right, double y) {
        if (left.Right == right) return;
        if (left.Right) {
            const auto corner = [this](const Edge& edge, double level) {
                return corners_.emplace_back(static_cast<float>(level), static_cast<float>(edge.XAt(level)));
            };
            trapezoids_.push_back(
                {corner(left, left.Since), corner(*left.Right, left.Since), corner(left, y), corner(*left.Right, y)});
        }
        left.Right = right;
        left.Since = y;
    }

    /// A neighbour's corner in the middle of a side would open a crack once the GPU rounds it, so it becomes a corner
    /// of this trapezoid too.
    void Draw(Xna::Graphics::SpriteBatch& batch, Trapezoid rest, Xna::Color color, float depth) const {
        if (rest.TopLeft.first == rest.BottomLeft.first) return;
        const auto quad = [&](Corner a, Corner b, Corner c, Corner d) {
            const auto point = [this](Corner corner) { return Turn({corner.second, corner.first}); };
            DrawQuad(batch, {point(a), point(b), point(c), point(d)}, color, depth);
        };
        const auto cutTriangles = [&](Corner& left, Corner right, Corner apex) {
            auto corner = std::upper_bound(corners_.begin(), corners_.end(), left);
            for (; corner != corners_.end() && *corner < right; left = *corner++) quad(left, *corner, apex, apex);
        };
        cutTriangles(rest.TopLeft, rest.TopRight, rest.BottomLeft);
        cutTriangles(rest.BottomLeft, rest.BottomRight, rest.TopLeft);
        quad(rest.TopLeft, rest.TopRight, rest.BottomRight, rest.BottomLeft);
    }

    [[nodiscard]] Xna::Vector2 Turn(Xna::Vector2 point) const {
        return sideways_ ? Xna::Vector2(point.Y, point.X) : point;
    }

    bool sideways_ = false;
    std::vector<Edge> edges_;
    std::vector<Edge*> active_;
    std::vector<Trapezoid> trapezoids_;
    std::vector<Corner> corners_;
};
}  // namespace

void FillWound(Xna::Graphics::SpriteBatch& batch, std::span<const Xna::Vector2> outline, Xna::Color color,
               float layerDepth) {
    thread_local Sweep sweep;  // Its lists keep their memory from frame to frame.
    if (outline.size() >= 3) sweep.Fill(batch, outline, color, layerDepth);
}
}  // namespace Vantage::Detail
