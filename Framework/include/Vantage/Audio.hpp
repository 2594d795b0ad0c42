#pragma once

namespace Vantage {
/// Whether sound reaches an output device now. If not, sounds still load, play and end on time, silently.
/// Starts audio if nothing else has.
[[nodiscard]] bool IsAudioAvailable();
}  // namespace Vantage
