#include "Formats/Fonts/BMFont.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <utility>

#include "Formats/Xml.hpp"

namespace Vantage::Formats {
namespace {
/// One line of the text form, read as an XmlElement is.
class BMFontLine {
public:
    void Parse(std::string_view line) {
        ++number_;
        values_.clear();
        line = Trim(line);
        name_ = line.substr(0, line.find_first_of(" \t"));
        line.remove_prefix(name_.size());
        for (std::size_t equals = line.find('='); equals != line.npos; equals = line.find('=')) {
            const std::string_view words = Trim(line.substr(0, equals));
            line = Trim(line.substr(equals + 1));
            const bool quoted = line.starts_with('"');
            line.remove_prefix(quoted ? 1 : 0);
            const std::string_view value = line.substr(0, line.find_first_of(quoted ? "\"" : " \t"));
            line.remove_prefix(value.size());
            values_.emplace_back(words.substr(words.find_last_of(" \t\"") + 1), value);
        }
    }

    [[nodiscard]] std::string_view Name() const { return name_; }

    template <class T>
    [[nodiscard]] T Get(const char* name, std::optional<T> fallback = std::nullopt) const {
        for (const auto& [key, value] : values_) {
            if (key != name) continue;
            if constexpr (std::is_same_v<T, std::string>) {
                return T(value);
            } else {
                if (const std::optional<T> number = ParseNumber<T>(value)) return *number;
                Fail(Join("has ", name, "=", value.substr(0, 40), ", which is not a valid number there"));
            }
        }
        if (!fallback) Fail(Join("needs ", name, "="));
        return *fallback;
    }

    [[noreturn]] void Fail(std::string_view problem) const {
        throw FormatError("line ", number_, ": ", name_, " ", problem);
    }

private:
    std::size_t number_ = 0;
    std::string_view name_;
    std::vector<std::pair<std::string_view, std::string_view>> values_;
};

class BMFontReader {
public:
    void ReadText(std::string_view text) {
        BMFontLine line;
        const bool feeds = text.find('\n') != text.npos;
        std::int64_t missing = 0;  // Of the list being read.
        while (!text.empty()) {
            const std::size_t end = std::min(text.find(feeds ? '\n' : '\r'), text.size());
            line.Parse(text.substr(0, end));
            text.remove_prefix(std::min(end + 1, text.size()));
            ReadTag(line);
            missing -= line.Name() == "char" || line.Name() == "kerning";
            if (line.Name() == "chars" || line.Name() == "kernings") missing = line.Get<int>("count", 0);
        }
        if (missing > 0) {
            throw FormatError("the file is cut short: its last list has ", missing,
                              " lines fewer than its count=. If it is whole, correct that number");
        }
    }

    void ReadXml(Bytes file) {
        const XmlDocument document(file);
        for (const XmlElement element : document.Root("font").Children()) {
            ReadTag(element);
            for (const XmlElement item : element.Children()) ReadTag(item);
        }
    }

    void ReadBinary(Bytes file) {
        ByteReader reader(file.subspan(3));
        if (const int version = reader.Read<std::uint8_t>(); version != 3) {
            throw FormatError("version ", version, " of the binary form cannot be read; export it again, or as text");
        }
        while (reader.Remaining() > 0) {
            const int type = reader.Read<std::uint8_t>();
            ReadBlock(type, ByteReader(reader.Take(reader.Read<std::uint32_t>())));
        }
    }

    BMFont Finish() {
        if (!lineHeight_) throw FormatError("it is not a BMFont file: it has no \"common\" line with a lineHeight");
        BMFont result{std::move(font_), {}};
        result.Font.Settings.LineSpacing = *lineHeight_;
        result.Font.Check(BMFont::MaxPages);
        std::map<std::pair<std::size_t, int>, std::size_t> used;
        for (std::size_t i = 0; i < channels_.size(); ++i) {
            BitmapFont::Glyph& glyph = result.Font.Glyphs[i];
            const auto file = files_.find(glyph.Page);
            if (file == files_.end()) throw FormatError("a character is on page ", glyph.Page, ", which is not listed");
            const int channel = packed_ && std::has_single_bit(channels_[i]) ? channels_[i] & 15 : 0;
            const auto [entry, fresh] = used.try_emplace({glyph.Page, channel}, result.Pages.size());
            if (fresh) result.Pages.push_back({file->second, channel});
            glyph.Page = entry->second;
            glyph.Metrics.Height = static_cast<float>(*lineHeight_);
        }
        return result;
    }

private:
    template <class Tag>
    void ReadTag(const Tag& tag) {
        const auto whole = [&tag](const char* name) { return tag.template Get<int>(name); };
        const auto number = [&tag](const char* name) { return tag.template Get<float>(name); };
        const auto rounded = [&](const char* name) {
            return static_cast<int>(std::lround(std::clamp(number(name), -1e6f, 1e6f)));
        };
        if (tag.Name() == "char") {
            AddGlyph(whole("id"), {rounded("x"), rounded("y"), rounded("width"), rounded("height")},
                     {number("xoffset"), number("yoffset")}, number("xadvance"),
                     tag.template Get<std::size_t>("page", 0), tag.template Get<std::uint8_t>("chnl", 15));
        } else if (tag.Name() == "kerning") {
            font_.Kerning.push_back({CodeOf(whole("first")), CodeOf(whole("second")), rounded("amount")});
        } else if (tag.Name() == "page") {
            AddPage(tag.template Get<std::size_t>("id"), tag.template Get<std::string>("file"));
        } else if (tag.Name() == "common") {
            lineHeight_ = rounded("lineHeight");
            packed_ = tag.template Get<int>("packed", 0) != 0;
        }
    }

    void ReadBlock(int type, ByteReader block) {
        if (type == 2) {
            lineHeight_ = block.Read<std::array<std::uint16_t, 5>>()[0];
            packed_ = (block.Read<std::uint8_t>() & 0x81) != 0;  // Tools disagree on which end "bit 7" is.
        }
        for (std::string name; type == 3 && block.Remaining() > 0;) {
            name += block.Read<char>();
            if (name.back() == '\0') AddPage(files_.size(), std::exchange(name, {}).c_str());
        }
        while (type == 4 && block.Remaining() > 0) {
            const auto id = block.Read<std::int32_t>();
            const auto [x, y, width, height] = block.Read<std::array<std::uint16_t, 4>>();
            const auto [left, top, advance] = block.Read<std::array<std::int16_t, 3>>();
            const auto [page, channel] = block.Read<std::array<std::uint8_t, 2>>();
            AddGlyph(id, {x, y, width, height}, Xna::Vector2(left, top), advance, page, channel);
        }
        while (type == 5 && block.Remaining() > 0) {
            const auto [first, second] = block.Read<std::array<std::int32_t, 2>>();
            font_.Kerning.push_back({CodeOf(first), CodeOf(second), block.Read<std::int16_t>()});
        }
    }

    static char32_t CodeOf(int id) { return id == -1 ? PlaceholderCode : static_cast<char32_t>(id); }

    void AddPage(std::size_t id, std::string_view file) {
        if (id >= BMFont::MaxPages)
            throw FormatError("page ", id, " is past the limit of ", BMFont::MaxPages, " pages");
        files_[id] = file;
    }

    void AddGlyph(int id, Xna::Rectangle source, Xna::Vector2 offset, float advance, std::size_t page,
                  std::uint8_t channel) {
        font_.Glyphs.push_back({CodeOf(id), page, source, {0, offset, advance, 0}});
        channels_.push_back(channel);
    }

    BitmapFont font_;
    std::vector<std::uint8_t> channels_;  ///< One for each glyph.
    std::map<std::size_t, std::string> files_;
    std::optional<int> lineHeight_;
    bool packed_ = false;
};
}  // namespace

BMFont DecodeBMFont(Bytes file) {
    BMFontReader reader;
    if (AsChars(file).starts_with("BMF")) {
        reader.ReadBinary(file);
    } else if (Trim(AsText(file)).starts_with('<')) {
        reader.ReadXml(file);
    } else {
        reader.ReadText(AsText(file));
    }
    return reader.Finish();
}

void PrepareBMFontPage(Image& image, int channel) {
    bool grey = true, alphaIsFlat = true, alphaIsGrey = true;
    for (const Xna::Color pixel : image.Pixels) {
        grey &= pixel.getRProperty() == pixel.getGProperty() && pixel.getRProperty() == pixel.getBProperty();
        alphaIsFlat &= pixel.getAProperty() == image.Pixels[0].getAProperty();
        alphaIsGrey &= pixel.getAProperty() == pixel.getRProperty();
    }
    // A grey page whose alpha adds nothing holds coverage, not colour.
    if (channel == 0 && !(grey && (alphaIsFlat || alphaIsGrey))) return Premultiply(image);
    const int shift = channel == 1 ? 16 : channel == 2 ? 8 : channel == 8 ? 24 : 0;
    for (Xna::Color& pixel : image.Pixels) {
        pixel.setPackedValueProperty((pixel.getPackedValueProperty() >> shift & 0xFF) * 0x01010101);
    }
}
}  // namespace Vantage::Formats
