#pragma once
#include <typeinfo>
#include <utility>
#include <vector>

#include "System/IServiceProvider.hpp"

namespace Microsoft::Xna::Framework {
/// Lets the parts of a game find each other by type. It borrows the services.
class GameServiceContainer : public System::IServiceProvider {
public:
    ///@{
    /// Throws System::ArgumentException if the provider is null or the type has one already.
    template <class T>
    void AddService(T* provider) {
        AddService(typeid(T), provider);
    }
    void AddService(const std::type_info& type, void* provider);
    ///@}
    ///@{
    /// The provider that was added as exactly this type, or null.
    template <class T>
    [[nodiscard]] T* GetService() const {
        return static_cast<T*>(GetService(typeid(T)));
    }
    [[nodiscard]] void* GetService(const std::type_info& type) const override;
    ///@}
    ///@{
    /// Does nothing if the type has no provider.
    template <class T>
    void RemoveService() {
        RemoveService(typeid(T));
    }
    void RemoveService(const std::type_info& type);
    ///@}

private:
    std::vector<std::pair<const std::type_info*, void*>> services_;
};
}  // namespace Microsoft::Xna::Framework
