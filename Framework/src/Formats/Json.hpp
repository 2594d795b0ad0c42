#pragma once
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Formats/PlainText.hpp"

namespace Vantage::Formats {
struct JsonMember;

/// A JSON value that knows its line. Objects keep their members in file order, duplicate keys included. Asking a value
/// to be what it is not throws FormatError.
class Json {
public:
    enum class Kind : std::uint8_t { Null, Bool, Number, String, Array, Object };

    /// Skips comments. Throws FormatError, with the line, if the file is malformed or nests deeper than MaxNesting.
    static Json Parse(Bytes bytes);

    Json();
    Json(Json&&) noexcept;
    Json& operator=(Json&&) noexcept;
    ~Json();

    [[nodiscard]] bool Is(Kind kind) const { return kind_ == kind; }
    /// False for null, and so for an absent member.
    explicit operator bool() const { return kind_ != Kind::Null; }

    /// An array's items and an object's members. Null has none.
    [[nodiscard]] std::span<const Json> Items() const;
    [[nodiscard]] std::span<const JsonMember> Members() const;

    /// The last member with that key, or null. It searches, so walk Members() when the keys are data.
    [[nodiscard]] const Json& operator[](std::string_view key) const;
    /// The same, but throws if the member is absent or null.
    [[nodiscard]] const Json& At(std::string_view key) const;

    /// The value as a std::string, a bool or a number. An integer type needs a whole number in its range.
    template <class T>
    [[nodiscard]] T As() const {
        if constexpr (std::is_same_v<T, std::string>) {
            return Text();
        } else if constexpr (std::is_same_v<T, bool>) {
            Expect(Kind::Bool);
            return number_ != 0;
        } else {
            Expect(Kind::Number);
            using Limits = std::numeric_limits<T>;
            constexpr auto lowest = static_cast<double>(Limits::lowest());
            constexpr auto highest = static_cast<double>(Limits::max());
            const bool fits =
                Limits::is_integer ? number_ < highest + 1 && number_ == std::trunc(number_) : number_ <= highest;
            if (number_ < lowest || !fits) Fail(Join(number_, " is not a valid number there"));
            return static_cast<T>(number_);
        }
    }
    /// A member that must be there.
    template <class T>
    [[nodiscard]] T Get(std::string_view key) const {
        return At(key).As<T>();
    }
    /// A member, with a value for when it is absent or null.
    template <class T>
    [[nodiscard]] T Get(std::string_view key, T fallback) const {
        const Json& member = (*this)[key];
        return member ? member.As<T>() : fallback;
    }
    /// A string, without copying it.
    [[nodiscard]] const std::string& Text() const;

    /// Throws FormatError("line 3: " + problem).
    [[noreturn]] void Fail(std::string_view problem) const;

private:
    class Builder;
    struct Contents;

    void Expect(Kind kind) const;

    Kind kind_ = Kind::Null;
    int line_ = 0;
    double number_ = 0;
    std::unique_ptr<Contents> contents_;  // Apart, so that a map's millions of numbers stay small.
};

struct JsonMember {
    std::string Key;
    Json Value;
};
}  // namespace Vantage::Formats
