#pragma once
#include <typeinfo>

namespace System {
/// Finds services by their type.
class IServiceProvider {
public:
    virtual ~IServiceProvider() = default;

    /// The service that was registered as exactly this type, or null.
    [[nodiscard]] virtual void* GetService(const std::type_info& type) const = 0;
};
}  // namespace System
