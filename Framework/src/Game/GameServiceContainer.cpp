#include "Microsoft/Xna/Framework/GameServiceContainer.hpp"

#include "System/ArgumentNullException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
void GameServiceContainer::AddService(const std::type_info& type, void* provider) {
    const auto call = [&type] { return Vantage::Join("GameServiceContainer::AddService<", type.name(), ">: "); };
    if (provider == nullptr) throw System::ArgumentNullException(call() + "the provider is null.");
    if (GetService(type) != nullptr)
        throw System::ArgumentException(call() + "the type has a provider. Remove that first.");
    services_.emplace_back(&type, provider);
}

void* GameServiceContainer::GetService(const std::type_info& type) const {
    for (const auto& [key, provider] : services_)
        if (*key == type) return provider;
    return nullptr;
}

void GameServiceContainer::RemoveService(const std::type_info& type) {
    std::erase_if(services_, [&type](const auto& service) { return *service.first == type; });
}
}  // namespace Microsoft::Xna::Framework
