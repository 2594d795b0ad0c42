#pragma once
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "Formats/PlainText.hpp"

namespace pugi {
class xml_document;
struct xml_node_struct;
}  // namespace pugi

namespace Vantage::Formats {
class XmlDocument;

/// An element of an XmlDocument, which must outlive it. An absent element is false, and has no text, attributes or
/// children.
class XmlElement {
public:
    XmlElement() = default;
    explicit operator bool() const { return node_ != nullptr; }

    [[nodiscard]] std::string_view Name() const;
    /// The text inside, untrimmed, even if it is all spaces.
    [[nodiscard]] std::string_view Text() const;
    /// The first child of that name, which may be absent.
    [[nodiscard]] XmlElement Child(const char* name) const;
    /// The children of that name, or all of them, in file order.
    [[nodiscard]] std::vector<XmlElement> Children(std::string_view name = {}) const;

    [[nodiscard]] std::optional<std::string_view> Attribute(const char* name) const;

    /// An attribute as a std::string, a bool (0, 1, true, false) or a number. Throws if it is absent or not a T.
    template <class T>
    [[nodiscard]] T Get(const char* name) const {
        const auto text = Attribute(name);
        if (!text) Fail(Join("needs the attribute \"", name, "\""));
        if constexpr (std::is_same_v<T, std::string>) {
            return T(*text);
        } else if constexpr (std::is_same_v<T, bool>) {
            const std::optional<bool> word = ParseBool(*text);
            return word ? *word : Get<int>(name) != 0;
        } else {
            const auto number = ParseNumber<T>(*text);
            if (!number) Fail(Join("has ", name, "=\"", text->substr(0, 40), "\", which is not a valid number there"));
            return *number;
        }
    }
    /// The same, with a value for when it is absent.
    template <class T>
    [[nodiscard]] T Get(const char* name, T fallback) const {
        return Attribute(name) ? Get<T>(name) : fallback;
    }

    /// Throws FormatError("line 3: <name> " + problem).
    [[noreturn]] void Fail(std::string_view problem) const;

private:
    friend XmlDocument;
    XmlElement(const XmlDocument* document, pugi::xml_node_struct* node) : document_(document), node_(node) {}

    const XmlDocument* document_ = nullptr;
    pugi::xml_node_struct* node_ = nullptr;
};

/// A parsed XML file. It borrows the bytes, to count lines when something is wrong.
class XmlDocument {
public:
    /// Throws FormatError, with the line, if the file is malformed or nests deeper than MaxNesting.
    explicit XmlDocument(Bytes bytes);
    XmlDocument(const XmlDocument&) = delete;
    XmlDocument& operator=(const XmlDocument&) = delete;
    ~XmlDocument();

    /// The outermost element. Throws if a name is given and the element has another.
    [[nodiscard]] XmlElement Root(std::string_view name = {}) const;

private:
    friend XmlElement;
    [[nodiscard]] std::string Place(std::ptrdiff_t offset) const;

    std::string_view utf8_;  // Empty for other encodings, where the parser's offsets are not the file's.
    std::unique_ptr<pugi::xml_document> tree_;
};
}  // namespace Vantage::Formats
