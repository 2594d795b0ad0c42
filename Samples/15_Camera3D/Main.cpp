// One 3D camera and three ways to move it: over the player's shoulder, through their eyes, and flying free.
#include <memory>
#include <optional>
#include <vector>

#include "Microsoft/Xna/Framework/BoundingBox.hpp"
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "System/Random.hpp"
#include "Vantage/ChaseCameraController.hpp"
#include "Vantage/FreeCameraController.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Sky(156, 220, 245), Cream(255, 248, 230), Sand(248, 224, 160);
constexpr Color Grass(128, 200, 96), Leaf(74, 166, 92), Coral(240, 96, 88), Plum(156, 96, 200);

// A cube from (0, 0, 0) to (1, 1, 1), as triangles that run clockwise when seen from outside.
std::vector<VertexPositionNormalTexture> MakeCube() {
    std::vector<VertexPositionNormalTexture> vertices;
    for (const Vector3 normal :
         {Vector3::Left, Vector3::Right, Vector3::Up, Vector3::Down, Vector3::Forward, Vector3::Backward}) {
        const Vector3 a(normal.Y, normal.Z, normal.X), b = Vector3::Cross(a, normal);
        for (const Vector3 corner : {a + b, b - a, -a - b, a + b, -a - b, a - b}) {
            vertices.emplace_back((Vector3::One + normal + corner) / 2, normal, Vector2::Zero);
        }
    }
    return vertices;
}

class Camera3DSample final : public Game {
public:
    Camera3DSample() {
        getWindowProperty().setTitleProperty("15. 3D cameras");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
        camera_.setLens({.FieldOfView = MathHelper::ToRadians(60), .FarPlane = 200});

        System::Random random(15);
        for (int z = -36; z <= 36; z += 8) {
            for (int x = -36; x <= 36; x += 8) {
                const Vector3 foot(static_cast<float>(x), 0, static_cast<float>(z));
                const auto height = static_cast<float>(random.Next(1, 7));
                pillars_.emplace_back(foot - Vector3(0.7f, 0, 0.7f), foot + Vector3(0.7f, height, 0.7f));
            }
        }
    }

private:
    enum class Mode { Shoulder, FirstPerson, Free };

    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
        effect_ = std::make_unique<BasicEffect>(getGraphicsDeviceProperty());
        effect_->EnableDefaultLighting();
        effect_->setAmbientLightColorProperty(Vector3(0.18f));
        effect_->setSpecularColorProperty(Vector3::Zero);
        effect_->setFogEnabledProperty(true);
        effect_->setFogColorProperty(Sky.ToVector3());
        effect_->setFogStartProperty(15);
        effect_->setFogEndProperty(60);
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Vantage::MouseButton::Left)) Pick(Vantage::GetMousePosition());
        if (Vantage::WasPressed(Keys::D1)) Chase(Mode::Shoulder, Vantage::ChaseCameraController::OverTheShoulder());
        if (Vantage::WasPressed(Keys::D2)) Chase(Mode::FirstPerson, Vantage::ChaseCameraController::FirstPerson());
        if (Vantage::WasPressed(Keys::D3) || Vantage::WasPressed(Keys::D4)) {
            mode_ = Mode::Free;
            free_.SixDegrees = Vantage::WasPressed(Keys::D4);
        }

        const auto input = Vantage::FreeCameraInput::FromKeyboard(Keyboard::GetState());
        camera_.setViewport(getGraphicsDeviceProperty().getViewportProperty());
        if (mode_ == Mode::Free) {
            free_.Update(camera_, input, seconds);
        } else {
            yaw_ += input.Yaw * 2 * seconds;
            player_ += Vector3::Transform({input.Sway, 0, -input.Surge}, Matrix::CreateRotationY(yaw_)) * 6 * seconds;
            chase_.Update(camera_, player_, yaw_, seconds);
        }
    }

    void Chase(Mode mode, const Vantage::ChaseCameraController& chase) {
        mode_ = mode;
        chase_ = chase;
    }

    void Pick(Vector2 cursor) {
        const Ray ray = camera_.ScreenToRay(cursor);
        float nearest = camera_.getLens().FarPlane;
        picked_ = nullptr;
        for (const BoundingBox& pillar : pillars_) {
            if (const std::optional<float> distance = ray.Intersects(pillar); distance && *distance < nearest) {
                nearest = *distance;
                picked_ = &pillar;
            }
        }
    }

    void Draw(const GameTime&) override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        device.Clear(Sky);
        device.setDepthStencilStateProperty(DepthStencilState::Default);  // The last frame's text turned it off.
        effect_->View = camera_.getView();
        effect_->Projection = camera_.getProjection();

        for (const BoundingBox& pillar : pillars_) {
            const Vector3 foot = (pillar.Min + pillar.Max) * Vector3(0.5f, 0, 0.5f);
            const bool even = static_cast<int>(foot.X + foot.Z) % 16 == 0;
            DrawBox({foot - Vector3(4, 1, 4), foot + Vector3(4, 0, 4)}, even ? Grass : Leaf);
            DrawBox(pillar, &pillar == picked_ ? Plum : Sand);
        }
        if (mode_ != Mode::FirstPerson) {
            const Matrix placement = Matrix::CreateRotationY(yaw_) * Matrix::CreateTranslation(player_);
            DrawBox({{-0.28f, 0, -0.14f}, {-0.04f, 0.6f, 0.14f}}, Ink, placement);
            DrawBox({{0.04f, 0, -0.14f}, {0.28f, 0.6f, 0.14f}}, Ink, placement);
            DrawBox({{-0.38f, 0.6f, -0.2f}, {0.38f, 1.35f, 0.2f}}, Coral, placement);
            DrawBox({{-0.2f, 1.4f, -0.2f}, {0.2f, 1.8f, 0.2f}}, Cream, placement);
            DrawBox({{-0.4f, 1.7f, -0.4f}, {0.4f, 1.76f, 0.4f}}, Sand, placement);
        }
        DrawControls(camera_.getViewport().getBoundsProperty());
    }

    void DrawBox(const BoundingBox& box, Color color, const Matrix& placement = Matrix::Identity) {
        effect_->World = Matrix::CreateScale(box.Max - box.Min) * Matrix::CreateTranslation(box.Min) * placement;
        effect_->setDiffuseColorProperty(color.ToVector3());
        effect_->getCurrentTechniqueProperty()->getPassesProperty()[0].Apply();
        getGraphicsDeviceProperty().DrawUserPrimitives(PrimitiveType::TriangleList, cube_.data(), 0, 12);
    }

    void DrawControls(const Vantage::RectangleF& window) {
        const bool sixDegrees = mode_ == Mode::Free && free_.SixDegrees;
        batch_->Begin();
        Vantage::FillRectangle(*batch_, {0, window.Height - 52, window.Width, 52}, Ink);
        batch_->DrawString(font_,
                           "1: over the shoulder    2: first person    3: free    4: free, six degrees    Esc: quit",
                           {12, window.Height - 46}, Cream);
        batch_->DrawString(font_,
                           sixDegrees
                               ? "W, A, S, D, R, F: fly    Arrows: turn and tilt    Q, E: roll    Click: pick a pillar"
                               : "W, A, S, D: move    Left, Right: turn    Click: pick a pillar",
                           {12, window.Height - 26}, Cream);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    std::unique_ptr<BasicEffect> effect_;
    SpriteFont font_;
    const std::vector<VertexPositionNormalTexture> cube_ = MakeCube();
    std::vector<BoundingBox> pillars_;
    const BoundingBox* picked_ = nullptr;
    Vector3 player_{0, 0, 24};
    float yaw_ = 0;

    Mode mode_ = Mode::Shoulder;
    Vantage::Camera3D camera_;
    Vantage::ChaseCameraController chase_ = Vantage::ChaseCameraController::OverTheShoulder();
    Vantage::FreeCameraController free_;
};

int main() { Camera3DSample().Run(); }
