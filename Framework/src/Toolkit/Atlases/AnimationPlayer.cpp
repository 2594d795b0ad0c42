#include "Vantage/AnimationPlayer.hpp"

#include <utility>

#include "Toolkit/AnimationTime.hpp"

namespace Vantage {
namespace {
// The frames of an animation, or of a whole atlas, in the order shown.
class FrameSequence {
public:
    FrameSequence(const AtlasData& data, const AtlasAnimation* animation)
        : animation_(animation), count_(animation ? std::ssize(animation->Frames) : std::ssize(data.Frames)) {
        using enum AnimationDirection;
        const AnimationDirection direction = animation ? animation->Direction : Forward;
        backwards_ = direction == Reverse || direction == PingPongReverse;
        turns_ = count_ > 1 && (direction == PingPong || direction == PingPongReverse);
    }
    /// Steps until the sequence repeats.
    [[nodiscard]] std::int64_t Cycle() const { return turns_ ? 2 * count_ - 2 : count_; }
    /// Steps in so many passes.
    [[nodiscard]] std::int64_t Steps(int passes) const { return turns_ ? passes * (count_ - 1) + 1 : passes * count_; }
    [[nodiscard]] int FrameAt(std::int64_t step) const {
        std::int64_t place = step % Cycle();
        if (place >= count_) place = Cycle() - place;
        if (backwards_) place = count_ - 1 - place;
        return animation_ ? animation_->Frames[static_cast<std::size_t>(place)] : static_cast<int>(place);
    }

private:
    const AtlasAnimation* animation_;
    std::int64_t count_;
    bool backwards_;
    bool turns_;
};
}  // namespace

AnimationPlayer::AnimationPlayer(Atlas atlas) : atlas_(std::move(atlas)) {}

void AnimationPlayer::Play(std::string_view name, std::optional<int> repeat) {
    if (repeat.value_or(0) < 0) {
        throw std::invalid_argument(
            Join("AnimationPlayer::Play: repeat is ", *repeat, ". Pass 0 to loop, or a count."));
    }
    if (name.empty() || name != name_) {
        name_ = atlas_.GetAnimation(name).Name;
        Restart();
    }
    repeat_ = repeat;
}

void AnimationPlayer::Restart() { ticks_ = 0; }

void AnimationPlayer::Update(float seconds) {
    ticks_ = Detail::AdvanceTicks(ticks_, seconds, "AnimationPlayer::Update");
}

AnimationPlayer::Place AnimationPlayer::Locate() const {
    const AtlasData& data = atlas_.getData();
    const auto named = std::find_if(data.Animations.begin(), data.Animations.end(),
                                    [&](const AtlasAnimation& other) { return other.Name == name_; });
    // A reload may have removed the animation, and a running game should outlast that.
    const AtlasAnimation* animation = named == data.Animations.end() || name_.empty() ? nullptr : &*named;
    const FrameSequence sequence(data, animation);
    const auto lengthOf = [&](std::int64_t step) {
        return data.Frames[static_cast<std::size_t>(sequence.FrameAt(step))].Milliseconds;
    };

    std::int64_t cycle = 0;
    for (std::int64_t step = 0; step < sequence.Cycle(); ++step) cycle += lengthOf(step);
    const std::int64_t now = Detail::WholeMilliseconds(ticks_);
    std::int64_t step = now / cycle * sequence.Cycle();
    for (std::int64_t left = now % cycle; left >= lengthOf(step); ++step) left -= lengthOf(step);

    const int passes = repeat_.value_or(animation ? animation->Repeat : 0);
    const bool finished = passes > 0 && step >= sequence.Steps(passes);
    return {sequence.FrameAt(finished ? sequence.Steps(passes) - 1 : step), finished};
}
}  // namespace Vantage
