#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"

using namespace Microsoft::Xna::Framework;

class Smallest final : public Game {
    void Draw(const GameTime&) override { getGraphicsDeviceProperty().Clear(Color::CornflowerBlue); }
    GraphicsDeviceManager graphics_{this};
};

int main() { Smallest().Run(); }
