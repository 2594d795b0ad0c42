#include "Graphics/Scenes/Scene.hpp"

#include <filesystem>

#include "Support/Environment.hpp"
#include "Support/Files.hpp"

std::string SceneLine::Word() {
    std::string word;
    if (!(words_ >> word)) throw std::runtime_error("the line ends too soon");
    return word;
}

std::string SceneLine::Rest() {
    std::string rest;
    std::getline(words_ >> std::ws, rest);
    return rest;
}

bool SceneLine::TakeNull() {
    const auto start = words_.tellg();
    if (Word() == "-") return true;
    words_.seekg(start);
    return false;
}

Color SceneLine::TakeColor() {
    const std::string digits = Word();
    const auto channel = [&](std::size_t at) { return std::stoi(digits.substr(at, 2), nullptr, 16); };
    return {channel(0), channel(2), channel(4), channel(6)};
}

int SceneLine::MemberValue(const std::string& enumName) {
    static const std::string surface = Tests::ReadText(Tests::SourcePath("Tests/Reference/surface.txt"));
    const std::string member = " " + Word() + "=";
    return std::stoi(surface.substr(surface.find(member, surface.find("enum " + enumName + " {")) + member.size(), 12));
}

static std::map<std::string, Scene::Command>& SceneLanguage() {
    static std::map<std::string, Scene::Command> language;
    return language;
}

Scene::Commands::Commands(std::initializer_list<std::pair<const std::string, Command>> commands) {
    SceneLanguage().insert(commands);
}

Scene::Scene(TestDevice& device) : Device(device) {
    device.Reset();
    Run("states Opaque LinearWrap Default CullCounterClockwise");
}

void Scene::Run(const std::string& line) {
    SceneLine words(line);
    if (words.IsEmpty() || line[0] == '#') return;
    INFO(line);
    const auto command = SceneLanguage().find(words.Word());
    if (command == SceneLanguage().end()) throw std::runtime_error("no such command: " + line);
    command->second(*this, words);
    if (!words.IsEmpty()) throw std::runtime_error("too many words: " + line);
}

Texture2D& Scene::TakeTexture(SceneLine& line) {
    const std::string name = line.Word();
    if (!Textures.contains(name)) {
        const Pixels stored = Tests::LoadPixels(Tests::SourcePath("Tests/Reference/scenes/assets/" + name + ".png"));
        Textures[name] = Texture2D(Device, stored.Width, stored.Height);
        Textures[name].SetData(stored.Colors.data(), stored.Width * stored.Height);
    }
    return Textures[name];
}

TEST_CASE("Every reference scene matches XNA's picture", "[scenes]") {
    // A software renderer takes one texture a draw and a graphics card sixteen. Both must give the same picture.
    const Tests::ScopedVariable textures("VANTAGE_TEXTURES_PER_DRAW", GENERATE("1", "16"));
    TestDevice device;
    int scenes = 0;
    for (const auto& file : std::filesystem::directory_iterator(Tests::SourcePath("Tests/Reference/scenes"))) {
        std::filesystem::path path = file.path();
        if (path.extension() != ".scene") continue;
        INFO(path.filename().string());
        Scene scene(device);
        std::istringstream script(Tests::ReadText(path.string()));
        const auto runAll = [&] {
            for (std::string line; std::getline(script, line);) scene.Run(line);
        };
        CHECK_NOTHROW(runAll());
        const Pixels expected = Tests::LoadPixels(path.replace_extension(".png").string());
        CHECK(device.Read().CountOff(expected, scene.ChannelTolerance) <= scene.PixelTolerance);
        ++scenes;
    }
    CHECK(scenes == 71);
}
