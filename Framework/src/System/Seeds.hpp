#pragma once

namespace Vantage {
/// A seed that is not negative and that no earlier call gave. The sequence differs from run to run, unless
/// VANTAGE_FRAMES, VANTAGE_RECORD or VANTAGE_REPLAY is set. Safe on any thread.
int NextDefaultSeed();
}  // namespace Vantage
