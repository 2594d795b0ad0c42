#include "Formats/Atlases/AtlasDecoder.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "Formats/Images/Image.hpp"
#include "Formats/Json.hpp"

namespace Vantage::Formats {
namespace {
Xna::Point AtlasPoint(const Json& node, const char* x, const char* y) {
    const Xna::Point point(node.Get<int>(x), node.Get<int>(y));
    if (std::min(point.X, point.Y) < -MaxImageSide || std::max(point.X, point.Y) > MaxImageSide) {
        node.Fail(Join("(", point.X, ", ", point.Y, ") is past the limit of ", MaxImageSide, " pixels"));
    }
    return point;
}

Xna::Rectangle AtlasRectangle(const Json& node) {
    const Xna::Point corner = AtlasPoint(node, "x", "y");
    const Xna::Point size = AtlasPoint(node, "w", "h");
    if (size.X < 0 || size.Y < 0) node.Fail("a rectangle has a negative size");
    return {corner.X, corner.Y, size.X, size.Y};
}

AtlasFrame ReadAtlasFrame(std::string name, const Json& node) {
    if (node["triangles"]) node.Fail("frames packed as polygons are not supported; export with another trim mode");
    AtlasFrame frame;
    frame.Name = std::move(name);
    frame.Source = AtlasRectangle(node.At("frame"));
    frame.Size = node["sourceSize"] ? AtlasPoint(node["sourceSize"], "w", "h")
                                    : Xna::Point(frame.Source.Width, frame.Source.Height);
    frame.Rotated = node.Get<bool>("rotated", false);
    if (frame.Rotated) std::swap(frame.Source.Width, frame.Source.Height);
    if (node["spriteSourceSize"]) frame.Trim = AtlasPoint(node["spriteSourceSize"], "x", "y");
    if (const Json& pivot = node["pivot"] ? node["pivot"] : node["anchor"]) {
        frame.Pivot = {pivot.Get<float>("x") * static_cast<float>(frame.Size.X),
                       pivot.Get<float>("y") * static_cast<float>(frame.Size.Y)};
    }
    frame.Milliseconds = node.Get<int>("duration", frame.Milliseconds);
    if (frame.Milliseconds < 1) node["duration"].Fail("a frame must last at least 1 ms");
    return frame;
}

AtlasAnimation ReadAtlasTag(const Json& node, int frameCount) {
    AtlasAnimation animation;
    animation.Name = node.Get<std::string>("name");
    const int from = node.Get<int>("from");
    const int to = node.Get<int>("to");
    if (from < 0 || to < from || to >= frameCount) {
        node.Fail(Join("the tag \"", animation.Name, "\" covers frames ", from, " to ", to, ", but the file has ",
                       frameCount, "; export all frames, empty ones included"));
    }
    animation.Frames.resize(static_cast<std::size_t>(to - from) + 1);
    std::iota(animation.Frames.begin(), animation.Frames.end(), from);

    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const auto direction = node.Get<std::string>("direction", "forward");
    const auto index = std::find(directions.begin(), directions.end(), direction) - directions.begin();
    if (index == std::ssize(directions))
        node["direction"].Fail(Join("the direction \"", direction, "\" is not supported"));
    animation.Direction = static_cast<AnimationDirection>(index);

    const Json& repeat = node["repeat"];
    animation.Repeat =
        repeat.Is(Json::Kind::String) ? ParseNumber<int>(repeat.Text()).value_or(-1) : node.Get<int>("repeat", 0);
    if (animation.Repeat < 0) repeat.Fail("\"repeat\" is not a count");
    return animation;
}

void ReadAtlasAnimations(const Json& root, AtlasData& data) {
    std::size_t total = 0;
    for (const Json& tag : root["meta"]["frameTags"].Items()) {
        total += data.Animations.emplace_back(ReadAtlasTag(tag, static_cast<int>(data.Frames.size()))).Frames.size();
        if (total > MaxAnimationFrames)
            tag.Fail(Join("the tags cover more than the limit of ", MaxAnimationFrames, " frames"));
    }

    // TexturePacker lists the names of each animation's frames.
    if (!root["animations"]) return;
    std::map<std::string_view, int> indices;
    int next = 0;
    for (const AtlasFrame& frame : data.Frames) indices.emplace(frame.Name, next++);
    for (const JsonMember& member : root["animations"].Members()) {
        AtlasAnimation& animation = data.Animations.emplace_back();
        animation.Name = member.Key;
        for (const Json& name : member.Value.Items()) {
            const auto found = indices.find(name.Text());
            if (found == indices.end()) name.Fail(Join("there is no frame \"", name.Text(), "\""));
            animation.Frames.push_back(found->second);
        }
        if (animation.Frames.empty()) member.Value.Fail(Join("the animation \"", member.Key, "\" has no frames"));
    }
}

void ReadAtlasSlices(const Json& slices, AtlasData& data) {
    constexpr std::size_t LongestName = 1024;  // Each key gets a copy.
    for (const Json& node : slices.Items()) {
        const std::string& name = node.At("name").Text();
        if (name.size() > LongestName)
            node.Fail(Join("a slice's name is longer than the limit of ", LongestName, " bytes"));
        for (const Json& key : node["keys"].Items()) {
            AtlasSlice& slice = data.Slices.emplace_back();
            slice.Name = name;
            slice.Frame = key.Get<int>("frame");
            slice.Bounds = AtlasRectangle(key.At("bounds"));
            if (key["center"]) slice.Center = AtlasRectangle(key["center"]);
            if (key["pivot"]) slice.Pivot = AtlasPoint(key["pivot"], "x", "y");
        }
    }
}
}  // namespace

DecodedAtlas DecodeAtlas(Bytes bytes) {
    const Json root = Json::Parse(bytes);
    if (root["textures"])
        throw FormatError("an atlas of several textures is not supported; export as JSON (Hash) or JSON (Array)");
    DecodedAtlas atlas;
    const Json& frames = root.At("frames");
    if (frames.Is(Json::Kind::Array)) {
        for (const Json& frame : frames.Items())
            atlas.Data.Frames.push_back(ReadAtlasFrame(frame.Get<std::string>("filename", ""), frame));
    } else {
        for (const JsonMember& frame : frames.Members())
            atlas.Data.Frames.push_back(ReadAtlasFrame(frame.Key, frame.Value));
    }
    if (atlas.Data.Frames.empty()) frames.Fail("the atlas has no frames");
    ReadAtlasAnimations(root, atlas.Data);
    ReadAtlasSlices(root["meta"]["slices"], atlas.Data);
    atlas.Image = root["meta"].Get<std::string>("image", "");
    return atlas;
}

void CheckAtlasFits(const AtlasData& data, Xna::Point sheet) {
    for (const AtlasFrame& frame : data.Frames) {
        if (Xna::Rectangle(0, 0, sheet.X, sheet.Y).Contains(frame.Source)) continue;
        throw FormatError("the frame \"", frame.Name, "\" at ", frame.Source.ToString(), " is not within the ", sheet.X,
                          "x", sheet.Y, " image; export the two again");
    }
}
}  // namespace Vantage::Formats
