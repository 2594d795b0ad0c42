#include "Platform/Paths.hpp"

#include <filesystem>
#include <fstream>

#include "Platform/RunSettings.hpp"
#include "Platform/Sdl.hpp"
#include "System/Files.hpp"
#include "System/IO/IOException.hpp"
#include "System/Text.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>
#elif defined(__APPLE__)
#include <crt_externs.h>
#endif

namespace Vantage::Platform {
namespace {
std::string RequiredFolder(const char* variable) {
    std::string folder = ReadVariable(variable);
    if (folder.empty()) throw System::IO::IOException(Join("There is no user data folder: set ", variable, "."));
    return folder;
}
}  // namespace

std::string ExecutableFolder() {
    const std::string folder = TakeString(SDL_GetBasePath());
    return folder.empty() ? "." : Utf8Path(NativePath(folder).parent_path());
}

std::string ExecutableName() {
    std::error_code unavailable;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unavailable);
    if (unavailable) {
        const std::vector<std::string> words = CommandLine();
        program = NativePath(words.empty() ? "Game" : words.front());
    }
    std::string name = Utf8Path(program.filename());
    // Linux adds the first when the file is replaced while it runs, as by an update.
    for (const std::string_view ending : {" (deleted)", ".exe"})
        if (name.ends_with(ending)) name.resize(name.size() - ending.size());
    return name;
}

std::string UserDataFolder() {
#ifdef _WIN32
    return RequiredFolder("APPDATA");
#elif defined(__APPLE__)
    return RequiredFolder("HOME") + "/Library/Application Support";
#else
    // The XDG specification says to ignore a relative path.
    const std::string chosen = ReadVariable("XDG_DATA_HOME");
    return chosen.starts_with('/') ? chosen : RequiredFolder("HOME") + "/.local/share";
#endif
}

std::vector<std::string> CommandLine() {
    std::vector<std::string> words;
#ifdef _WIN32
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 0; i < count; ++i) words.push_back(ToUtf8(wide[i]));
    LocalFree(wide);
#elif defined(__APPLE__)
    words.assign(*_NSGetArgv(), *_NSGetArgv() + *_NSGetArgc());
#else
    std::ifstream file("/proc/self/cmdline", std::ios::binary);
    for (std::string word; std::getline(file, word, '\0');) words.push_back(word);
#endif
    return words;
}
}  // namespace Vantage::Platform
