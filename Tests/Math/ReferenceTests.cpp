#include <set>

#include "Math/CallTable.hpp"
#include "Support/Catch.hpp"
#include "Support/Files.hpp"
#include "System/ArgumentOutOfRangeException.hpp"

namespace Tests {
namespace {
bool WordMatches(const Word& got, const Word& want, bool mayBeOneHigher) {
    if (got.Text == want.Text) return true;
    if (got.Tolerance == 0 && !mayBeOneHigher) return false;
    Words both{got, want};
    const auto a = Take<double>(both), b = Take<double>(both);
    if (mayBeOneHigher) return a == b + 1;
    if (!std::isfinite(b)) return std::isnan(a) && std::isnan(b);
    return std::abs(a - b) <= got.Tolerance * std::max(1.0, std::abs(b));
}

Words Outcome(const Calls::mapped_type& call, const std::string& arguments, const std::string& expected) {
    try {
        Words in = SplitWords(arguments);
        const Words result = call(in);
        return in.empty() ? result : SplitWords("arguments left over");
    } catch (const System::ArgumentException& error) {
        const bool narrow =
            dynamic_cast<const System::ArgumentOutOfRangeException*>(&error) && expected != "throws ArgumentException";
        return SplitWords(narrow ? "throws ArgumentOutOfRangeException" : "throws ArgumentException");
    }
}

TEST_CASE("Every call in the maths table gives XNA's answer", "[Reference]") {
    const Calls calls = MathCalls();
    std::set<std::string> seen;
    for (const auto& row : ReadTable(SourcePath("Tests/Reference/math.tsv"))) {
        const std::string &name = row.at(0), tag = row.size() > 3 ? row[3] : "";
        // The game pad's rows are in the Input tests, and TimeSpan's own tests show that it keeps every tick.
        if (name.starts_with("DeadZone::") || name.starts_with("GamePadState::") || tag == "whole-ms") continue;
        if (!calls.contains(name)) FAIL_CHECK("Nothing calls " << name);
        seen.insert(name);

        const Words want = SplitWords(row.at(2));
        for (auto [call, end] = calls.equal_range(name); call != end; ++call) {
            const Words got = Outcome(call->second, row[1], row[2]);
            const auto matches = [&tag](const Word& a, const Word& b) { return WordMatches(a, b, tag == "truncates"); };
            if (std::equal(got.begin(), got.end(), want.begin(), want.end(), matches)) continue;
            std::string text;
            for (const Word& word : got) text += ' ' + word.Text;
            FAIL_CHECK(name << "\nof " << row[1] << "\ngave" << text << "\nnot " << row[2]);
        }
    }
    for (const auto& call : calls) CHECK(seen.contains(call.first));
}
}  // namespace
}  // namespace Tests
