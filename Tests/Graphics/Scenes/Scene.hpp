#pragma once
#include <functional>
#include <map>
#include <optional>
#include <sstream>
#include <string>

#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"

/// The words of one line of a scene script, taken from the left.
class SceneLine {
public:
    explicit SceneLine(const std::string& text) : words_(text) {}

    [[nodiscard]] bool IsEmpty() { return (words_ >> std::ws).eof(); }
    std::string Word();
    /// All that is left.
    std::string Rest();
    /// Takes a "-", if that is next.
    bool TakeNull();
    int Int() { return std::stoi(Word()); }
    float Float() { return std::stof(Word()); }
    Vector2 TakeVector2() { return {Float(), Float()}; }
    Vector3 TakeVector3() { return {Float(), Float(), Float()}; }
    Rectangle TakeRectangle() { return {Int(), Int(), Int(), Int()}; }
    Color TakeColor();
    /// The value of a member of one of XNA's enums, as Tests/Reference/surface.txt has it.
    template <class Enum>
    Enum Member(const std::string& enumName) {
        return static_cast<Enum>(MemberValue(enumName));
    }

private:
    int MemberValue(const std::string& enumName);

    std::istringstream words_;
};

/// Runs a script from Tests/Reference/scenes, whose README describes the language.
struct Scene {
    using Command = std::function<void(Scene&, SceneLine&)>;

    /// A file adds its commands to the language by defining a static one of these.
    struct Commands {
        Commands(std::initializer_list<std::pair<const std::string, Command>> commands);
    };

    explicit Scene(TestDevice& device);
    void Run(const std::string& line);
    /// A solid, a target or a file in assets/.
    Texture2D& TakeTexture(SceneLine& line);

    TestDevice& Device;
    SpriteBatch Batch{Device};
    int ChannelTolerance = 4;
    int PixelTolerance = 24;
    std::map<std::string, Texture2D> Textures;
    std::map<std::string, RenderTarget2D> Targets;
    std::map<std::string, Matrix> Matrices;
    std::map<std::string, BasicEffect> Effects;

    /// Whatever else a file's commands keep between lines.
    template <class State>
    State& Own() {
        auto& state = own_[typeid(State).name()];
        if (!state) state = std::make_shared<State>();
        return *static_cast<State*>(state.get());
    }

private:
    std::map<std::string, std::shared_ptr<void>> own_;
};
