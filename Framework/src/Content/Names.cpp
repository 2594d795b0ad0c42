#include "Content/Names.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "System/Utf8.hpp"

namespace Vantage::Detail {
namespace {
char32_t LowerCase(char32_t letter) {
    /// Capitals from First to Last, Step apart, whose small letters are Offset further on.
    struct Capitals {
        char32_t First, Last, Step;
        int Offset;
    };
    static constexpr Capitals ranges[] = {
        {0x41, 0x5A, 1, 32},   {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
        {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
        {0x179, 0x17D, 2, 1},  {0x1A0, 0x1A4, 2, 1},  {0x1AF, 0x1AF, 1, 1},  {0x1CD, 0x1DB, 2, 1},
        {0x1DE, 0x1EE, 2, 1},  {0x1F8, 0x21E, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37},
        {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63}, {0x391, 0x3A1, 1, 32}, {0x3A3, 0x3AB, 1, 32},
        {0x3C2, 0x3C2, 1, 1},  {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32}, {0x460, 0x480, 2, 1},
        {0x48A, 0x4BE, 2, 1},  {0x4C1, 0x4CD, 2, 1},  {0x4D0, 0x52E, 2, 1},  {0x1E00, 0x1E94, 2, 1},
        {0x1EA0, 0x1EFE, 2, 1}};
    for (const Capitals& range : ranges) {
        if (letter < range.First) break;
        if (letter <= range.Last && (letter - range.First) % range.Step == 0)
            return static_cast<char32_t>(static_cast<int>(letter) + range.Offset);
    }
    return letter;
}
}  // namespace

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
