#include "Vantage/AssetFile.hpp"

#include "Content/AssetSources.hpp"
#include "Content/Names.hpp"
#include "Formats/PlainText.hpp"
#include "System/Files.hpp"
#include "System/IO/FileNotFoundException.hpp"

namespace Vantage {
bool AssetFile::HasExtension(std::string_view extension) const {
    return Detail::FoldCase(name_).ends_with(Detail::FoldCase(extension));
}

std::span<const std::uint8_t> AssetFile::getBytes() {
    if (!bytes_) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(NativePath(path_), error);
        if (!error && size > MaxSize)
            throw Formats::FormatError("the file has ", size, " bytes, and the limit is ", MaxSize);
        bytes_ = ReadFile(path_);
    }
    return *bytes_;
}

std::string_view AssetFile::getText() { return Formats::AsText(getBytes()); }

std::string AssetFile::Resolve(std::string_view reference) const { return ResolveReference(name_, reference); }

AssetFile AssetFile::Open(std::string_view reference, Detail::Extensions extensions) const {
    return OpenAsset(Resolve(reference), extensions);
}

std::optional<AssetFile> AssetFile::TryOpen(std::string_view reference, Detail::Extensions extensions) const {
    return Find(Resolve(reference), extensions);
}

AssetFile AssetFile::OpenAsset(std::string_view assetName, Detail::Extensions extensions) const {
    if (auto file = Find(assetName, extensions)) return std::move(*file);
    throw System::IO::FileNotFoundException(Join("\"", name_, "\" refers to \"", assetName,
                                                 "\", and there is no such file",
                                                 sources_->getFinder()->ExplainMissing(assetName, extensions)));
}

std::optional<AssetFile> AssetFile::Find(std::string_view name, Detail::Extensions extensions) const {
    if (depth_ >= MaxReferenceDepth) {
        throw Formats::FormatError("files refer to one another more than ", MaxReferenceDepth, " deep; is \"", name_,
                                   "\" part of a cycle?");
    }
    Detail::FileFinder& finder = *sources_->getFinder();
    if (auto found = finder.Find(name, extensions)) return sources_->OpenFile(std::move(*found), depth_ + 1);
    sources_->WatchFor(name, extensions);
    return std::nullopt;
}
}  // namespace Vantage
