#pragma once
#include <memory>
#include <string_view>
#include <vector>

namespace Vantage::Detail {
/// Throws ArgumentOutOfRangeException.
[[noreturn]] void ThrowNoSuchItem(int index, int count);

/// The list behind an effect's parameters, techniques and passes. Its items never move.
template <class Item>
class NamedCollection {
    using Items = std::vector<std::shared_ptr<Item>>;

public:
    /// Yields references to the items.
    struct Iterator {
        ///@{
        /// As much as a range-based `for` needs.
        typename Items::const_iterator At;
        Item& operator*() const { return **At; }
        Iterator& operator++() { return ++At, *this; }
        bool operator==(const Iterator&) const = default;
        ///@}
    };

    /// How many items there are.
    [[nodiscard]] int getCountProperty() const { return static_cast<int>(items_.size()); }
    /// Throws ArgumentOutOfRangeException past the end.
    Item& operator[](int index) const {
        if (index < 0 || index >= getCountProperty()) ThrowNoSuchItem(index, getCountProperty());
        return *items_[static_cast<std::size_t>(index)];
    }
    /// Null if there is none of that name.
    Item* operator[](std::string_view name) const {
        for (const auto& item : items_) {
            if (item->getNameProperty() == name) return item.get();
        }
        return nullptr;
    }
    ///@{
    /// The items in the order in which the shader declares them.
    [[nodiscard]] Iterator begin() const { return {items_.begin()}; }
    [[nodiscard]] Iterator end() const { return {items_.end()}; }
    ///@}

private:
    friend class EffectState;
    Items items_;
};
}  // namespace Vantage::Detail
