#include <SFML/Graphics.hpp>

#include <algorithm>
#include <deque>
#include <numbers>

#include "Scenes.hpp"

using namespace Benchmarks;

class OnSfml final : public Library {
public:
    OnSfml() {
        window_.setVerticalSyncEnabled(false);
        for (int index = 0; index < TextureCount; ++index) {
            sf::Texture& texture = textures_.emplace_back();
            texture.create(TextureSide, TextureSide);
            texture.update(Texels(index, false).data());
            texture.setSmooth(true);
            sprites_.emplace_back(texture);
        }
    }

    void Frame(Scene& scene, std::vector<std::uint8_t>* picture) override {
        for (sf::Event event{}; window_.pollEvent(event);) {
        }
        window_.clear();
        if (scene.Is == Scene::World) {
            DrawWorld();
        } else if (scene.Is == Scene::Sorted) {
            for (const Item* item : scene.BackToFront()) window_.draw(Placed(*item));
        } else if (scene.Is == Scene::Rotated) {
            for (const Item& item : scene.Items) DrawRotated(item);
        } else if (scene.Is == Scene::Batches) {
            for (std::size_t index = 0; index < scene.Items.size(); ++index)
                window_.draw(Placed(scene.Items[index]),
                             sf::Transform().translate(Scene::ShiftOf(index), Scene::ShiftOf(index)));
        } else if (!scene.Strings.empty()) {
            DrawText(scene);
        } else {
            for (const Item& item : scene.Items) window_.draw(Placed(item));
        }
        if (picture) Read(*picture);
        window_.display();
    }

    void LoadFiles(const std::string& folder, bool /*threads*/) override {
        for (int index = 0; index < FileCount; ++index)
            textures_.emplace_back().loadFromFile(folder + "/" + FileName(index));
    }

private:
    sf::Sprite& Placed(const Item& item) {
        sf::Sprite& sprite = sprites_[item.Texture];
        sprite.setPosition(item.X, item.Y);
        sprite.setColor({item.Red, item.Green, item.Blue});
        return sprite;
    }

    void DrawRotated(const Item& item) {
        sf::Sprite& sprite = Placed(item);
        sprite.setOrigin(8, 8);
        sprite.setScale(item.Scale, item.Scale);
        sprite.setRotation(item.Angle * (180 / std::numbers::pi_v<float>));
        window_.draw(sprite);
    }

    void DrawWorld() {
        window_.setView(sf::View({WorldScroll, WorldScroll, Width, Height}));
        for (int y = 0; y < WorldTiles; ++y) {
            for (int x = 0; x < WorldTiles; ++x) {
                sprites_[0].setPosition(static_cast<float>(x * TextureSide), static_cast<float>(y * TextureSide));
                window_.draw(sprites_[0]);
            }
        }
    }

    // An sf::Text keeps its vertices until its string changes. Kept text has one for each string.
    void DrawText(const Scene& scene) {
        if (texts_.empty()) {
            font_.loadFromFile(FontFile());
            for (const std::string& string : scene.Strings) texts_.emplace_back(string, font_, FontSize);
        }
        for (std::size_t index = 0; index < scene.Items.size(); ++index) {
            const Item& item = scene.Items[index];
            sf::Text& text = texts_[scene.Is == Scene::KeptText ? index : 0];
            if (scene.Is == Scene::Text) text.setString(scene.Strings[index]);
            text.setPosition(item.X, item.Y - 1);  // Its baseline is a pixel lower than the others'.
            text.setFillColor({item.Red, item.Green, item.Blue});
            window_.draw(text);
        }
    }

    void Read(std::vector<std::uint8_t>& picture) {
        sf::Texture copy;
        copy.create(Width, Height);
        copy.update(window_);
        std::copy_n(copy.copyToImage().getPixelsPtr(), picture.size(), picture.begin());
    }

    sf::RenderWindow window_{{Width, Height}, "SFML"};
    std::deque<sf::Texture> textures_;
    std::vector<sf::Sprite> sprites_;
    sf::Font font_;
    std::vector<sf::Text> texts_;
};

int main(int argc, char** argv) { return Run({argv, argv + argc}, std::make_unique<OnSfml>); }
