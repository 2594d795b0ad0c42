#include "Content/Names.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "System/Files.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Detail {
namespace {
char32_t LowerCase(char32_t letter) {
    /// Capitals from First to Last, Step apart, whose small letters are Offset further on.
    struct Capitals {
        char32_t First, Last, Step, Offset;
    };
    static constexpr Capitals ranges[] = {{U'A', U'Z', 1, 32},   {0xC0, 0xD6, 1, 32},  {0xD8, 0xDE, 1, 32},
                                          {0x100, 0x12E, 2, 1},  {0x132, 0x136, 2, 1}, {0x139, 0x147, 2, 1},
                                          {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1}, {0x391, 0x3AB, 1, 32},
                                          {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32}};
    for (const Capitals& range : ranges) {
        if (letter < range.First) break;
        if (letter <= range.Last && (letter - range.First) % range.Step == 0) return letter + range.Offset;
    }
    return letter;
}
}  // namespace

std::string TidyName(std::string_view name) {
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    return Utf8Path(NativePath(slashed).lexically_normal());
}

std::string FoldCase(std::string_view name) {
    std::string folded;
    for (std::size_t at = 0; at < name.size();) AppendUtf8(folded, LowerCase(NextCodePoint(name, at)));
    return folded;
}

std::size_t EditDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)});
            diagonal = std::exchange(row[i], best);
        }
    }
    return row.back();
}
}  // namespace Vantage::Detail
