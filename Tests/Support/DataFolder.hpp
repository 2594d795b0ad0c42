#pragma once
#include <string>

#include "Platform/Paths.hpp"
#include "Support/Environment.hpp"
#include "Support/Files.hpp"

namespace Tests {
/// Gives this program, and those that it starts, an empty user data folder until the end of the scope.
struct DataFolder {
    TemporaryFolder Folder;
    ScopedVariable OnLinux{"XDG_DATA_HOME", Folder.Path("Data")}, OnMac{"HOME", Folder.Path()};
    ScopedVariable OnWindows{"APPDATA", Folder.Path("Data")};
    /// The way from Folder to the data folder, with a final slash.
    std::string Within = Vantage::Platform::UserDataFolder().substr(Folder.Path().size() + 1) + "/";
};
}  // namespace Tests
