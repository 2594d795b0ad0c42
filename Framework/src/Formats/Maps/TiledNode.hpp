#pragma once
#include <initializer_list>
#include <optional>

#include "Formats/Json.hpp"
#include "Formats/Maps/MapBuilder.hpp"
#include "Formats/Xml.hpp"

namespace Vantage::Formats {
/// A part of a Tiled file: an XML element or a JSON object, which mostly use the same names. Where they differ, a
/// function here hides it, so that what the parts mean is written once.
class TiledNode {
public:
    explicit TiledNode(XmlElement xml) : xml_(xml) {}
    explicit TiledNode(const Json& json) : json_(&json) {}

    /// False for an absent child.
    explicit operator bool() const { return json_ ? static_cast<bool>(*json_) : static_cast<bool>(xml_); }
    /// Null in an XML file.
    [[nodiscard]] const Json* AsJson() const { return json_; }
    [[nodiscard]] XmlElement AsXml() const { return xml_; }

    [[nodiscard]] bool Has(const char* name) const;
    /// An attribute or member, with an optional fallback.
    template <class T, class... Fallback>
    [[nodiscard]] T Get(const char* name, const Fallback&... fallback) const {
        return json_ ? json_->Get<T>(name, fallback...) : xml_.Get<T>(name, fallback...);
    }
    [[nodiscard]] std::string Text(const char* name, const std::string& fallback = {}) const {
        return Get<std::string>(name, fallback);
    }
    /// A number within MaxMapNumber of zero.
    [[nodiscard]] float Number(const char* name, float fallback = 0) const;
    /// A whole number from `low` to `high`. If it is absent, it is 0.
    [[nodiscard]] int Whole(const char* name, int low, int high) const;
    [[nodiscard]] std::optional<Xna::Color> Color(const char* name) const;
    /// Which of the words an attribute is; 0 if it is absent. Any other word is refused as not supported.
    [[nodiscard]] int Choice(const char* name, std::initializer_list<std::string_view> words) const;
    /// An object's or tile's class, under either name that Tiled has given it.
    [[nodiscard]] std::string Class(const std::string& fallback = {}) const {
        return Text("class", Text("type", fallback));
    }

    [[nodiscard]] TiledNode Child(const char* name) const;
    /// Child elements of one name, or the items of a JSON array.
    [[nodiscard]] std::vector<TiledNode> List(const char* xmlName, const char* jsonName) const;
    /// The layers of every kind, in order, each with what it holds.
    [[nodiscard]] std::vector<std::pair<MapLayerKind, TiledNode>> Layers() const;
    [[nodiscard]] std::vector<TiledNode> AnimationFrames() const;

    /// The image of a tileset, tile or layer in the named file; null if it has none.
    [[nodiscard]] const Image* LoadPicture(const std::string& file, MapBuilder& builder) const;
    /// Adds its custom properties, replacing any of the same name.
    void ReadProperties(MapProperties& properties, MapBuilder& builder) const;
    /// Sets an object's shape, points and text, if it names a shape.
    void ReadShape(MapObject& object) const;

    [[noreturn]] void Fail(std::string_view problem) const;

private:
    XmlElement xml_;
    const Json* json_ = nullptr;
};

/// A file of either kind, told apart by its contents. The bytes must outlive it.
class TiledDocument {
public:
    explicit TiledDocument(Bytes bytes);
    [[nodiscard]] TiledNode Root() const { return xml_ ? TiledNode(xml_->Root()) : TiledNode(json_); }

private:
    std::optional<XmlDocument> xml_;
    Json json_;
};
}  // namespace Vantage::Formats
