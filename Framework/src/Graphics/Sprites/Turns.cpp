#include "Graphics/Sprites/Turns.hpp"

#include <algorithm>
#include <cmath>

namespace Vantage::Detail {
// Adding this pushes the fraction out of a float.
static Float4 Round(Float4 value) { return value + Splat(0x1.8p23F) - Splat(0x1.8p23F); }

template <class... Rest>
static Float4 Polynomial(Float4 x, float first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return Splat(first);
    } else {
        return Splat(first) + x * Polynomial(x, rest...);
    }
}

static void ResolveFour(Float4* turns) {
    const Float4 angle =
        Shuffle<0, 2, 4, 6>(Shuffle<2, 2, 6, 6>(turns[0], turns[1]), Shuffle<2, 2, 6, 6>(turns[2], turns[3]));
    // Take off whole half turns. Pi comes in two parts, the first so short that its multiples are exact.
    const Float4 halves = Round(angle * Splat(0.318309886F));
    const Float4 x = angle - halves * Splat(3.140625F) - halves * Splat(9.67653590e-4F);
    const Float4 odd = halves - Splat(2) * Round(halves * Splat(0.5F));
    const Float4 sign = Splat(1) - Splat(2) * odd * odd;
    const Float4 square = x * x;
    const Float4 sine =
        sign * x * Polynomial(square, 1.0F, -1.0F / 6, 1.0F / 120, -1.0F / 5040, 1.0F / 362880, -1.0F / 39916800.0F);
    const Float4 cosine = sign * Polynomial(square, 1.0F, -1.0F / 2, 1.0F / 24, -1.0F / 720, 1.0F / 40320,
                                            -1.0F / 3628800, 1.0F / 479001600.0F);

    const Float4 first = Shuffle<0, 4, 1, 5>(cosine, sine);
    const Float4 second = Shuffle<2, 6, 3, 7>(cosine, sine);
    turns[0] = Shuffle<0, 1, 4, 5>(turns[0], first);
    turns[1] = Shuffle<0, 1, 6, 7>(turns[1], first);
    turns[2] = Shuffle<0, 1, 4, 5>(turns[2], second);
    turns[3] = Shuffle<0, 1, 6, 7>(turns[3], second);

    // Rare, and beyond the reach of the two parts of pi.
    constexpr float Far = 1000;
    const Float4 size = angle * angle;
    if (size[0] + size[1] + size[2] + size[3] < Far * Far) return;
    for (int lane = 0; lane < 4; ++lane)
        turns[lane] = Float4{turns[lane][0], turns[lane][1], std::cos(angle[lane]), std::sin(angle[lane])};
}

void ResolveTurns(std::span<Float4> turns) {
    if (turns.empty()) return;
    std::fill_n(turns.data() + turns.size(), 3, Float4{});
    for (std::size_t at = 0; at < turns.size(); at += 4) ResolveFour(&turns[at]);
}
}  // namespace Vantage::Detail
