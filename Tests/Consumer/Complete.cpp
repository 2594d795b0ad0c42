// A game that uses each dependency and writes a save. It throws if anything comes out wrong.
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Storage/StorageDevice.hpp"
#if HAS_AUDIO
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#endif
#if HAS_MAPS
#include "Vantage/TileMap.hpp"
#endif

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using Storage::StorageDevice;

class Complete final : public Game {
    void LoadContent() override {
        Content::ContentManager& content = getContentProperty();
        grass_ = content.Load<Texture2D>("Textures/grass");
        if (content.Load<SpriteFont>("Fonts/DejaVuSans").MeasureString("Hi").X <= 0) throw std::runtime_error("font");
#if HAS_AUDIO
        content.Load<Audio::SoundEffect>("Sounds/coin").Play();
#endif
#if HAS_MAPS
        content.Load<Vantage::TileMap>("Maps/archipelago");
#endif
        const auto device = StorageDevice::EndShowSelector(StorageDevice::BeginShowSelector(nullptr, nullptr).get());
        const auto saves = device->EndOpenContainer(device->BeginOpenContainer("Saves", nullptr, nullptr).get());
        saves->CreateFile("score.sav")->Close();
    }

    void Draw(const GameTime&) override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        device.Clear(Color::Black);
        SpriteBatch batch(device);
        batch.Begin();
        batch.Draw(grass_, Vector2::Zero, Color::White);
        batch.End();

        const Rectangle corner(0, 0, 1, 1);
        Color loaded, drawn;
        grass_.GetData(0, &corner, &loaded, 0, 1);
        device.GetBackBufferData(&corner, &drawn, 0, 1);
        if (drawn != loaded || drawn == Color::Black) throw std::runtime_error("drew " + drawn.ToString());
    }

    GraphicsDeviceManager graphics_{this};
    Texture2D grass_;
};

int main() { Complete().Run(); }
