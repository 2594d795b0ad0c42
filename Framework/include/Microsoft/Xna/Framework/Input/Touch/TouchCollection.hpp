#pragma once
#include <array>
#include <initializer_list>
#include <vector>

#include "Microsoft/Xna/Framework/Input/Touch/TouchLocation.hpp"

namespace Microsoft::Xna::Framework::Input::Touch {
/// The fingers on the screen at one moment, oldest first. A read-only value, which never allocates.
class TouchCollection {
public:
    /// No touches, and no touch screen.
    constexpr TouchCollection() = default;
    ///@{
    /// These touches. As in XNA, more than 8 throw System::ArgumentOutOfRangeException.
    TouchCollection(std::initializer_list<TouchLocation> touches);
    explicit TouchCollection(const std::vector<TouchLocation>& touches);
    ///@}

    /// How many touches there are.
    [[nodiscard]] constexpr int getCountProperty() const { return count_; }
    /// Whether there is a touch screen.
    [[nodiscard]] constexpr bool getIsConnectedProperty() const { return connected_; }
    /// Always true.
    [[nodiscard]] constexpr bool getIsReadOnlyProperty() const { return true; }
    /// Throws System::ArgumentOutOfRangeException if there is no such touch.
    const TouchLocation& operator[](int index) const;
    ///@{
    /// For range-based loops.
    [[nodiscard]] constexpr const TouchLocation* begin() const { return touches_.data(); }
    [[nodiscard]] constexpr const TouchLocation* end() const { return touches_.data() + count_; }
    ///@}

    /// If no touch has that id, gives false and an invalid touch with id -1.
    bool FindById(int id, TouchLocation& touchLocation) const;
    /// -1 if the touch is absent.
    [[nodiscard]] int IndexOf(const TouchLocation& item) const;
    /// Whether an equal touch is present.
    [[nodiscard]] bool Contains(const TouchLocation& item) const { return IndexOf(item) >= 0; }
    /// Overwrites elements from `arrayIndex` on. Throws System::ArgumentOutOfRangeException if they do not fit.
    void CopyTo(std::vector<TouchLocation>& array, int arrayIndex) const;

private:
    friend class TouchPanel;
    void Append(const TouchLocation& touch);

    std::array<TouchLocation, 8> touches_{};
    int count_ = 0;
    bool connected_ = false;
};
}  // namespace Microsoft::Xna::Framework::Input::Touch
