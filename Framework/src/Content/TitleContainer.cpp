#include "Microsoft/Xna/Framework/TitleContainer.hpp"

#include "Content/FileFinder.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/IO/FileNotFoundException.hpp"
#include "System/IO/FileStream.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
std::unique_ptr<System::IO::Stream> TitleContainer::OpenStream(const std::string& name) {
    if (name.empty()) throw System::ArgumentNullException("TitleContainer::OpenStream: the name is empty.");
    static Vantage::Detail::FileFinder finder("");
    const auto found = finder.Find(name, {});
    if (!found) {
        throw System::IO::FileNotFoundException(
            Vantage::Join("TitleContainer::OpenStream(\"", name, "\"): no such file", finder.ExplainMissing(name, {})));
    }
    return std::make_unique<System::IO::FileStream>(found->Path, System::IO::FileMode::Open,
                                                    System::IO::FileAccess::Read);
}
}  // namespace Microsoft::Xna::Framework
