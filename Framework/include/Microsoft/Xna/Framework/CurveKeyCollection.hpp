#pragma once
#include <cstddef>
#include <vector>

#include "Microsoft/Xna/Framework/CurveKey.hpp"

namespace Microsoft::Xna::Framework {
/// A curve's keys, always in order of position. A bad index throws ArgumentOutOfRangeException.
class CurveKeyCollection {
public:
    /// How many keys there are.
    int getCountProperty() const { return static_cast<int>(keys_.size()); }
    /// Always false.
    bool getIsReadOnlyProperty() const { return false; }
    ///@{
    /// One key. Assigning a key with another position moves it to its place, so do not keep the reference.
    CurveKey& operator[](int index);
    const CurveKey& operator[](int index) const;
    ///@}
    ///@{
    /// The keys in order.
    std::vector<CurveKey>::const_iterator begin() const { return Sorted().begin(); }
    std::vector<CurveKey>::const_iterator end() const { return Sorted().end(); }
    ///@}

    /// Adds a key, after any at the same position. Throws ArgumentException if the position is NaN.
    void Add(const CurveKey& key);
    /// Removes the first equal key, and says whether there was one.
    bool Remove(const CurveKey& key);
    /// Removes one key.
    void RemoveAt(int index);
    /// Removes every key.
    void Clear() { keys_.clear(); }

    /// The index of the first equal key, or -1.
    int IndexOf(const CurveKey& key) const;
    /// Whether there is an equal key.
    bool Contains(const CurveKey& key) const { return IndexOf(key) >= 0; }
    /// Overwrites elements from `index` on. Throws ArgumentException if they do not all fit.
    void CopyTo(std::vector<CurveKey>& destination, int index) const;
    /// A copy.
    CurveKeyCollection Clone() const { return *this; }

private:
    std::vector<CurveKey>& Sorted() const;
    std::size_t CheckedIndex(int index) const;

    mutable std::vector<CurveKey> keys_;
    std::size_t lent_ = 0;  // The key last handed out for writing: the only one that can be out of order.
};
}  // namespace Microsoft::Xna::Framework
