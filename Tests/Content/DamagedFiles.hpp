#pragma once
#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "Content/MemoryCap.hpp"
#include "Formats/Images/Image.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"
#include "Support/Catch.hpp"
#include "Support/TestContent.hpp"
#include "Support/TestDevice.hpp"
#include "System/Files.hpp"

namespace Tests {
/// A manager under a memory cap, for files that must load or be refused. "good.png" is a whole 16 x 16 picture.
struct DamagedFiles {
    DamagedFiles() { Files.Folder.Write("good.png", Vantage::Formats::EncodePng(Blank(16, 16))); }

    static Vantage::Formats::Image Blank(int width, int height) {
        return {width, height, std::vector<Vantage::Xna::Color>(Vantage::Formats::CheckedArea(width, height))};
    }
    /// The numbers as bytes, each of this size, lowest byte first.
    static std::string Little(int size, std::initializer_list<std::uint32_t> numbers) {
        std::string bytes;
        for (const std::uint32_t number : numbers) {
            for (int at = 0; at < size; ++at) bytes += static_cast<char>(number >> 8 * at);
        }
        return bytes;
    }
    /// One number, highest byte first.
    static std::string Big(int size, std::uint32_t number) {
        const std::string bytes = Little(size, {number});
        return {bytes.rbegin(), bytes.rend()};
    }

    /// The message of the ContentLoadException, or nothing if it loads. Either way the manager must go on working.
    template <class T>
    std::string TryLoad(const std::string& name) {
        std::string message;
        try {
            static_cast<void>(Files.Content.Load<T>(name));
        } catch (const Vantage::Xna::Content::ContentLoadException& error) {
            message = error.what();
            CHECK_THAT(message, ContainsSubstring(name));
        }
        Files.Content.Unload();
        CHECK(Files.Content.Load<Vantage::Xna::Graphics::Texture2D>("good").getWidthProperty() == 16);
        return message;
    }

    /// Running into the cap does not count as a refusal: a size must be checked before memory is spent on it.
    template <class T>
    bool Loads(const std::string& name) {
        const std::string message = TryLoad<T>(name);
        CHECK_THAT(message, !ContainsSubstring("not enough memory"));
        return message.empty();
    }

    template <class T, class Contents = std::string>
    void CheckRefused(const std::string& name, const Contents& contents, const std::string& cause) {
        Files.Folder.Write(name, contents);
        CHECK_THAT(TryLoad<T>(name), ContainsSubstring(cause));
    }

    /// Cuts each file of a corpus group in turn, and loads it and a file that names it as each of the types.
    template <class... Types>
    void CutEveryFileOf(const std::string& group) {
        const std::map<std::string, std::string> files = CopyCorpus(group);
        REQUIRE(files.size() >= 10);
        for (const auto& [name, whole] : files) {
            const std::vector<std::string> users = ChainOfUsers(name, files);
            const std::size_t size = whole.size();
            for (const std::size_t length : {std::size_t{0}, std::size_t{3}, std::size_t{20}, std::size_t{100},
                                             size / 3, size / 2, size - size / 10, size - 1}) {
                INFO(name << " cut to " << length << " bytes");
                Files.Folder.Write(name, std::string_view(whole).substr(0, length));
                for (const std::string& user : users) {
                    const bool loaded = (Loads<Types>(user) + ... + 0) > 0;
                    if (length == 0 && user == name) CHECK_FALSE(loaded);
                }
            }
            Files.Folder.Write(name, whole);
        }
    }

    TestDevice Device;
    TestContent Files{&Device};
    MemoryCap Cap;

private:
    [[nodiscard]] std::map<std::string, std::string> CopyCorpus(const std::string& group) const {
        const std::filesystem::path folder = Vantage::NativePath(ExternalPath("corpus/" + group));
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (!entry.is_regular_file() || entry.path().filename() == "expected.tsv") continue;
            const std::string name = Vantage::Utf8Path(entry.path().lexically_relative(folder));
            files[name] = ReadText(Vantage::Utf8Path(entry.path()));
            Files.Folder.Write(name, files[name]);
        }
        return files;
    }

    /// The file, the first that names it, the first that names that one, and so on.
    static std::vector<std::string> ChainOfUsers(const std::string& name,
                                                 const std::map<std::string, std::string>& files) {
        std::vector<std::string> chain{name};
        while (true) {
            const std::string named = chain.back().substr(chain.back().rfind('/') + 1);
            const auto user = std::find_if(files.begin(), files.end(), [&](const auto& file) {
                return std::count(chain.begin(), chain.end(), file.first) == 0 &&
                       file.second.find(named) != std::string::npos;
            });
            if (user == files.end()) return chain;
            chain.push_back(user->first);
        }
    }
};
}  // namespace Tests
