#include "Storage/SaveNames.hpp"

#include <algorithm>
#include <stdexcept>

#include "System/Files.hpp"
#include "System/Text.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Detail {
namespace fs = std::filesystem;

namespace {
char32_t NextLowered(std::string_view text, std::size_t& at) { return LowerAscii(NextCodePoint(text, at)); }

bool IsWindowsDevice(std::string_view part) {
    part = part.substr(0, part.find('.'));  // "NUL.txt" and "NUL .txt" are the device too.
    part = part.substr(0, part.find_last_not_of(' ') + 1);
    for (const char* device : {"con", "prn", "aux", "nul", "conin$", "conout$"}) {
        if (MatchesPattern(part, device)) return true;
    }
    constexpr std::string_view Numbers = "0123456789\xC2\xB9\xC2\xB2\xC2\xB3";  // Superscripts count.
    return (MatchesPattern(part, "com?") || MatchesPattern(part, "lpt?")) &&
           Numbers.find(part.substr(3)) != std::string_view::npos;
}

const char* FaultOf(std::string_view part) {
    if (part == "..") return "\"..\" could lead out of the container";
    if (part.size() > 255) return "a part of it is longer than 255 bytes";
    for (std::size_t at = 0; at < part.size();) {
        const char32_t c = NextCodePoint(part, at);
        if (c == ReplacementCharacter) return "it is not valid UTF-8";
        if (c < ' ' || std::u32string_view(U"<>:\"|?*").find(c) != std::u32string_view::npos) {
            return "it may not hold a control character or any of <>:\"|?*";
        }
    }
    if (part.ends_with('.') || part.ends_with(' ')) return "it may not end in a dot or a space";
    return IsWindowsDevice(part) ? "Windows keeps that name for a device" : nullptr;
}

fs::path InAnyCase(const fs::path& folder, std::string_view part) {
    fs::path exact = folder / NativePath(part);
    std::error_code error;
    if (fs::exists(fs::symlink_status(exact, error))) return exact;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (MatchesPattern(Utf8Path(entry->path().filename()), part)) return entry->path();
    }
    return exact;
}
}  // namespace

void RefuseSaveName(std::string_view call, std::string_view name, std::string_view cause) {
    const std::string_view shown = name.substr(0, std::min<std::size_t>(name.find('\0'), 300));
    throw std::invalid_argument(Join(call, "(\"", shown, "\"): ", cause, ". Use a plain name, such as \"slot1.sav\"."));
}

fs::path FindSave(std::string_view call, const fs::path& folder, std::string_view name) {
    if (name.size() > 1024) RefuseSaveName(call, name, "it is longer than 1,024 bytes");
    if (name.find_first_of("/\\") == 0) RefuseSaveName(call, name, "it must be relative to the container");
    fs::path path = folder;
    for (std::size_t at = 0; at < name.size();) {
        const std::string_view part = name.substr(at, name.find_first_of("/\\", at) - at);
        at += part.size() + 1;
        if (part.empty() || part == ".") continue;
        if (const char* fault = FaultOf(part)) RefuseSaveName(call, name, fault);
        path = InAnyCase(path, part);
        std::error_code absent;
        const fs::file_status status = fs::symlink_status(path, absent);
        if (fs::exists(status) && !fs::is_regular_file(status) && !fs::is_directory(status)) {
            RefuseSaveName(call, name, "it goes through a link or a special file");
        }
    }
    if (path == folder) RefuseSaveName(call, name, "it names nothing");
    return path;
}

bool MatchesPattern(std::string_view name, std::string_view pattern) {
    // After a mismatch only the latest star need take more, so the work is at most the product of the lengths.
    std::size_t n = 0, p = 0, afterStar = 0, starTook = 0;
    while (n < name.size()) {
        const char32_t wanted = p < pattern.size() ? NextLowered(pattern, p) : 0;
        if (wanted == '*') {
            afterStar = p;
            starTook = n;
        } else if (NextLowered(name, n) != wanted && wanted != '?') {
            if (afterStar == 0) return false;
            NextCodePoint(name, starTook);
            n = starTook;
            p = afterStar;
        }
    }
    return pattern.find_first_not_of('*', p) == std::string_view::npos;
}
}  // namespace Vantage::Detail
