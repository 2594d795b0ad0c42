#pragma once
#include <vector>

namespace Microsoft::Xna::Framework::Media {
/// A moment of the playing song, filled in by MediaPlayer::GetVisualizationData.
class VisualizationData {
public:
    /// 256 levels from 20 Hz to 20 kHz, evenly spaced in pitch. 1 is full scale, and 0 is 60 dB or more below it.
    [[nodiscard]] const std::vector<float>& getFrequenciesProperty() const { return frequencies_; }
    /// The latest 256 samples, from -1 to 1, with the channels averaged.
    [[nodiscard]] const std::vector<float>& getSamplesProperty() const { return samples_; }

private:
    friend class MediaPlayer;
    std::vector<float> frequencies_ = std::vector<float>(256), samples_ = std::vector<float>(256);
};
}  // namespace Microsoft::Xna::Framework::Media
