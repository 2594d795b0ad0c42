#pragma once
#include <string>
#include <utility>

#include "System/EventArgs.hpp"
#include "System/Object.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Tells of a resource that has been freed.
class ResourceDestroyedEventArgs : public System::EventArgs {
public:
    /// Takes the resource's name and tag.
    ResourceDestroyedEventArgs(std::string name, System::Object* tag) : name_(std::move(name)), tag_(tag) {}
    ///@{
    /// What the resource had.
    [[nodiscard]] const std::string& getNameProperty() const { return name_; }
    [[nodiscard]] System::Object* getTagProperty() const { return tag_; }
    ///@}

private:
    std::string name_;
    System::Object* tag_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
