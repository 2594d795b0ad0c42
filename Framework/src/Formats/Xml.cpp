#include "Formats/Xml.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace Vantage::Formats {
namespace {
struct XmlDepthCheck final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override { return node.type() != pugi::node_element || depth() < MaxNesting; }
};
}  // namespace

std::string_view XmlElement::Name() const { return pugi::xml_node(node_).name(); }

std::string_view XmlElement::Text() const { return pugi::xml_node(node_).child_value(); }

XmlElement XmlElement::Child(const char* name) const {
    return {document_, pugi::xml_node(node_).child(name).internal_object()};
}

std::vector<XmlElement> XmlElement::Children(std::string_view name) const {
    std::vector<XmlElement> children;
    for (const pugi::xml_node child : pugi::xml_node(node_)) {
        if (child.type() == pugi::node_element && (name.empty() || name == child.name())) {
            children.push_back({document_, child.internal_object()});
        }
    }
    return children;
}

std::optional<std::string_view> XmlElement::Attribute(const char* name) const {
    const pugi::xml_attribute attribute = pugi::xml_node(node_).attribute(name);
    if (!attribute) return std::nullopt;
    return attribute.value();
}

void XmlElement::Fail(std::string_view problem) const {
    if (!node_) throw FormatError("an element that ", problem, " is missing");
    throw FormatError(document_->Place(pugi::xml_node(node_).offset_debug()), "<", Name(), "> ", problem);
}

XmlDocument::XmlDocument(Bytes bytes) : tree_(std::make_unique<pugi::xml_document>()) {
    const pugi::xml_parse_result result =
        tree_->load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (result.encoding == pugi::encoding_utf8) utf8_ = AsChars(bytes);
    if (!result) throw FormatError(Place(result.offset), "the XML is malformed (", result.description(), ")");

    XmlDepthCheck check;
    if (!tree_->traverse(check)) throw FormatError("elements nest deeper than the limit of ", MaxNesting);
}

XmlDocument::~XmlDocument() = default;

XmlElement XmlDocument::Root(std::string_view name) const {
    const XmlElement root(this, tree_->document_element().internal_object());
    if (!name.empty() && root.Name() != name) root.Fail(Join("stands where <", name, "> was expected"));
    return root;
}

std::string XmlDocument::Place(std::ptrdiff_t offset) const {
    if (utf8_.empty() || offset < 0) return {};
    const std::string_view before = utf8_.substr(0, static_cast<std::size_t>(offset));
    return Join("line ", std::count(before.begin(), before.end(), '\n') + 1, ": ");
}
}  // namespace Vantage::Formats
