// A game that uses no sound, font or content, and so should load none of their libraries.
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"

using namespace Microsoft::Xna::Framework;

class Plain final : public Game {
    void Draw(const GameTime&) override { getGraphicsDeviceProperty().Clear(Color::CornflowerBlue); }

    GraphicsDeviceManager graphics_{this};
};

int main() { Plain().Run(); }
