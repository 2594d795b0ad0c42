#pragma once
#include <functional>

#include "Vantage/AssetFile.hpp"
#include "Vantage/Xna.hpp"

/// Loading assets by name.
namespace Microsoft::Xna::Framework::Content {
class ContentManager;
}

namespace Vantage {
/// The last step in loading a T, which runs on the game's thread. It may use the device, through GetGraphicsDevice,
/// and load other assets.
template <class T>
using AssetFinisher = std::function<T(Xna::Content::ContentManager&)>;

/// Specialise this to teach ContentManager::Load a type. T is returned by copying, so it is small or a shared handle.
///
///     template <>
///     struct Vantage::AssetLoader<Story> {
///         static constexpr std::string_view Name = "Story";           // For error messages.
///         static constexpr std::string_view Extensions[] = {".txt"};  // Appended to the asset's name, in this order.
///         static Story Read(AssetFile& file) { return Story{std::string(file.getText())}; }
///     };
///
/// `Read` may run on a worker thread, so it touches neither the device nor the manager. If it needs them, it decodes
/// what it can and returns an AssetFinisher. Any std::exception from either step becomes a ContentLoadException that
/// names the asset and the file.
///
/// Two more members are optional:
/// - `Options`, a type with `==` and a default value, which `Read` then takes as its second argument. Each distinct
///   value is an asset of its own.
/// - `static void Replace(T& live, T fresh)`, by which hot reload changes what existing handles see. Without it, only
///   later loads get the fresh asset.
template <class T>
struct AssetLoader;
}  // namespace Vantage
