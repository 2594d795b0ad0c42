#include "Formats/Json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace Vantage::Formats {
/// The line of the last character that the parser took.
struct LineCount {
    int Line = 1;
    bool AfterBreak = false;
};

namespace {
/// The parser tells its listener nothing of positions, so the text is fed through this.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *At; }
    LineCountingIterator& operator++() {
        Count->Line += Count->AfterBreak ? 1 : 0;
        Count->AfterBreak = *At++ == '\n';
        return *this;
    }
    bool operator==(const LineCountingIterator&) const = default;

    const char* At;
    LineCount* Count;
};
}  // namespace

struct Json::Contents {
    std::string Text;
    std::vector<Json> Items;
    std::vector<JsonMember> Members;
};

/// Listens to nlohmann's parser, which fixes the names. Its own tree would merge duplicate keys.
class Json::Builder {
public:
    Json Root;
    LineCount Count;

    bool null() { return AddNumber(Kind::Null, 0); }
    bool boolean(bool value) { return AddNumber(Kind::Bool, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return AddNumber(Kind::Number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return AddNumber(Kind::Number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return AddNumber(Kind::Number, value); }
    bool string(std::string& text) {
        AddContents(Kind::String).contents_->Text = std::move(text);
        return true;
    }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(std::string& key) {
        open_.back()->contents_->Members.push_back({std::move(key), Json()});
        return true;
    }
    bool start_object(std::size_t /*size*/) { return Open(Kind::Object); }
    bool start_array(std::size_t /*size*/) { return Open(Kind::Array); }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        return true;
    }
    [[noreturn]] bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                                  const std::exception& error) const {
        std::string_view cause = error.what();
        if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200));
        throw FormatError("line ", Count.Line, ": the JSON is malformed (", cause, ")");
    }

private:
    Json& Next() {
        if (open_.empty()) return Root;
        Contents& parent = *open_.back()->contents_;
        return open_.back()->Is(Kind::Array) ? parent.Items.emplace_back() : parent.Members.back().Value;
    }
    Json& Add(Kind kind) {
        Json& value = Next();
        value.kind_ = kind;
        value.line_ = Count.Line;
        return value;
    }
    bool AddNumber(Kind kind, double number) {
        Add(kind).number_ = number;
        return true;
    }
    Json& AddContents(Kind kind) {
        Json& value = Add(kind);
        value.contents_ = std::make_unique<Contents>();
        return value;
    }
    bool Open(Kind kind) {
        open_.push_back(&AddContents(kind));
        if (open_.size() > MaxNesting) open_.back()->Fail(Join("values nest deeper than the limit of ", MaxNesting));
        return true;
    }

    std::vector<Json*> open_;
};

Json Json::Parse(Bytes bytes) {
    const std::string_view text = AsText(bytes);
    Builder builder;
    nlohmann::json::sax_parse(LineCountingIterator{text.data(), &builder.Count},
                              LineCountingIterator{text.data() + text.size(), &builder.Count}, &builder,
                              nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(builder.Root);
}

Json::Json() = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

std::span<const Json> Json::Items() const {
    if (Is(Kind::Null)) return {};
    Expect(Kind::Array);
    return contents_->Items;
}

std::span<const JsonMember> Json::Members() const {
    if (Is(Kind::Null)) return {};
    Expect(Kind::Object);
    return contents_->Members;
}

const Json& Json::operator[](std::string_view key) const {
    const auto members = Members();
    const auto found =
        std::find_if(members.rbegin(), members.rend(), [key](const JsonMember& member) { return member.Key == key; });
    static const Json absent;
    return found == members.rend() ? absent : found->Value;
}

const Json& Json::At(std::string_view key) const {
    const Json& member = (*this)[key];
    if (!member) Fail(Join("\"", key, "\" is missing"));
    return member;
}

const std::string& Json::Text() const {
    Expect(Kind::String);
    return contents_->Text;
}

void Json::Fail(std::string_view problem) const {
    if (line_ == 0) throw FormatError(problem);
    throw FormatError("line ", line_, ": ", problem);
}

void Json::Expect(Kind kind) const {
    if (kind_ == kind) return;
    constexpr std::array names{"nothing", "true or false", "a number", "a string", "an array", "an object"};
    Fail(Join("expected ", names[static_cast<std::size_t>(kind)], " but found ",
              names[static_cast<std::size_t>(kind_)]));
}
}  // namespace Vantage::Formats
