#pragma once
#include <optional>
#include <string_view>

#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/VertexElement.hpp"

namespace Vantage::Detail {
std::string_view NameOf(VertexElementUsage usage);
/// The usage and index that a shader input asks for by the end of its name, in any case: "inColor", "a_texcoord1".
std::optional<std::pair<VertexElementUsage, int>> SemanticOf(std::string_view inputName);
}  // namespace Vantage::Detail
