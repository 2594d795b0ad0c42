#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "Vantage/Atlas.hpp"

namespace Vantage {
/// Keeps one character's place in an atlas's animations. A small value: copy it for each character.
class AnimationPlayer {
public:
    /// A player with no atlas, which throws System::InvalidOperationException if it is used.
    AnimationPlayer() = default;
    /// Until Play is called, loops through all the atlas's frames.
    explicit AnimationPlayer(Atlas atlas);

    /// Starts an animation, unless it is already the current one, so it can be called on every update.
    /// `repeat` overrides the animation's own: 1 plays it once and 0 loops. Throws std::out_of_range for an unknown
    /// name and std::invalid_argument for a negative repeat.
    void Play(std::string_view name, std::optional<int> repeat = std::nullopt);
    /// Goes back to the start of the current animation.
    void Restart();
    /// Moves on in time; scale the seconds to change the speed. Throws std::invalid_argument unless they are finite
    /// and not negative.
    void Update(float seconds);

    /// The name last given to Play.
    [[nodiscard]] const std::string& getAnimation() const { return name_; }
    /// Whether an animation that does not loop has shown its last frame in full. It stays on that frame.
    [[nodiscard]] bool getIsFinished() const { return Locate().Finished; }
    /// The index in the atlas of the frame to draw.
    [[nodiscard]] int getFrameIndex() const { return Locate().Frame; }
    /// The frame to pass to Atlas::Draw.
    [[nodiscard]] const AtlasFrame& getFrame() const { return atlas_.GetFrame(getFrameIndex()); }

private:
    struct Place {
        int Frame;
        bool Finished;
    };
    [[nodiscard]] Place Locate() const;

    Atlas atlas_;
    std::string name_;
    std::optional<int> repeat_;
    std::int64_t ticks_ = 0;  // Time alone is kept, so that the player stays right when its atlas is reloaded.
};
}  // namespace Vantage
