#include "Formats/Fonts/PairPositions.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace Vantage::Formats {
PairPositions::PairPositions(std::vector<std::uint8_t> table) : table_(std::move(table)) {
    constexpr std::size_t LatinTag = 0x6C61746E;
    int budget = 1 << 16;  // Offsets can share their targets, so a small table could describe billions of subtables.
    const std::size_t list = Word(4);
    for (std::size_t i = 0; i < Word(list); ++i) {
        const std::size_t record = list + 2 + 6 * i;
        Script script = ReadScript(list + Word(record + 4), budget);
        if (script.empty()) continue;
        const bool latin = Long(record) == LatinTag;
        if (latin) std::erase(scripts_, script);
        if (std::find(scripts_.begin(), scripts_.end(), script) != scripts_.end()) continue;
        scripts_.insert(latin ? scripts_.begin() : scripts_.end(), std::move(script));
        budget -= 256;
    }
}

bool PairPositions::Starts(unsigned glyph) const {
    for (const Script& script : scripts_) {
        for (const Lookup& lookup : script) {
            for (const std::size_t subtable : lookup) {
                if (CoverageIndex(subtable + Word(subtable + 2), glyph)) return true;
            }
        }
    }
    return false;
}

int PairPositions::Find(unsigned first, unsigned second) const {
    // Text comes with no script named, so the first script that knows the pair answers.
    for (const Script& script : scripts_) {
        int total = 0;
        for (const Lookup& lookup : script) {
            for (const std::size_t subtable : lookup) {
                const std::optional<int> amount = FindInSubtable(subtable, first, second);
                total += amount.value_or(0);
                if (amount) break;
            }
        }
        if (total != 0) return total;
    }
    return 0;
}

PairPositions::Script PairPositions::ReadScript(std::size_t at, int& budget) const {
    constexpr std::size_t KernTag = 0x6B65726E;
    const std::size_t features = Word(6), lookups = Word(8), language = at + Word(at);
    Script script;
    for (std::size_t i = 0; language != at && i < Word(language + 4) && --budget > 0; ++i) {
        const std::size_t record = features + 2 + 6 * Word(language + 6 + 2 * i);
        if (Long(record) != KernTag) continue;
        const std::size_t feature = features + Word(record + 4);
        for (std::size_t j = 0; j < Word(feature + 2) && --budget > 0; ++j) {
            Lookup lookup = ReadLookup(lookups + Word(lookups + 2 + 2 * Word(feature + 4 + 2 * j)), budget);
            if (!lookup.empty()) script.push_back(std::move(lookup));
        }
        break;
    }
    return script;
}

PairPositions::Lookup PairPositions::ReadLookup(std::size_t at, int& budget) const {
    constexpr std::size_t PairType = 2, ExtensionType = 9;
    Lookup lookup;
    for (std::size_t i = 0; i < Word(at + 4) && --budget > 0; ++i) {
        const std::size_t subtable = at + Word(at + 6 + 2 * i);
        if (Word(at) == PairType) lookup.push_back(subtable);
        if (Word(at) == ExtensionType && Word(subtable + 2) == PairType) {
            lookup.push_back(subtable + Long(subtable + 4));
        }
    }
    return lookup;
}

std::optional<int> PairPositions::FindInSubtable(std::size_t at, unsigned first, unsigned second) const {
    const std::optional<std::size_t> covered = CoverageIndex(at + Word(at + 2), first);
    if (!covered) return std::nullopt;

    // A pair's values are one word for each bit set in the two formats, in the order of the bits.
    constexpr std::size_t AdvanceBit = 4;
    const auto bytesOf = [](std::size_t format) { return 2 * static_cast<std::size_t>(std::popcount(format)); };
    const std::size_t format = Word(at + 4), size = bytesOf(format) + bytesOf(Word(at + 6));
    std::size_t values = 0;
    if (Word(at) == 1) {  // Pairs of glyphs.
        const std::optional<std::size_t> pair = Search(at + Word(at + 10 + 2 * *covered), 2 + size, false, second);
        if (!pair) return std::nullopt;
        values = *pair + 2;
    } else {  // Pairs of classes.
        const std::size_t row = ClassOf(at + Word(at + 8), first), column = ClassOf(at + Word(at + 10), second);
        if (row >= Word(at + 12) || column >= Word(at + 14)) return std::nullopt;
        values = at + 16 + (row * Word(at + 14) + column) * size;
    }
    return format & AdvanceBit ? static_cast<std::int16_t>(Word(values + bytesOf(format & (AdvanceBit - 1)))) : 0;
}

std::optional<std::size_t> PairPositions::CoverageIndex(std::size_t at, unsigned glyph) const {
    const bool ranges = Word(at) == 2;
    const std::optional<std::size_t> record = Search(at + 2, ranges ? 6 : 2, ranges, glyph);
    if (!record) return std::nullopt;
    return ranges ? Word(*record + 4) + glyph - Word(*record) : (*record - at - 4) / 2;
}

std::size_t PairPositions::ClassOf(std::size_t at, unsigned glyph) const {
    if (Word(at) == 1) {
        const std::size_t index = glyph - Word(at + 2);
        return index < Word(at + 4) ? Word(at + 6 + 2 * index) : 0;
    }
    const std::optional<std::size_t> record = Search(at + 2, 6, true, glyph);
    return record ? Word(*record + 4) : 0;
}

// A list is a count and then sorted records, each starting with a glyph, or with the first and last glyph of a range.
std::optional<std::size_t> PairPositions::Search(std::size_t list, std::size_t stride, bool ranges,
                                                 unsigned glyph) const {
    for (std::size_t low = 0, high = Word(list); low < high;) {
        const std::size_t middle = (low + high) / 2, record = list + 2 + middle * stride;
        if (glyph < Word(record)) {
            high = middle;
        } else if (glyph > Word(ranges ? record + 2 : record)) {
            low = middle + 1;
        } else {
            return record;
        }
    }
    return std::nullopt;
}

std::size_t PairPositions::Word(std::size_t at) const {
    return at < table_.size() && at + 1 < table_.size() ? std::size_t{table_[at]} << 8 | table_[at + 1] : 0;
}
}  // namespace Vantage::Formats
