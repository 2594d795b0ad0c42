#pragma once

/// XNA 4.0's types.
namespace Microsoft::Xna::Framework {}

/// Everything that XNA lacks.
namespace Vantage {
/// The short name by which Vantage's own headers refer to XNA's types.
namespace Xna = Microsoft::Xna::Framework;
}  // namespace Vantage
