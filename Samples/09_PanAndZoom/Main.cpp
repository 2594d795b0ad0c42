// A plotter: a grid and a curve that can be dragged and zoomed, and that stay sharp however close you go.
#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchPanel.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/PanZoomController.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr int Cells = 10;  // Each is one world unit square.
constexpr Vantage::RectangleF Sheet(0, 0, Cells, Cells);
constexpr Color Ink(38, 43, 68), Deep(30, 104, 168), Shallow(86, 202, 216), Cream(255, 248, 230);
constexpr Color Coral(240, 96, 88), Sun(255, 200, 64);

// The small waves are there to be found by zooming in.
float Function(float x) { return 2.5f * std::sin(x) + 0.2f * std::sin(9 * x) + 0.005f * std::sin(300 * x); }

class PanAndZoom final : public Game {
public:
    PanAndZoom() {
        getWindowProperty().setTitleProperty("9. Pan and zoom");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
        controller_.Inertia = 0.2f;
        controller_.WheelSmoothing = 0.05f;
        controller_.ZoomIn = Keys::Q;
        controller_.ZoomOut = Keys::A;
        controller_.TurnLeft = controller_.TurnRight = Keys::None;
        camera_.setZoomLimits(2, 100000);
        ShowAll();
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        const KeyboardState keyboard = Keyboard::GetState();
        if (keyboard.IsKeyDown(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Keys::R)) ShowAll();
        if (Vantage::WasPressed(Vantage::MouseButton::Right)) {
            selected_ = camera_.PickTile(Vantage::GetMousePosition(), Vector2::One, {Cells, Cells});
        }

        controller_.Axes = Vantage::ZoomAxes::Both;
        if (keyboard.IsKeyDown(Keys::X)) controller_.Axes = Vantage::ZoomAxes::X;
        if (keyboard.IsKeyDown(Keys::Y)) controller_.Axes = Vantage::ZoomAxes::Y;
        camera_.setViewport(getGraphicsDeviceProperty().getViewportProperty());
        controller_.Update(camera_, {Mouse::GetState(), keyboard, Touch::TouchPanel::GetState()}, seconds);
    }

    void ShowAll() {
        controller_.Stop();
        camera_.setScale(Vector2::One);
        camera_.Frame({-2, -2, Cells + 4, Cells + 4});
    }

    // The batch has no transform. Each point goes through the camera instead, so lines keep their width at any zoom.
    void Draw(const GameTime&) override {
        const Vantage::RectangleF window = camera_.getViewport().getBoundsProperty();
        getGraphicsDeviceProperty().Clear(Ink);
        batch_->Begin();
        const int lines = DrawGrid(window);
        DrawCurve(window);

        Vantage::FillRectangle(*batch_, {0, 0, window.Width, 32}, Ink);
        batch_->DrawString(font_, std::to_string(lines) + " of 22 lines drawn", {12, 6}, Cream);
        if (selected_) {
            batch_->DrawString(font_, "Cell " + std::to_string(selected_->X) + ", " + std::to_string(selected_->Y),
                               {220, 6}, Cream);
        }
        Vantage::FillRectangle(*batch_, {0, window.Height - 52, window.Width, 52}, Ink);
        batch_->DrawString(font_,
                           "Drag, arrows: pan    Wheel, pinch, Q, A: zoom    Hold X or Y: zoom one axis\n"
                           "Right click: select a cell    R: reset    Esc: quit",
                           {12, window.Height - 46}, Cream);
        batch_->End();
    }

    // Returns the number of lines drawn.
    int DrawGrid(const Vantage::RectangleF& window) {
        const auto inWindow = [&](const Vantage::RectangleF& world) {
            return Vantage::RectangleF::Intersect(camera_.WorldToScreen(world), window);
        };
        const Vantage::RectangleF sheet = inWindow(Sheet), view = camera_.getVisibleBounds();
        if (sheet.IsEmpty()) return 0;
        Vantage::FillRectangle(*batch_, sheet, Deep);
        if (selected_) Vantage::FillRectangle(*batch_, inWindow(Rectangle(selected_->X, selected_->Y, 1, 1)), Coral);

        int lines = 0;
        for (int line = 0; line <= Cells; ++line) {
            const auto at = static_cast<float>(line);
            const Vector2 pixel = camera_.WorldToScreen(Vector2(at, at));
            if (at >= view.X && at <= view.getRight()) {
                Vantage::DrawLine(*batch_, {pixel.X, sheet.Y}, {pixel.X, sheet.getBottom()}, Shallow);
                ++lines;
            }
            if (at >= view.Y && at <= view.getBottom()) {
                Vantage::DrawLine(*batch_, {sheet.X, pixel.Y}, {sheet.getRight(), pixel.Y}, Shallow);
                ++lines;
            }
        }
        return lines;
    }

    // One point for each column of pixels: the same work, and all the detail that can be seen, at any zoom.
    void DrawCurve(const Vantage::RectangleF& window) {
        const Vector2 origin = Sheet.getCenter();
        curve_.clear();
        for (int column = 0; column <= camera_.getViewport().getWidthProperty(); ++column) {
            const float x = camera_.ScreenToWorld(Vector2(static_cast<float>(column), 0)).X;
            const float y = origin.Y - Function(x - origin.X);  // The world's y points down, and a graph's up.
            const float row = std::clamp(camera_.WorldToScreen(Vector2(x, y)).Y, -10.0f, window.Height + 10);
            curve_.emplace_back(static_cast<float>(column), row);
        }
        Vantage::DrawPolyline(*batch_, curve_, Sun, 2);
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Vantage::Camera2D camera_;
    Vantage::PanZoomController controller_;
    std::optional<Point> selected_;
    std::vector<Vector2> curve_;
};

int main() { PanAndZoom().Run(); }
