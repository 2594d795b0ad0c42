#include "Toolkit/Shapes/Sweep.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace Vantage::Detail {
namespace {
struct SweptEdge;

/// A place in the row of edges that the line meets. Edges that cross trade places, so the row is never sorted again.
struct SweepPlace {
    mutable SweptEdge* Edge;
};

struct LeftToRight {
    const double* Level;
    bool operator()(const SweepPlace& a, const SweepPlace& b) const;
};

using SweepRow = std::multiset<SweepPlace, LeftToRight>;

struct SweptEdge {
    double Top = 0, Bottom = 0, TopX = 0, BottomX = 0, Slope = 0;
    int Turn = 0;     ///< What crossing it from the left adds to the winding number.
    int Winding = 1;  ///< Of the gap to its right.
    bool InRow = false;
    SweepRow::iterator Place{};
    const SweptEdge* Right = nullptr;  ///< The other side of the trapezoid that is growing to its right.
    double Since = 0;                  ///< The top of that trapezoid.

    /// A level edge is at its far end from the start, so it crosses all that it passes at once.
    [[nodiscard]] double XAt(double y) const { return y == Bottom ? BottomX : TopX + (y - Top) * Slope; }
};

bool LeftToRight::operator()(const SweepPlace& a, const SweepPlace& b) const {
    return a.Edge->XAt(*Level) < b.Edge->XAt(*Level);
}

/// Moves a level line down an outline, stopping at its corners and crossings. Each stretch of the line that is inside
/// grows a trapezoid, which ends when the edge on either side of it changes.
class Sweep {
public:
    std::span<const Trapezoid> Run(std::span<const Xna::Vector2> outline) {
        ReadOutline(outline);
        for (const std::size_t corner : corners_) {
            CrossDownTo(outline[corner].Y);
            y_ = outline[corner].Y;
            SweptEdge &in = edges_[(corner == 0 ? outline.size() : corner) - 1], &out = edges_[corner];
            if (in.InRow && out.InRow) {
                Close(in, out);
            } else if (in.InRow || out.InRow) {
                in.InRow ? Continue(in, out) : Continue(out, in);
            } else {
                Open(in, out, outline[corner].X);
            }
        }
        return trapezoids_;
    }

private:
    using Place = SweepRow::iterator;
    struct Crossing {
        double Y;
        SweptEdge *Left, *Right;
        bool operator<(const Crossing& other) const { return Y > other.Y; }  // The heap's top is the first.
    };

    void ReadOutline(std::span<const Xna::Vector2> outline) {
        const auto earlier = [&](std::size_t a, std::size_t b) {
            return std::tie(outline[a].Y, outline[a].X, a) < std::tie(outline[b].Y, outline[b].X, b);
        };
        corners_.resize(outline.size());
        std::iota(corners_.begin(), corners_.end(), std::size_t{0});
        std::sort(corners_.begin(), corners_.end(), earlier);

        row_.clear();
        crossings_.clear();
        trapezoids_.clear();
        edges_.clear();
        for (std::size_t from = 0; from < outline.size(); ++from) {
            const std::size_t to = (from + 1) % outline.size();
            const bool down = earlier(from, to);
            const Xna::Vector2 top = outline[down ? from : to], bottom = outline[down ? to : from];
            const double slope = top.Y == bottom.Y ? 0 : (double{bottom.X} - top.X) / (double{bottom.Y} - top.Y);
            edges_.push_back({top.Y, bottom.Y, top.X, bottom.X, slope, down ? 1 : -1});
        }
    }

    /// Two edges start at a corner.
    void Open(SweptEdge& a, SweptEdge& b, double x) {
        SweptEdge corner{y_, y_, x, x};
        const auto first = Insert(row_.end(), corner);
        const auto second = Insert(std::next(first), corner);
        Seat(a, first);
        Seat(b, second);
        Settle(first, std::next(second), false);
    }

    /// One edge ends at a corner, and the next takes its place.
    void Continue(SweptEdge& ended, SweptEdge& next) {
        Retire(ended);
        Seat(next, ended.Place);
        Settle(next.Place, std::next(next.Place), false);
    }

    /// Two edges end at a corner. Only others that pass through the same point can lie between them.
    void Close(SweptEdge& a, SweptEdge& b) {
        Place first = a.Place, last = b.Place;
        if (!IsLeftOf(first, last)) std::swap(first, last);
        const bool wasBorder = a.Winding == 0 || b.Winding == 0;
        const auto to = std::next(last), from = std::next(first) == last ? to : std::next(first);
        for (SweptEdge* edge : {&a, &b}) {
            Retire(*edge);
            spare_.push_back(row_.extract(edge->Place));
        }
        Settle(from, to, wasBorder);
    }

    void CrossDownTo(double level) {
        while (!crossings_.empty() && crossings_.front().Y <= level) {
            std::pop_heap(crossings_.begin(), crossings_.end());
            const auto [y, left, right] = crossings_.back();
            crossings_.pop_back();
            if (!left->InRow || !right->InRow || std::next(left->Place) != right->Place) continue;
            y_ = y;
            const Place first = left->Place, second = right->Place;
            Seat(*right, first);
            Seat(*left, second);
            Settle(first, std::next(second), false);
        }
    }

    /// Two neighbours cross if they are out of order where the first of them ends. However the numbers round, they
    /// cannot then cross back.
    void WatchLeftOf(Place place) {
        if (place == row_.begin() || place == row_.end()) return;
        SweptEdge &left = *std::prev(place)->Edge, &right = *place->Edge;
        const double end = std::min(left.Bottom, right.Bottom), overshoot = left.XAt(end) - right.XAt(end);
        if (overshoot <= 0) return;
        const double gap = std::max(right.XAt(y_) - left.XAt(y_), 0.0);
        crossings_.push_back({std::min(y_ + (end - y_) * (gap / (gap + overshoot)), end), &left, &right});
        std::push_heap(crossings_.begin(), crossings_.end());
    }

    /// Follows a change to a run of places. One that is deep inside the shape ends no trapezoid.
    void Settle(Place from, Place to, bool onBorder) {
        int winding = WindingLeftOf(from);
        onBorder |= winding == 0;
        for (auto place = from; place != to; ++place) {
            winding += place->Edge->Turn;
            onBorder |= std::exchange(place->Edge->Winding, winding) == 0 || winding == 0;
            WatchLeftOf(place);
        }
        WatchLeftOf(to);
        if (onBorder) PairEdges(from, to);
    }

    void PairEdges(Place from, Place to) {
        while (WindingLeftOf(from) != 0) --from;
        SweptEdge* left = nullptr;
        for (bool past = from == to; left || !past; past |= ++from == to) {
            SweptEdge& edge = *from->Edge;
            if (!left) {
                left = &edge;
                continue;
            }
            SetRight(edge, nullptr);
            if (edge.Winding == 0) SetRight(*std::exchange(left, nullptr), &edge);
        }
    }

    void SetRight(SweptEdge& left, const SweptEdge* right) {
        if (left.Right == right) return;
        const auto top = static_cast<float>(left.Since), bottom = static_cast<float>(y_);
        const auto x = [](const SweptEdge* edge, double y) { return static_cast<float>(edge->XAt(y)); };
        if (left.Right && top < bottom) {
            trapezoids_.push_back(
                {top, bottom, x(&left, left.Since), x(left.Right, left.Since), x(&left, y_), x(left.Right, y_)});
        }
        left.Right = right;
        left.Since = y_;
    }

    /// Walks from both at once, so that it takes no more steps than they are apart.
    [[nodiscard]] bool IsLeftOf(Place a, Place b) const {
        for (Place fromA = a, fromB = b;;) {
            if (++fromA == b || ++fromB == row_.end()) return true;
            if (fromB == a || fromA == row_.end()) return false;
        }
    }

    [[nodiscard]] int WindingLeftOf(Place place) const {
        return place == row_.begin() ? 0 : std::prev(place)->Edge->Winding;
    }

    Place Insert(Place hint, SweptEdge& edge) {
        if (spare_.empty()) return row_.insert(hint, {&edge});
        SweepRow::node_type node = std::move(spare_.back());
        spare_.pop_back();
        node.value().Edge = &edge;
        return row_.insert(hint, std::move(node));
    }

    static void Seat(SweptEdge& edge, Place place) {
        edge.InRow = true;
        edge.Place = place;
        place->Edge = &edge;
    }

    void Retire(SweptEdge& edge) {
        edge.InRow = false;
        SetRight(edge, nullptr);
    }

    double y_ = 0;
    std::vector<std::size_t> corners_;  // In the order in which the line meets them.
    std::vector<SweptEdge> edges_;      // Each runs from the corner of the same number.
    SweepRow row_{LeftToRight{&y_}};
    std::vector<SweepRow::node_type> spare_;  // Places that have left the row, kept for their memory.
    std::vector<Crossing> crossings_;
    std::vector<Trapezoid> trapezoids_;
};
}  // namespace

std::span<const Trapezoid> FindTrapezoids(std::span<const Xna::Vector2> outline) {
    thread_local Sweep sweep;  // Its lists keep their memory from frame to frame.
    return sweep.Run(outline);
}
}  // namespace Vantage::Detail
