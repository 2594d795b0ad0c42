#pragma once
#include <memory>
#include <stdexcept>
#include <string>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"

/// A game's own asset type: a shared handle to some text.
struct Note {
    std::shared_ptr<std::string> Text;
};

/// A file holds the text itself, "include:path" for another file's text, or "load:path" for another asset's.
template <>
struct Vantage::AssetLoader<Note> {
    struct Options {
        std::string Prefix;
        bool operator==(const Options&) const = default;
    };
    static constexpr std::string_view Name = "Note";
    static constexpr std::string_view Extensions[] = {".note", ".txt"};

    static AssetFinisher<Note> Read(AssetFile& file, const Options& options) {
        const std::string text(file.getText());
        if (text.starts_with("broken")) throw std::runtime_error("the note is broken");
        if (text.starts_with("include:")) {
            AssetFile other = file.Open(text.substr(8), Extensions);
            return Read(other, options);
        }
        if (text.starts_with("load:")) {
            return [name = file.Resolve(text.substr(5))](Xna::Content::ContentManager& content) {
                return Note{std::make_shared<std::string>(*content.Load<Note>(name).Text)};
            };
        }
        return [text = options.Prefix + text](auto& /*content*/) { return Note{std::make_shared<std::string>(text)}; };
    }

    static void Replace(Note& live, Note fresh) { *live.Text = *fresh.Text; }
};
