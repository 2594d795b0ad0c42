#pragma once
#include <vector>

#include "Graphics/Device.hpp"
#include "Graphics/GL/VertexInput.hpp"
#include "Graphics/Sprites/Placement.hpp"
#include "Graphics/Sprites/SpriteShaders.hpp"
#include "Graphics/Sprites/SpriteSorter.hpp"

namespace Vantage::Detail {
/// Turns queued sprites into vertices, in a ring buffer that all of a device's batches share, and draws them.
///
/// Vertices wait in the ring until something else needs OpenGL, so batches in the same states share a draw call, even
/// with different 2D transforms: those are applied here, not in the shader.
class SpriteRenderer {
public:
    SpriteRenderer(Device& device, GL::Context& context);

    /// Leaves on the device what XNA's SpriteBatch leaves there.
    void SetStates(const BatchSettings& settings);
    /// Draws in the device's states, at once if there is an effect and otherwise at the next Flush.
    void Draw(const QueuedSprites& queued);
    void Flush() {
        if (ring_) DrawWaiting();
    }

    /// One white texel, for shapes.
    [[nodiscard]] const Texture2D& getWhite() const { return white_; }

private:
    /// Sprites that one draw call covers: from First to the next run.
    struct Run {
        std::size_t First;
        std::size_t TextureCount;
        std::array<TextureState*, GL::SlotCount> Textures;
    };

    void Continue(const Matrix* shaderTransform);
    void OpenRing();
    template <bool Transformed, class Pick>
    void Write(const QueuedSprites& queued, const Affine& transform, Pick pick);
    void AddToRun(TextureState& texture, std::size_t position);
    void DrawWaiting();
    void DrawRun(const Run& run, std::size_t count);
    void DrawRunWithEffect(const Run& run, std::size_t count);

    Device& device_;
    GL::Context& context_;
    VertexBuffer vertices_;
    IndexBuffer indices_;
    Texture2D white_;
    GL::VertexInput input_;
    SpriteShaders shaders_;
    SpriteSorter sorter_;
    std::size_t texturesPerDraw_;

    std::uint8_t* ring_ = nullptr;  // Open exactly while sprites are waiting.
    std::size_t used_ = 0;          // In sprites.
    std::vector<Run> runs_;
    std::uint64_t run_ = 1;  // Names the last run, to the textures in it.
    // How the waiting sprites are to be drawn, beyond what the pipeline holds.
    SamplerState sampler_;
    std::optional<Matrix> shaderTransform_;
    const BatchSettings* withEffect_ = nullptr;
    const GL::Program* lastProgram_ = nullptr;  // Of the run before, in the same flush.
};
}  // namespace Vantage::Detail
