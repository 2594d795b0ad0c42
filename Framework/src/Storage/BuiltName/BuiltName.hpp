#pragma once

namespace Vantage::Detail {
/// The name that the game was built with, or null. It outlasts any renaming of the executable.
extern const char* const builtName;
}  // namespace Vantage::Detail
