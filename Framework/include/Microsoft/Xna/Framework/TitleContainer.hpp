#pragma once
#include <memory>
#include <string>

#include "System/IO/Stream.hpp"

namespace Microsoft::Xna::Framework {
/// Opens the files that ship with the game.
class TitleContainer {
public:
    TitleContainer() = delete;

    /// Opens a file for reading by a path such as "Content/Levels/1.txt", in any letter case and with either slash. It
    /// is looked for beside the executable, then in the working directory. Throws ArgumentNullException for an empty
    /// name, and FileNotFoundException.
    static std::unique_ptr<System::IO::Stream> OpenStream(const std::string& name);
};
}  // namespace Microsoft::Xna::Framework
