#include <filesystem>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Scenes.hpp"
#include "Vantage/Preloader.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Benchmarks;

class OnVantage final : public Game, public Library {
public:
    OnVantage() {
        graphics_.setPreferredBackBufferWidthProperty(Width);
        graphics_.setPreferredBackBufferHeightProperty(Height);
        graphics_.setSynchronizeWithVerticalRetraceProperty(false);
        setIsFixedTimeStepProperty(false);
        setInactiveSleepTimeProperty(TimeSpan::Zero);
    }

    void Frame(Scene& scene, std::vector<std::uint8_t>* picture) override {
        scene_ = &scene;
        picture_ = picture;
        RunOneFrame();
    }

    void LoadFiles(const std::string& folder, bool threads) override {
        Content::ContentManager content(&getServicesProperty(), folder);
        if (threads) {
            Vantage::Preloader preloader(content);
            for (int index = 0; index < FileCount; ++index) preloader.Add<Texture2D>(FileName(index));
            preloader.Finish();
        }
        for (int index = 0; index < FileCount; ++index) textures_.push_back(content.Load<Texture2D>(FileName(index)));
    }

private:
    void LoadContent() override {
        batch_.emplace(getGraphicsDeviceProperty());
        for (int index = 0; index < TextureCount; ++index) {
            const std::vector<std::uint8_t> texels = Texels(index, true);
            textures_.emplace_back(getGraphicsDeviceProperty(), TextureSide, TextureSide)
                .SetData(texels.data(), static_cast<int>(texels.size()));
        }
    }

    static Color TintOf(const Item& item) {
        Color tint;
        tint.setPackedValueProperty(item.Red | static_cast<unsigned>(item.Green << 8 | item.Blue << 16) | 0xFF000000);
        return tint;
    }

    void Begin(float shift) {
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr,
                      Matrix::CreateTranslation(shift, shift, 0));
    }

    void DrawItems(const Item* item, const Item* end) {
        SpriteBatch& batch = *batch_;
        const Texture2D* textures = textures_.data();
        for (; item != end; ++item) batch.Draw(textures[item->Texture], Vector2(item->X, item->Y), TintOf(*item));
    }

    void DrawBatches(const std::vector<Item>& items) {
        for (std::size_t first = 0; first < items.size(); first += BatchSize) {
            Begin(Scene::ShiftOf(first));
            DrawItems(&items[first], &items[first] + BatchSize);
            batch_->End();
        }
    }

    void DrawWorld() {
        SpriteBatch& batch = *batch_;
        const Texture2D& tile = textures_[0];
        Begin(-WorldScroll);
        for (int y = 0; y < WorldTiles; ++y) {
            for (int x = 0; x < WorldTiles; ++x)
                batch.Draw(tile, Vector2(static_cast<float>(x * TextureSide), static_cast<float>(y * TextureSide)),
                           Color::White);
        }
        batch.End();
    }

    void DrawOneBatch(const Scene& scene) {
        SpriteBatch& batch = *batch_;
        const Texture2D* textures = textures_.data();
        const Item* items = scene.Items.data();
        const Item* end = items + scene.Items.size();
        batch.Begin(scene.Is == Scene::Sorted ? SpriteSortMode::BackToFront : SpriteSortMode::Deferred,
                    BlendState::AlphaBlend);
        if (scene.Is == Scene::Rotated) {
            for (const Item* item = items; item != end; ++item)
                batch.Draw(*textures, Vector2(item->X, item->Y), std::nullopt, TintOf(*item), item->Angle,
                           Vector2(8, 8), item->Scale, SpriteEffects::None, 0);
        } else if (scene.Is == Scene::Sorted) {
            for (const Item* item = items; item != end; ++item)
                batch.Draw(textures[item->Texture], Vector2(item->X, item->Y), std::nullopt, TintOf(*item), 0,
                           Vector2::Zero, 1, SpriteEffects::None, item->Depth);
        } else if (!scene.Strings.empty()) {
            if (!font_) font_ = LoadFont();
            for (std::size_t index = 0; index < scene.Strings.size(); ++index)
                batch.DrawString(*font_, scene.Strings[index], Vector2(items[index].X, items[index].Y),
                                 TintOf(items[index]));
        } else {
            DrawItems(items, end);
        }
        batch.End();
    }

    SpriteFont LoadFont() {
        const std::filesystem::path file = FontFile();
        getContentProperty().setRootDirectoryProperty(file.parent_path().string());
        return Vantage::Load<SpriteFont>(getContentProperty(), file.filename().string(), {.Size = FontSize});
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Color::Black);
        if (scene_->Is == Scene::World) {
            DrawWorld();
        } else if (scene_->Is == Scene::Batches) {
            DrawBatches(scene_->Items);
        } else {
            DrawOneBatch(*scene_);
        }
        if (picture_)
            getGraphicsDeviceProperty().GetBackBufferData(picture_->data(), static_cast<int>(picture_->size()));
    }

    GraphicsDeviceManager graphics_{this};
    std::optional<SpriteBatch> batch_;
    std::vector<Texture2D> textures_;
    std::optional<SpriteFont> font_;
    Scene empty_;
    Scene* scene_ = &empty_;
    std::vector<std::uint8_t>* picture_ = nullptr;
};

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    return Run(arguments, [&] {
        auto game = std::make_unique<OnVantage>();
        if (arguments[1].ends_with("load")) game->RunOneFrame();  // Makes the device.
        return game;
    });
}
