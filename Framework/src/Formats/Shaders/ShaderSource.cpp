#include "Formats/Shaders/ShaderSource.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "Formats/FormatError.hpp"
#include "Formats/Shaders/ShaderConstants.hpp"
#include "System/Text.hpp"

namespace Vantage::Formats {
namespace {
class ShaderReader {
public:
    ShaderReader(std::string_view source, std::string_view fileName) : fileName_(fileName) {
        if (source.size() > MaxBytes) Fail(1, "the file is over the limit of 1 MiB.");
        if (source.find('\0') != std::string_view::npos)
            Fail(1, "this is not UTF-8 text. Save GLSL as UTF-8; compiled effects cannot be read.");
        text_ = CleanShaderText(source);
        result_.Text = text_;
    }

    ShaderSource Read() && {
        const ShaderParts parts = SplitShaderText(text_);
        auto directive = parts.Directives.begin();
        const auto readDirectivesUpTo = [&](int line) {
            for (; directive != parts.Directives.end() && directive->front().Line <= line; ++directive)
                ReadDirective(*directive);
        };
        for (ShaderTokens rest = parts.Code; !rest.empty();) {
            readDirectivesUpTo(rest[0].Line);
            ReadStatement(TakeStatement(rest));
        }
        readDirectivesUpTo(std::numeric_limits<int>::max());
        if (result_.Techniques.empty()) result_.Techniques.push_back({"Default", {"Default"}});
        return std::move(result_);
    }

private:
    static constexpr std::size_t MaxBytes = std::size_t{1} << 20;
    static constexpr int MaxValues = 16384;
    static constexpr int MaxPasses = 256;
    static constexpr int MaxDepth = 32;

    [[noreturn]] void Fail(int line, std::string_view problem) const {
        throw FormatError(fileName_, ":", line, ": ", problem);
    }

    void Blank(ShaderTokens tokens) {
        for (const ShaderToken& token : tokens)
            std::fill_n(result_.Text.begin() + (token.Text.data() - text_.data()), token.Text.size(), ' ');
    }

    /// Cuts off the tokens before the first of these marks that is outside all brackets.
    static ShaderTokens TakeUntil(ShaderTokens& rest, std::string_view marks) {
        std::size_t count = 0;
        for (int depth = 0; count < rest.size(); ++count) {
            const char mark = rest[count].Text[0];
            if (depth == 0 && marks.find(mark) != std::string_view::npos) break;
            depth += (mark == '(' || mark == '[' || mark == '{') - (mark == ')' || mark == ']' || mark == '}');
        }
        const ShaderTokens taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    }

    /// One declaration without its semicolon, or nothing for a function.
    static ShaderTokens TakeStatement(ShaderTokens& rest) {
        const ShaderTokens all = rest;
        const ShaderTokens head = TakeUntil(rest, ";{");
        if (!head.empty() && head.back() == ")" && TakeToken(rest, "{")) {
            TakeUntil(rest, "}");
            TakeToken(rest, "}");
            return {};
        }
        const std::size_t tail = TakeUntil(rest, ";").size();
        TakeToken(rest, ";");
        return all.first(head.size() + tail);
    }

    void ReadDirective(ShaderTokens line) {
        ShaderTokens rest = line.subspan(1);
        if (std::ranges::any_of(rest, [](const ShaderToken& token) { return token == "VERTEX"; }))
            result_.HasVertexStage = true;
        if (TakeToken(rest, "version")) return Blank(line);
        if (TakeToken(rest, "define") && !rest.empty()) return constants_.Define(rest[0].Text, rest.subspan(1));
        if (!TakeToken(rest, "pragma") || !TakeToken(rest, "technique")) return;

        if (rest.empty() || !std::ranges::all_of(rest, &ShaderToken::IsWord))
            Fail(line[0].Line, "write a technique as: #pragma technique Name FirstPass SecondPass");
        ShaderTechnique& technique = result_.Techniques.emplace_back(ShaderTechnique{std::string(rest[0].Text), {}});
        for (const ShaderToken& pass : rest.subspan(rest.size() > 1 ? 1 : 0)) technique.Passes.emplace_back(pass.Text);
        passes_ += technique.Passes.size();
        if (passes_ > MaxPasses) Fail(line[0].Line, Join("there are over ", MaxPasses, " passes."));
        Blank(line);
    }

    /// Skips all qualifiers, and returns the last one that tells how an input is interpolated.
    static std::string_view SkipQualifiers(ShaderTokens& rest) {
        std::string_view interpolation;
        while (!rest.empty()) {
            if (TakeToken(rest, "layout") && TakeToken(rest, "(")) {
                TakeUntil(rest, ")");
                TakeToken(rest, ")");
            } else if (TakeToken(rest, "flat")) {
                interpolation = "flat";
            } else if (TakeToken(rest, "centroid")) {
                interpolation = "centroid";
            } else if (!TakeToken(rest, "smooth") && !TakeToken(rest, "highp") && !TakeToken(rest, "mediump") &&
                       !TakeToken(rest, "lowp")) {
                break;
            }
        }
        return interpolation;
    }

    void ReadStatement(ShaderTokens rest) {
        const std::string_view interpolation = SkipQualifiers(rest);
        if (TakeToken(rest, "uniform")) return ReadUniforms(rest);
        if (TakeToken(rest, "struct")) return ReadStructure(rest);
        const bool input = TakeToken(rest, "in");
        if (!input && !TakeToken(rest, "const")) return;
        SkipQualifiers(rest);
        if (rest.empty()) return;
        const std::string type(rest[0].Text);
        for (rest = rest.subspan(1); !rest.empty(); TakeToken(rest, ",")) {
            const ShaderTokens one = TakeUntil(rest, ",");
            if (input && one.size() == 1)
                result_.Inputs.push_back({std::string(interpolation), type, std::string(one[0].Text)});
            if (!input && one.size() > 2) constants_.Define(one[0].Text, one.subspan(2));
        }
    }

    void ReadStructure(ShaderTokens rest) {
        if (rest.size() < 2 || rest[1] != "{") return;
        const ShaderToken& name = rest[0];
        rest = rest.subspan(2);
        // Its members are read only if a uniform needs them: in other structures, anything goes.
        bodies_.emplace(name.Text, TakeUntil(rest, "}"));
    }

    int TakeLength(ShaderTokens& rest, int line) {
        if (!TakeToken(rest, "[")) return 0;
        const ShaderTokens expression = TakeUntil(rest, "]");
        TakeToken(rest, "]");
        const auto length = constants_.Evaluate(expression);
        if (length && length->size() == 1 && length->front() >= 1 && length->front() <= MaxValues)
            return static_cast<int>(length->front());
        Fail(line,
             Join("give a uniform array a length from 1 to ", MaxValues, ", made of numbers, constants and + - * /."));
    }

    /// Reads "type name, name[2] = value", and adds what they hold to the totals, that many times over.
    std::vector<ShaderUniform> ReadVariables(ShaderTokens rest, double copies, int depth) {
        SkipQualifiers(rest);
        if (rest.empty()) return {};
        const ShaderToken type = rest[0];
        rest = rest.subspan(1);
        const int sharedLength = TakeLength(rest, type.Line);
        const auto basic = FindShaderType(type.Text);
        const auto body = bodies_.find(type.Text);
        if ((!basic && body == bodies_.end()) || depth > MaxDepth) {
            Fail(type.Line,
                 Join("a uniform cannot be a \"", type.Text,
                      "\". It may be a number, vector, matrix or sampler2D, or an array or struct of them."));
        }

        std::vector<ShaderUniform> variables;
        for (; !rest.empty(); TakeToken(rest, ",")) {
            ShaderTokens one = TakeUntil(rest, ",");
            if (one.empty() || !one[0].IsWord()) continue;
            ShaderUniform variable{
                std::string(one[0].Text), basic.value_or(ShaderType{ShaderType::Kind::Struct, 0, 0}), 0, {}, {}};
            // The branches of an #if, or the two stages, may each declare the same uniform.
            const bool repeated = depth == 0 && !declared_.insert(one[0].Text).second;
            one = one.subspan(1);
            variable.Length = std::max(sharedLength, TakeLength(one, type.Line));
            if (!one.empty() && one[0] == "=") ReadInitial(variable, one);
            if (repeated) continue;

            const double count = copies * std::max(variable.Length, 1);
            Tally(variable.Type, count, type.Line);
            if (!basic) TallyBody(body->second, type.Line);
            for (ShaderTokens members = basic ? ShaderTokens() : body->second; !members.empty();
                 TakeToken(members, ";")) {
                std::ranges::move(ReadVariables(TakeUntil(members, ";"), count, depth + 1),
                                  std::back_inserter(variable.Members));
            }
            variables.push_back(std::move(variable));
        }
        return variables;
    }

    void Tally(const ShaderType& type, double count, int line) {
        values_ += count;
        if (type.Component == ShaderType::Kind::Sampler) samplers_ += count;
        if (values_ > MaxValues || samplers_ > 16)
            Fail(line, Join("the uniforms are over the limit of ", MaxValues, " values or 16 samplers."));
    }

    /// A struct is read again for each variable of its type, so a small file could take hours and gigabytes.
    void TallyBody(ShaderTokens body, int line) {
        for (const ShaderToken& token : body) bodyBytes_ += token.Text.size();
        if (bodyBytes_ > MaxBytes)
            Fail(line, "with each struct written out, the uniforms are over the limit of 1 MiB.");
    }

    // OpenGL ES has no initial values, so they are taken out of the text and set as any others are.
    void ReadInitial(ShaderUniform& variable, ShaderTokens assignment) {
        auto value = constants_.Evaluate(assignment.subspan(1));
        if (!value || std::ssize(*value) !=
                          std::int64_t{std::max(variable.Length, 1)} * variable.Type.Rows * variable.Type.Columns) {
            Fail(assignment[0].Line, Join("the initial value of ", variable.Name,
                                          " must fit its type, and be made of numbers, constants, constructors and + - "
                                          "* /. Is a semicolon missing?"));
        }
        variable.Initial = std::move(*value);
        Blank(assignment);
    }

    void ReadUniforms(ShaderTokens rest) {
        std::ranges::move(ReadVariables(rest, 1, 0), std::back_inserter(result_.Uniforms));
    }

    std::string_view fileName_;
    std::string text_;
    ShaderSource result_;
    ShaderConstants constants_;
    std::unordered_map<std::string_view, ShaderTokens> bodies_;
    std::unordered_set<std::string_view> declared_;
    std::size_t passes_ = 0;
    std::size_t bodyBytes_ = 0;
    double values_ = 0;
    double samplers_ = 0;
};
}  // namespace

ShaderSource ReadShaderSource(std::string_view source, std::string_view fileName) {
    return ShaderReader(source, fileName).Read();
}
}  // namespace Vantage::Formats
