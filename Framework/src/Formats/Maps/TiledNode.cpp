#include "Formats/Maps/TiledNode.hpp"

#include <algorithm>
#include <cmath>

#include "Formats/Maps/MapColor.hpp"

namespace Vantage::Formats {
namespace {
void ReadXmlProperty(XmlElement property, const std::string& name, MapProperties& properties, MapBuilder& builder) {
    builder.Charge(name.size());
    const std::string_view type = property.Attribute("type").value_or("");
    if (type == "class") {
        for (const XmlElement member : property.Child("properties").Children("property")) {
            ReadXmlProperty(member, Join(name, '.', member.Get<std::string>("name")), properties, builder);
        }
    } else if (type == "list") {
        int count = 0;
        for (const XmlElement item : property.Children("item"))
            ReadXmlProperty(item, Join(name, '.', count++), properties, builder);
        builder.AddProperty(properties, name, Join(count));
    } else {
        builder.AddProperty(properties, name, property.Attribute("value").value_or(property.Text()));
    }
}

void ReadJsonProperty(const Json& property, const std::string& name, MapProperties& properties, MapBuilder& builder) {
    if (property.Get<std::string>("type", "") != "list")
        return builder.AddProperty(properties, name, property["value"]);
    int count = 0;
    for (const Json& item : property["value"].Items())
        ReadJsonProperty(item, Join(name, '.', count++), properties, builder);
    builder.AddProperty(properties, name, Join(count));
}

std::vector<Xna::Vector2> ReadXmlPoints(XmlElement outline) {
    std::vector<Xna::Vector2> points;
    for (std::string_view rest = Trim(outline.Attribute("points").value_or("")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        const std::size_t comma = pair.find(',');
        const auto x = ParseNumber<float>(pair.substr(0, comma));
        const auto y = ParseNumber<float>(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y)
            outline.Fail(Join("has the point \"", pair.substr(0, 40), "\", which is not x,y"));
        points.emplace_back(*x, *y);
        rest = Trim(rest.substr(pair.size()));
    }
    return points;
}
}  // namespace

TiledDocument::TiledDocument(Bytes bytes) {
    // Before its first bracket a file has only spaces and a byte-order mark, in whatever encoding.
    const std::string_view text = AsChars(bytes);
    const std::size_t first = text.find_first_of("<{[");
    if (first == std::string_view::npos) throw FormatError("the file is empty, or is neither XML nor JSON");
    if (text[first] == '<') {
        xml_.emplace(bytes);
    } else {
        json_ = Json::Parse(bytes);
    }
}

bool TiledNode::Has(const char* name) const {
    return json_ ? static_cast<bool>((*json_)[name]) : xml_.Attribute(name).has_value();
}

float TiledNode::Number(const char* name, float fallback) const {
    const auto number = Get<double>(name, fallback);
    if (std::abs(number) > MaxMapNumber) Fail(Join("has ", name, " ", number, ", past the limit of ", MaxMapNumber));
    return static_cast<float>(number);
}

int TiledNode::Whole(const char* name, int low, int high) const {
    const int number = low > 0 ? Get<int>(name) : Get<int>(name, 0);
    if (number < low || number > high)
        Fail(Join("has ", name, " ", number, ", outside the limits of ", low, " to ", high));
    return number;
}

std::optional<Xna::Color> TiledNode::Color(const char* name) const {
    const std::string text = Text(name);
    const auto color = ParseMapColor(text);
    if (!color && !text.empty())
        Fail(Join("has ", name, " \"", text.substr(0, 40), "\", which is not #RRGGBB or #AARRGGBB"));
    return color;
}

int TiledNode::Choice(const char* name, std::initializer_list<std::string_view> words) const {
    const std::string word = Text(name);
    if (word.empty()) return 0;
    const auto* found = std::find(words.begin(), words.end(), word);
    if (found == words.end()) Fail(Join("has ", name, " \"", word.substr(0, 40), "\", which is not supported"));
    return static_cast<int>(found - words.begin());
}

TiledNode TiledNode::Child(const char* name) const {
    return json_ ? TiledNode((*json_)[name]) : TiledNode(xml_.Child(name));
}

std::vector<TiledNode> TiledNode::List(const char* xmlName, const char* jsonName) const {
    std::vector<TiledNode> nodes;
    if (json_) {
        const Json& list = (*json_)[jsonName];
        if (list.Is(Json::Kind::Object) && list.Members().empty()) return nodes;
        if (list.Is(Json::Kind::Object))
            list.Fail(Join("\"", jsonName, "\" is laid out as before Tiled 1.2; save the file with a newer Tiled"));
        for (const Json& item : list.Items()) nodes.emplace_back(item);
    } else {
        for (const XmlElement child : xml_.Children(xmlName)) nodes.emplace_back(child);
    }
    return nodes;
}

std::vector<std::pair<MapLayerKind, TiledNode>> TiledNode::Layers() const {
    std::vector<std::pair<MapLayerKind, TiledNode>> layers;
    for (const TiledNode& node : List("", "layers")) {
        const std::string kind = json_ ? node.Get<std::string>("type") : std::string(node.xml_.Name());
        if (kind == "layer" || kind == "tilelayer") {
            layers.emplace_back(MapLayerKind::Tiles, node);
        } else if (kind == "objectgroup") {
            layers.emplace_back(MapLayerKind::Objects, node);
        } else if (kind == "imagelayer") {
            layers.emplace_back(MapLayerKind::Image, node);
        } else if (kind == "group") {
            layers.emplace_back(MapLayerKind::Group, node);
        } else if (kind != "properties" && kind != "tileset" && kind != "editorsettings") {
            node.Fail(Join("is a layer of the kind \"", kind.substr(0, 40), "\", which is not supported"));
        }
    }
    return layers;
}

std::vector<TiledNode> TiledNode::AnimationFrames() const {
    return (json_ ? *this : Child("animation")).List("frame", "animation");
}

const Image* TiledNode::LoadPicture(const std::string& file, MapBuilder& builder) const {
    const TiledNode image = json_ ? *this : Child("image");
    const std::string path = image.Text(json_ ? "image" : "source");
    if (path.starts_with("data:") || image.xml_.Child("data"))
        image.Fail("embeds an image, which is not supported; save it as a file");
    if (path.empty()) return nullptr;
    return &builder.LoadPicture(ResolveReference(file, path), image.Color(json_ ? "transparentcolor" : "trans"));
}

void TiledNode::ReadProperties(MapProperties& properties, MapBuilder& builder) const {
    for (const TiledNode& property : (json_ ? *this : Child("properties")).List("property", "properties")) {
        const auto name = property.Get<std::string>("name");
        if (json_) {
            ReadJsonProperty(*property.json_, name, properties, builder);
        } else {
            ReadXmlProperty(property.xml_, name, properties, builder);
        }
    }
}

void TiledNode::ReadShape(MapObject& object) const {
    constexpr std::pair<const char*, MapShape> shapes[] = {
        {"ellipse", MapShape::Ellipse}, {"capsule", MapShape::Capsule},   {"point", MapShape::Point},
        {"polygon", MapShape::Polygon}, {"polyline", MapShape::Polyline}, {"text", MapShape::Text}};
    for (const auto& [name, shape] : shapes) {
        const TiledNode child = Child(name);
        if (!child || (json_ && child.json_->Is(Json::Kind::Bool) && !child.json_->As<bool>())) continue;
        object.Shape = shape;
        object.Points = ReadXmlPoints(child.xml_);
        if (shape == MapShape::Text) object.Text = json_ ? child.Text("text") : std::string(child.xml_.Text());
        if (json_ && (shape == MapShape::Polygon || shape == MapShape::Polyline)) {
            for (const TiledNode& point : List("", name))
                object.Points.emplace_back(point.Number("x"), point.Number("y"));
        }
    }
}

void TiledNode::Fail(std::string_view problem) const {
    if (json_) json_->Fail(Join("the object here ", problem));
    xml_.Fail(problem);
}
}  // namespace Vantage::Formats
