#pragma once
#include <memory>
#include <string>
#include <vector>

#include "Formats/Shaders/ShaderSource.hpp"
#include "Graphics/GL/Program.hpp"
#include "Graphics/Resource.hpp"

namespace Vantage::Detail {
/// An effect's source and its programs, which its clones share.
class EffectCode final : public Resource {
public:
    /// One value that OpenGL can set: a plain uniform, or an element or member of a larger one.
    struct Leaf {
        std::string Path;  // Such as "Lights[2].Color".
        Formats::ShaderType Type;
        std::size_t Slot;  // For a sampler: they are numbered as they are declared.
    };

    /// A program, with the leaves that it uses and the values that it has for them.
    struct Linked {
        struct Use {
            std::size_t Leaf;
            int Location;
            std::vector<double> Sent;
        };

        GL::Program Program;
        std::vector<Use> Uses;
    };

    EffectCode(Device& device, std::string_view source, std::string fileName);

    [[nodiscard]] const Formats::ShaderSource& getSource() const { return source_; }
    [[nodiscard]] const std::vector<Leaf>& getLeaves() const { return leaves_; }
    /// Compiles the program of every pass, so that mistakes show at once. Throws Formats::FormatError.
    void CompilePasses();
    /// Passes are numbered through all the techniques. The shaders see the number as VANTAGE_PROGRAM, which is how
    /// the stock effects choose among many variants of their one pass.
    Linked& Program(std::size_t number);

private:
    void ListLeaves(const Formats::ShaderUniform& uniform, const std::string& path);
    [[nodiscard]] std::unique_ptr<Linked> Link(std::size_t number) const;
    void Free() override;

    std::string fileName_;
    Formats::ShaderSource source_;
    std::vector<Leaf> leaves_;
    std::size_t samplers_ = 0;
    std::vector<std::string> passDefines_;
    std::vector<std::unique_ptr<Linked>> programs_;
};
}  // namespace Vantage::Detail
