#pragma once
#include <string>
#include <vector>

// All in UTF-8. Folders have no separator at the end, unless they are the root.
namespace Vantage::Platform {
/// The folder that holds the running program, whatever the working directory is.
std::string ExecutableFolder();
/// The running program's file name, without ".exe".
std::string ExecutableName();
/// Where this user's programs keep their data: $XDG_DATA_HOME or ~/.local/share, ~/Library/Application Support, or
/// %APPDATA%. It is not created. Throws System::IO::IOException if the environment does not say where it is.
std::string UserDataFolder();
/// The command line, starting with the program.
std::vector<std::string> CommandLine();
}  // namespace Vantage::Platform
