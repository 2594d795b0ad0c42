#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <numbers>
#include <stdexcept>

#include "Scenes.hpp"

using namespace Benchmarks;

class OnSdl final : public Library {
public:
    OnSdl() {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        window_.reset(SDL_CreateWindow("SDL", 0, 0, Width, Height, SDL_WINDOW_OPENGL));
        renderer_ = SDL_CreateRenderer(window_.get(), -1, 0);
        if (!renderer_) throw std::runtime_error(SDL_GetError());
        for (int index = 0; index < TextureCount; ++index) {
            textures_.push_back(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                  TextureSide, TextureSide));
            SDL_UpdateTexture(textures_.back(), nullptr, Texels(index, false).data(), 4 * TextureSide);
            SDL_SetTextureBlendMode(textures_.back(), SDL_BLENDMODE_BLEND);
        }
    }
    OnSdl(const OnSdl&) = delete;
    ~OnSdl() override { SDL_DestroyRenderer(renderer_); }  // And its textures with it.

    void Frame(Scene& scene, std::vector<std::uint8_t>* picture) override {
        SDL_PumpEvents();
        SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
        SDL_RenderClear(renderer_);
        if (scene.Is == Scene::World) {
            DrawWorld();
        } else if (scene.Is == Scene::Sorted) {
            for (const Item* item : scene.BackToFront()) Draw(*item, 0);
        } else if (scene.Is == Scene::Rotated) {
            for (const Item& item : scene.Items) DrawRotated(item);
        } else if (scene.Is == Scene::Batches) {
            for (std::size_t index = 0; index < scene.Items.size(); ++index)
                Draw(scene.Items[index], Scene::ShiftOf(index));
        } else {
            for (const Item& item : scene.Items) Draw(item, 0);
        }
        if (picture) SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, picture->data(), 4 * Width);
        SDL_RenderPresent(renderer_);
    }

private:
    SDL_Texture* Tinted(const Item& item) {
        SDL_SetTextureColorMod(textures_[item.Texture], item.Red, item.Green, item.Blue);
        return textures_[item.Texture];
    }

    void Draw(const Item& item, float shift) {
        const SDL_FRect area{item.X + shift, item.Y + shift, TextureSide, TextureSide};
        SDL_RenderCopyF(renderer_, Tinted(item), nullptr, &area);
    }

    void DrawRotated(const Item& item) {
        const float side = TextureSide * item.Scale;
        const SDL_FRect area{item.X - side / 2, item.Y - side / 2, side, side};
        SDL_RenderCopyExF(renderer_, Tinted(item), nullptr, &area, item.Angle * (180 / std::numbers::pi), nullptr,
                          SDL_FLIP_NONE);
    }

    void DrawWorld() {
        for (int y = 0; y < WorldTiles; ++y) {
            for (int x = 0; x < WorldTiles; ++x) {
                const SDL_FRect area{static_cast<float>(x * TextureSide) - WorldScroll,
                                     static_cast<float>(y * TextureSide) - WorldScroll, TextureSide, TextureSide};
                SDL_RenderCopyF(renderer_, textures_[0], nullptr, &area);
            }
        }
    }

    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    SDL_Renderer* renderer_ = nullptr;
    std::vector<SDL_Texture*> textures_;
};

int main(int argc, char** argv) { return Run({argv, argv + argc}, std::make_unique<OnSdl>); }
