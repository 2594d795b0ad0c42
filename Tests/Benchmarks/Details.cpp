// The processor time of each call that a frame is made of, on Vantage alone. An argument picks the rows that contain
// it.
#include <malloc.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <span>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Scenes.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;

class Details final : public Game {
public:
    explicit Details(std::string filter) : filter_(std::move(filter)) {
        graphics_.setPreferredBackBufferWidthProperty(Benchmarks::Width);
        graphics_.setPreferredBackBufferHeightProperty(Benchmarks::Height);
        graphics_.setSynchronizeWithVerticalRetraceProperty(false);
    }

private:
    static constexpr std::array<std::size_t, 3> Counts{100, 100000, 1000000};

    struct Thing {
        Vector2 At;
        float Angle, Depth;
        unsigned Pick;

        [[nodiscard]] Rectangle Area() const { return {static_cast<int>(At.X), static_cast<int>(At.Y), 20, 12}; }
        [[nodiscard]] Rectangle Source() const { return {static_cast<int>(Pick & 8), 0, 8, 16}; }
        [[nodiscard]] SpriteEffects Flips() const { return static_cast<SpriteEffects>(Pick >> 8 & 3); }
    };

    struct Batching {
        SpriteSortMode Sort = SpriteSortMode::Deferred;
        Effect* Shaders = nullptr;
        Matrix Transform = Matrix::Identity;
    };

    template <class DrawOne>
    void SpriteRow(const std::string& name, const Batching& batching, DrawOne draw) {
        if (name.find(filter_) == std::string::npos) return;
        std::printf("| %s |", name.c_str());
        for (const std::size_t count : Counts) {
            SpriteBatch batch(getGraphicsDeviceProperty());
            const std::size_t frames = count < 1000 ? 100 : 1;
            const auto work = [&] {
                for (std::size_t frame = 0; frame < frames; ++frame) {
                    batch.Begin(batching.Sort, nullptr, nullptr, nullptr, nullptr, batching.Shaders,
                                batching.Transform);
                    for (const Thing& thing : std::span(things_).subspan(frame * count, count)) draw(batch, thing);
                    batch.End();
                    getGraphicsDeviceProperty().Clear(Color::Black);  // Or the next batch would share the draw call.
                }
            };
            std::printf(" %.1f |",
                        Benchmarks::MedianMilliseconds(work, 0.05) * 1e6 / static_cast<double>(frames * count));
        }
        std::printf("\n");
    }

    void SpriteRows() {
        constexpr Color White = Color::White;
        const Texture2D& one = textures_[0];
        const auto plain = [&](SpriteBatch& batch, const Thing& t) { batch.Draw(one, t.At, White); };
        std::printf("\n| CPU ns a sprite, in a batch of | 100 | 100,000 | 1,000,000 |\n|---|--:|--:|--:|\n");
        SpriteRow("position", {}, plain);
        SpriteRow("position, source", {},
                  [&](SpriteBatch& batch, const Thing& t) { batch.Draw(one, t.At, t.Source(), White); });
        SpriteRow("position, source, flips, scale", {}, [&](SpriteBatch& batch, const Thing& t) {
            batch.Draw(one, t.At, t.Source(), White, 0, {4, 8}, 2.0F, t.Flips(), 0);
        });
        SpriteRow("position, source, flips, two scales, rotation", {}, [&](SpriteBatch& batch, const Thing& t) {
            batch.Draw(one, t.At, t.Source(), White, t.Angle, {4, 8}, Vector2(2, 1), t.Flips(), 0);
        });
        SpriteRow("rectangle", {}, [&](SpriteBatch& batch, const Thing& t) { batch.Draw(one, t.Area(), White); });
        SpriteRow("rectangle, source", {},
                  [&](SpriteBatch& batch, const Thing& t) { batch.Draw(one, t.Area(), t.Source(), White); });
        SpriteRow("rectangle, source, flips, rotation", {}, [&](SpriteBatch& batch, const Thing& t) {
            batch.Draw(one, t.Area(), t.Source(), White, t.Angle, {4, 8}, t.Flips(), 0);
        });
        SpriteRow("Immediate", {SpriteSortMode::Immediate}, plain);
        for (const auto& [name, sort] : {std::pair("Texture", SpriteSortMode::Texture),
                                         {"BackToFront", SpriteSortMode::BackToFront},
                                         {"FrontToBack", SpriteSortMode::FrontToBack}}) {
            SpriteRow(std::string(name) + ", 8 textures", {sort}, [&](SpriteBatch& batch, const Thing& t) {
                batch.Draw(textures_[t.Pick % 8], t.At, std::nullopt, White, 0, {}, 1, {}, t.Depth);
            });
        }
        for (const unsigned count : {4U, 16U, 32U, 64U}) {
            SpriteRow(std::to_string(count) + " textures at random", {}, [&](SpriteBatch& batch, const Thing& t) {
                batch.Draw(textures_[t.Pick & (count - 1)], t.At, White);
            });
        }
        Vantage::Camera2D camera = Vantage::Camera2D::Identity(getGraphicsDeviceProperty().getViewportProperty());
        camera.setRotation(0.5F);
        SpriteRow("rotated camera", {.Transform = camera.getTransform()}, plain);
        camera.setZoom(2);
        SpriteRow("rotated camera, half culled at random", {.Transform = camera.getTransform()}, plain);
        Effect effect(getGraphicsDeviceProperty(),
                      "uniform sampler2D t; in vec2 uv; out vec4 c; void main() { c = texture(t, uv).bgra; }");
        SpriteRow("custom effect", {.Shaders = &effect}, plain);
        SpriteRow("shape: line", {}, [&](SpriteBatch& batch, const Thing& t) {
            Vantage::DrawLine(batch, t.At, t.At + Vector2(9, t.Angle), White, 2);
        });
        SpriteRow("shape: filled rectangle", {},
                  [&](SpriteBatch& batch, const Thing& t) { Vantage::FillRectangle(batch, t.Area(), White); });
        SpriteRow("shape: filled circle of radius 6", {},
                  [&](SpriteBatch& batch, const Thing& t) { Vantage::FillCircle(batch, t.At, 6, White); });
    }

    void MemoryRow() {
        if (!filter_.empty()) return;
        const auto resident = [] {
            std::size_t pages = 0;
            std::ifstream("/proc/self/statm") >> pages >> pages;
            return static_cast<double>(pages) * static_cast<double>(sysconf(_SC_PAGESIZE));
        };
        std::printf("| memory, in bytes a sprite | |");
        for (const std::size_t count : std::span(Counts).subspan(1)) {
            SpriteBatch batch(getGraphicsDeviceProperty());
            malloc_trim(0);
            const double before = resident();
            batch.Begin();
            for (const Thing& thing : std::span(things_).first(count)) batch.Draw(textures_[0], thing.At, Color::White);
            batch.End();
            malloc_trim(0);
            std::printf(" %.0f |", (resident() - before) / static_cast<double>(count));
        }
        std::printf("\n");
    }

    template <class Call>
    void CallRow(const std::string& name, Call call) {
        if (name.find(filter_) == std::string::npos) return;
        constexpr std::size_t Times = 1000;
        const auto work = [&] {
            for (const Thing& thing : std::span(things_).first(Times)) call(thing);
        };
        std::printf("| %s | %.1f |\n", name.c_str(), Benchmarks::MedianMilliseconds(work, 0.05) * 1e6 / Times);
    }

    /// Makes the compiler believe that a result is used.
    template <class Value>
    static void Keep(const Value& value) {
        asm volatile("" : : "r"(&value) : "memory");
    }

    void DeviceRows() {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        SpriteBatch batch(device);
        const std::array targets{RenderTarget2D(device, 256, 256), RenderTarget2D(device, 256, 256)};
        std::size_t turn = 0;
        CallRow("switch render target, clear, draw a sprite", [&](const Thing& t) {
            device.SetRenderTarget(&targets[++turn % 2]);
            device.Clear(Color::Black);
            batch.Begin();
            batch.Draw(textures_[0], t.At, Color::White);
            batch.End();
        });
        device.SetRenderTarget(nullptr);
        const std::vector<Color> texels(256);
        CallRow("SetData, 16 x 16", [&](const Thing&) { textures_[0].SetData(texels.data(), 256); });
        BasicEffect effect(device);
        EffectPass& pass = effect.getCurrentTechniqueProperty()->getPassesProperty()[0];
        const std::vector<VertexPositionNormalTexture> vertices(3000);
        pass.Apply();
        CallRow("DrawUserPrimitives, 1 triangle",
                [&](const Thing&) { device.DrawUserPrimitives(PrimitiveType::TriangleList, vertices.data(), 0, 1); });
        CallRow("DrawUserPrimitives, 1,000 triangles", [&](const Thing&) {
            device.DrawUserPrimitives(PrimitiveType::TriangleList, vertices.data(), 0, 1000);
        });
        VertexBuffer buffer(device, 3000);
        buffer.SetData(vertices.data(), 3000);
        device.SetVertexBuffer(&buffer);
        effect.EnableDefaultLighting();
        CallRow("move a lit BasicEffect, Apply, DrawPrimitives", [&](const Thing& t) {
            effect.World = Matrix::CreateTranslation(t.Angle, 0, 0);
            pass.Apply();
            device.DrawPrimitives(PrimitiveType::TriangleList, 0, 1000);
        });
    }

    void ValueRows() {
        const std::filesystem::path file = Benchmarks::FontFile();
        getContentProperty().setRootDirectoryProperty(file.parent_path().string());
        const auto font = getContentProperty().Load<SpriteFont>(file.filename().string());
        CallRow("MeasureString, 50 characters",
                [&](const Thing&) { Keep(font.MeasureString("A quick brown fox jumps over the lazy dog, twice.!")); });
        Matrix matrix = Matrix::CreateFromYawPitchRoll(1, 2, 3);
        Keep(matrix);
        CallRow("Matrix * Matrix", [&](const Thing&) { Keep(matrix * matrix); });
        CallRow("Matrix::Invert", [&](const Thing&) { Keep(Matrix::Invert(matrix)); });
        CallRow("Vector2::Transform", [&](const Thing& t) { Keep(Vector2::Transform(t.At, matrix)); });
        Vantage::Camera2D camera(Benchmarks::Width, Benchmarks::Height);
        camera.setRotation(0.5F);
        camera.setBounds(Vantage::RectangleF(-9000, -9000, 18000, 18000));
        CallRow("Camera2D: Follow within bounds, getTransform", [&](const Thing& t) {
            camera.Follow(t.At, 1 / 60.0F);
            Keep(camera.getTransform());
        });
        CallRow("Camera2D::ScreenToWorld", [&](const Thing& t) { Keep(camera.ScreenToWorld(t.At)); });
    }

    void LoadContent() override {
        for (int index = 0; index < 64; ++index)
            textures_.emplace_back(getGraphicsDeviceProperty(), 16 << index % 3, 16 << index % 4);
        std::mt19937 random(2);
        const auto below = [&](float most) { return std::uniform_real_distribution<float>(0, most)(random); };
        things_.resize(Counts.back());
        for (Thing& thing : things_)
            thing = {{below(Benchmarks::Width), below(Benchmarks::Height)},
                     below(6),
                     below(1),
                     static_cast<unsigned>(random())};
        SpriteRows();
        MemoryRow();
        std::printf("\n| CPU ns a call | |\n|---|--:|\n");
        DeviceRows();
        ValueRows();
        Exit();
    }

    GraphicsDeviceManager graphics_{this};
    std::string filter_;
    std::vector<Texture2D> textures_;
    std::vector<Thing> things_;
};

int main(int argc, char** argv) { Details(argc > 1 ? argv[1] : "").Run(); }
