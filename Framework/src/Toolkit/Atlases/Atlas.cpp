#include "Vantage/Atlas.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"
#include "Toolkit/NameList.hpp"

namespace Vantage {
using Xna::Graphics::SpriteEffects;

struct Atlas::Shared {
    Xna::Graphics::Texture2D Texture;
    AtlasData Data;
    std::unordered_map<std::string_view, const AtlasFrame*> FramesByName;
    std::vector<AtlasAnimation> Added;
    std::vector<AtlasData> Retired;  // What each reload replaced, since a game may still refer to it.
};

namespace {
AtlasData CutSheet(Xna::Point sheet, const AtlasGrid& grid) {
    const Xna::Point size = grid.FrameSize;
    const auto count = [&](std::int64_t whole, std::int64_t frame) {
        return frame < 1 || grid.Spacing < 0 ? 0 : (whole - grid.Margin + grid.Spacing) / (frame + grid.Spacing);
    };
    const std::int64_t columns = count(sheet.X, size.X);
    const std::int64_t rows = count(sheet.Y, size.Y);
    constexpr int MostFrames = 1 << 20;
    if (columns < 1 || rows < 1 || grid.Margin < 0 || grid.Milliseconds < 1 || columns * rows > MostFrames) {
        throw std::invalid_argument(Join("Atlas: cannot cut a ", sheet.X, "x", sheet.Y, " sheet into ", size.X, "x",
                                         size.Y, " frames of ", grid.Milliseconds, " ms, with margin ", grid.Margin,
                                         " and spacing ", grid.Spacing, ". From 1 to ", MostFrames,
                                         " frames must fit, each of 1 ms or more."));
    }
    AtlasData data;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            AtlasFrame& frame = data.Frames.emplace_back();
            frame.Source = {grid.Margin + column * size.X + column * grid.Spacing,
                            grid.Margin + row * size.Y + row * grid.Spacing, size.X, size.Y};
            frame.Size = size;
            frame.Milliseconds = grid.Milliseconds;
        }
    }
    return data;
}

void PutAnimation(std::vector<AtlasAnimation>& animations, const AtlasAnimation& animation) {
    const auto old = std::find_if(animations.begin(), animations.end(),
                                  [&](const AtlasAnimation& other) { return other.Name == animation.Name; });
    (old == animations.end() ? animations.emplace_back() : *old) = animation;
}
}  // namespace

Atlas::Atlas(const Xna::Graphics::Texture2D& texture, const AtlasGrid& grid)
    : Atlas(texture, CutSheet({texture.getWidthProperty(), texture.getHeightProperty()}, grid)) {}

Atlas::Atlas(Xna::Graphics::Texture2D texture, AtlasData data) : state_(std::make_shared<Shared>()) {
    state_->Texture = std::move(texture);
    state_->Data = std::move(data);
    for (const AtlasFrame& frame : state_->Data.Frames) state_->FramesByName.emplace(frame.Name, &frame);
    for (const AtlasFrame& frame : state_->Data.Frames) {
        state_->FramesByName.emplace(std::string_view(frame.Name).substr(0, frame.Name.rfind('.')), &frame);
    }
}

Atlas::Shared& Atlas::State() const {
    if (!state_)
        throw System::InvalidOperationException("Atlas: this handle is empty. Assign it a loaded atlas first.");
    return *state_;
}

void Atlas::Replace(const Atlas& fresh) const {
    for (const AtlasAnimation& animation : State().Added) fresh.AddAnimation(animation);
    fresh.State().Retired = std::move(State().Retired);
    fresh.State().Retired.push_back(std::move(State().Data));
    State() = std::move(fresh.State());
}

const Xna::Graphics::Texture2D& Atlas::getTexture() const { return State().Texture; }

const AtlasData& Atlas::getData() const { return State().Data; }

const AtlasFrame& Atlas::GetFrame(int index) const {
    const std::vector<AtlasFrame>& frames = getData().Frames;
    if (index < 0 || index >= std::ssize(frames)) {
        throw std::out_of_range(Join("Atlas: there is no frame ", index, ". It has 0 to ", frames.size() - 1, "."));
    }
    return frames[static_cast<std::size_t>(index)];
}

const AtlasFrame& Atlas::GetFrame(std::string_view name) const {
    const auto found = State().FramesByName.find(name);
    if (found != State().FramesByName.end()) return *found->second;
    throw std::out_of_range(Join("Atlas: there is no frame \"", name, "\". ", Detail::NameList(getData().Frames)));
}

const AtlasAnimation& Atlas::GetAnimation(std::string_view name) const {
    for (const AtlasAnimation& animation : getData().Animations) {
        if (animation.Name == name) return animation;
    }
    throw std::out_of_range(
        Join("Atlas: there is no animation \"", name, "\". ", Detail::NameList(getData().Animations)));
}

const AtlasSlice* Atlas::FindSlice(std::string_view name, int frame) const {
    const AtlasSlice* latest = nullptr;
    for (const AtlasSlice& key : getData().Slices) {
        if (key.Name == name && key.Frame <= frame && (!latest || key.Frame > latest->Frame)) latest = &key;
    }
    return latest;
}

void Atlas::AddAnimation(AtlasAnimation animation) const {
    if (animation.Name.empty() || animation.Frames.empty() || animation.Repeat < 0) {
        throw std::invalid_argument(Join("Atlas::AddAnimation(\"", animation.Name,
                                         "\"): give it a name, at least one frame and a Repeat of 0 or more."));
    }
    for (const int frame : animation.Frames) static_cast<void>(GetFrame(frame));
    PutAnimation(State().Data.Animations, animation);
    PutAnimation(State().Added, animation);
}

void Atlas::Draw(Xna::Graphics::SpriteBatch& batch, const AtlasFrame& frame, Xna::Vector2 position,
                 Xna::Color color) const {
    Draw(batch, frame, position, color, 0, frame.Pivot, Xna::Vector2::One);
}

void Atlas::Draw(Xna::Graphics::SpriteBatch& batch, const AtlasFrame& frame, Xna::Vector2 position, Xna::Color color,
                 float rotation, Xna::Vector2 origin, Xna::Vector2 scale, SpriteEffects effects,
                 float layerDepth) const {
    const bool flipX = Detail::HasFlag(effects, SpriteEffects::FlipHorizontally);
    const bool flipY = Detail::HasFlag(effects, SpriteEffects::FlipVertically);
    const auto width = static_cast<float>(frame.Rotated ? frame.Source.Height : frame.Source.Width);
    const auto height = static_cast<float>(frame.Rotated ? frame.Source.Width : frame.Source.Height);
    // A flip mirrors the full picture, so what was trimmed from one side is now missing from the other.
    origin.X -= flipX ? static_cast<float>(frame.Size.X - frame.Trim.X) - width : static_cast<float>(frame.Trim.X);
    origin.Y -= flipY ? static_cast<float>(frame.Size.Y - frame.Trim.Y) - height : static_cast<float>(frame.Trim.Y);
    if (frame.Rotated) {
        origin = {height - origin.Y, origin.X};
        scale = {scale.Y, scale.X};
        rotation -= Xna::MathHelper::PiOver2;
        effects = (flipX ? SpriteEffects::FlipVertically : SpriteEffects::None) |
                  (flipY ? SpriteEffects::FlipHorizontally : SpriteEffects::None);
    }
    batch.Draw(getTexture(), position, frame.Source, color, rotation, origin, scale, effects, layerDepth);
}
}  // namespace Vantage
