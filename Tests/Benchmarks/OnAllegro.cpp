#include <allegro5/allegro.h>
#include <allegro5/allegro_font.h>
#include <allegro5/allegro_image.h>
#include <allegro5/allegro_ttf.h>

#include <cstring>
#include <stdexcept>

#include "Scenes.hpp"

using namespace Benchmarks;

// Allegro frees all that it made when the program ends.
class OnAllegro final : public Library {
public:
    OnAllegro() {
        al_init();
        al_init_image_addon();
        al_set_new_display_flags(ALLEGRO_OPENGL);
        al_set_new_display_option(ALLEGRO_VSYNC, 2, ALLEGRO_SUGGEST);
        display_ = al_create_display(Width, Height);
        if (!display_) throw std::runtime_error("Allegro could not open a window");
        al_set_new_bitmap_flags(ALLEGRO_VIDEO_BITMAP | ALLEGRO_MIN_LINEAR | ALLEGRO_MAG_LINEAR);
        for (int index = 0; index < TextureCount; ++index) {
            std::vector<std::uint8_t> texels = Texels(index, true);
            bitmaps_.push_back(al_create_bitmap(TextureSide, TextureSide));
            CopyRows(bitmaps_.back(), texels, ALLEGRO_LOCK_WRITEONLY);
        }
    }

    void Frame(Scene& scene, std::vector<std::uint8_t>* picture) override {
        if (!font_ && !scene.Strings.empty() && al_init_font_addon() && al_init_ttf_addon())
            font_ = al_load_ttf_font(FontFile(), FontSize, 0);
        al_clear_to_color(al_map_rgb(0, 0, 0));
        al_hold_bitmap_drawing(true);
        if (scene.Is == Scene::World) {
            DrawWorld();
        } else if (scene.Is == Scene::Sorted) {
            for (const Item* item : scene.BackToFront()) Draw(*item);
        } else if (scene.Is == Scene::Rotated) {
            for (const Item& item : scene.Items)
                al_draw_tinted_scaled_rotated_bitmap(bitmaps_[0], TintOf(item), 8, 8, item.X, item.Y, item.Scale,
                                                     item.Scale, item.Angle, 0);
        } else if (scene.Is == Scene::Batches) {
            for (std::size_t index = 0; index < scene.Items.size(); ++index) {
                if (index % BatchSize == 0) Shift(Scene::ShiftOf(index));
                Draw(scene.Items[index]);
            }
        } else if (!scene.Strings.empty()) {
            auto string = scene.Strings.begin();
            for (const Item& item : scene.Items)
                al_draw_text(font_, TintOf(item), item.X, item.Y, 0, string++->c_str());
        } else {
            for (const Item& item : scene.Items) Draw(item);
        }
        al_hold_bitmap_drawing(false);
        if (picture) CopyRows(al_get_backbuffer(display_), *picture, ALLEGRO_LOCK_READONLY);
        al_flip_display();
    }

    void LoadFiles(const std::string& folder, bool /*threads*/) override {
        for (int index = 0; index < FileCount; ++index)
            bitmaps_.push_back(al_load_bitmap((folder + "/" + FileName(index)).c_str()));
    }

private:
    static void CopyRows(ALLEGRO_BITMAP* bitmap, std::vector<std::uint8_t>& bytes, int direction) {
        const ALLEGRO_LOCKED_REGION* region = al_lock_bitmap(bitmap, ALLEGRO_PIXEL_FORMAT_ABGR_8888_LE, direction);
        const std::size_t size = 4 * static_cast<std::size_t>(al_get_bitmap_width(bitmap));
        auto* row = static_cast<std::uint8_t*>(region->data);
        for (std::size_t at = 0; at < bytes.size(); at += size, row += region->pitch)
            direction == ALLEGRO_LOCK_READONLY ? std::memcpy(&bytes[at], row, size)
                                               : std::memcpy(row, &bytes[at], size);
        al_unlock_bitmap(bitmap);
    }

    static ALLEGRO_COLOR TintOf(const Item& item) { return al_map_rgb(item.Red, item.Green, item.Blue); }

    static void Shift(float distance) {
        ALLEGRO_TRANSFORM transform;
        al_build_transform(&transform, distance, distance, 1, 1, 0);
        al_use_transform(&transform);
    }

    void Draw(const Item& item) { al_draw_tinted_bitmap(bitmaps_[item.Texture], TintOf(item), item.X, item.Y, 0); }

    void DrawWorld() {
        Shift(-WorldScroll);
        for (int y = 0; y < WorldTiles; ++y) {
            for (int x = 0; x < WorldTiles; ++x)
                al_draw_bitmap(bitmaps_[0], static_cast<float>(x * TextureSide), static_cast<float>(y * TextureSide),
                               0);
        }
    }

    ALLEGRO_DISPLAY* display_ = nullptr;
    ALLEGRO_FONT* font_ = nullptr;
    std::vector<ALLEGRO_BITMAP*> bitmaps_;
};

int main(int argc, char** argv) { return Run({argv, argv + argc}, std::make_unique<OnAllegro>); }
