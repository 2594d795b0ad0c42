#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace Vantage::Formats {
/// The kerning in an OpenType GPOS table, where most fonts keep it and FreeType does not look.
class PairPositions {
public:
    PairPositions() = default;
    /// A damaged table gives wrong or no kerning, never an error.
    explicit PairPositions(std::vector<std::uint8_t> table);

    [[nodiscard]] bool IsEmpty() const { return scripts_.empty(); }
    /// Whether any pair has this glyph first.
    [[nodiscard]] bool Starts(unsigned glyph) const;
    /// What to add to the first glyph's advance when the second follows it, in font units.
    [[nodiscard]] int Find(unsigned first, unsigned second) const;

private:
    using Lookup = std::vector<std::size_t>;  ///< Where its pair subtables start. The first that matches counts.
    using Script = std::vector<Lookup>;       ///< Lookups add up.

    Script ReadScript(std::size_t at, int& budget) const;
    Lookup ReadLookup(std::size_t at, int& budget) const;
    [[nodiscard]] std::optional<int> FindInSubtable(std::size_t at, unsigned first, unsigned second) const;
    [[nodiscard]] std::optional<std::size_t> CoverageIndex(std::size_t at, unsigned glyph) const;
    [[nodiscard]] std::size_t ClassOf(std::size_t at, unsigned glyph) const;
    [[nodiscard]] std::optional<std::size_t> Search(std::size_t list, std::size_t stride, bool ranges,
                                                    unsigned glyph) const;
    [[nodiscard]] std::size_t Word(std::size_t at) const;
    [[nodiscard]] std::size_t Long(std::size_t at) const { return Word(at) << 16 | Word(at + 2); }

    std::vector<std::uint8_t> table_;
    std::vector<Script> scripts_;
};
}  // namespace Vantage::Formats
