#pragma once

namespace Vantage {
/// A seed that is not negative and that no earlier call gave. The sequence differs from run to run, unless
/// VANTAGE_FRAMES, VANTAGE_RECORD or VANTAGE_REPLAY is set. Safe on any thread.
int NextDefaultSeed();
/// Starts the repeatable sequence afresh for a new game, apart from the seeds that statics took before it.
void RestartDefaultSeeds();
}  // namespace Vantage
