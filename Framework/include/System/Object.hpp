#pragma once
#include <string>

namespace System {
/// The base of anything that can be the sender of an event.
class Object {
public:
    virtual ~Object() = default;

    /// "System.Object", unless a derived class names itself.
    [[nodiscard]] virtual const std::string& GetTypeName() const {
        static const std::string name = "System.Object";
        return name;
    }
};
}  // namespace System
