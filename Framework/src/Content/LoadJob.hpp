#pragma once
#include <exception>
#include <memory>
#include <string>

#include "Content/AssetSources.hpp"
#include "Vantage/Detail/Asset.hpp"

namespace Vantage::Detail {
/// One asset being loaded, from the moment that its file is known.
struct LoadJob {
    std::string Name;  ///< As the game gave it.
    std::unique_ptr<Asset> Result;
    std::shared_ptr<AssetSources> Sources;
    AssetFile File;
    std::exception_ptr Error = nullptr;

    /// The step that any thread may run. What it throws is kept for the game's thread.
    void Read() noexcept {
        try {
            Result->Read(File);
        } catch (...) {
            Error = std::current_exception();
        }
    }
};
}  // namespace Vantage::Detail
