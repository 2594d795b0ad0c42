#pragma once
#include <algorithm>
#include <memory>

namespace Vantage::Detail {
/// A list that grows without initialising its items, and never shrinks.
template <class Item>
class Pile {
public:
    [[nodiscard]] Item* data() const { return items_.get(); }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

    /// Makes room for that many items, keeping the first few.
    void Reserve(std::size_t count, std::size_t kept) {
        if (count <= capacity_) return;
        std::unique_ptr<Item[]> larger(new Item[count]);
        std::copy_n(items_.get(), kept, larger.get());
        items_ = std::move(larger);
        capacity_ = count;
    }

private:
    std::unique_ptr<Item[]> items_;
    std::size_t capacity_ = 0;
};
}  // namespace Vantage::Detail
