#include <algorithm>
#include <cmath>

#include "Math/Fields.hpp"
#include "Microsoft/Xna/Framework/CurveKeyCollection.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
int CurveKey::GetHashCode() const {
    return Vantage::Detail::FieldsHash(position_, value_, tangentIn_, tangentOut_, static_cast<int>(continuity_));
}

static bool KeyComesBefore(const CurveKey& a, const CurveKey& b) { return a.CompareTo(b) < 0; }

static void InsertKey(std::vector<CurveKey>& keys, CurveKey key) {
    keys.insert(std::upper_bound(keys.begin(), keys.end(), key, KeyComesBefore), key);
}

std::vector<CurveKey>& CurveKeyCollection::Sorted() const {
    if (lent_ >= keys_.size()) return keys_;
    const CurveKey key = keys_[lent_];
    if ((lent_ > 0 && KeyComesBefore(key, keys_[lent_ - 1])) ||
        (lent_ + 1 < keys_.size() && KeyComesBefore(keys_[lent_ + 1], key))) {
        keys_.erase(keys_.begin() + static_cast<std::ptrdiff_t>(lent_));
        InsertKey(keys_, key);
    }
    return keys_;
}

std::size_t CurveKeyCollection::CheckedIndex(int index) const {
    if (index < 0 || index >= getCountProperty()) {
        throw System::ArgumentOutOfRangeException(
            Vantage::Join("CurveKeyCollection: there is no key ", index, " in a curve of ", keys_.size(), " keys."));
    }
    return static_cast<std::size_t>(index);
}

CurveKey& CurveKeyCollection::operator[](int index) {
    Sorted();
    lent_ = CheckedIndex(index);
    return keys_[lent_];
}

const CurveKey& CurveKeyCollection::operator[](int index) const { return Sorted()[CheckedIndex(index)]; }

void CurveKeyCollection::Add(const CurveKey& key) {
    if (std::isnan(key.getPositionProperty())) {
        throw System::ArgumentException("CurveKeyCollection::Add: the key's position is NaN, so it has no place.");
    }
    InsertKey(Sorted(), key);
}

bool CurveKeyCollection::Remove(const CurveKey& key) {
    const int index = IndexOf(key);
    if (index >= 0) RemoveAt(index);
    return index >= 0;
}

void CurveKeyCollection::RemoveAt(int index) {
    keys_.erase(begin() + static_cast<std::ptrdiff_t>(CheckedIndex(index)));
}

int CurveKeyCollection::IndexOf(const CurveKey& key) const {
    const auto found = std::find(begin(), end(), key);
    return found == end() ? -1 : static_cast<int>(found - begin());
}

void CurveKeyCollection::CopyTo(std::vector<CurveKey>& destination, int index) const {
    if (index < 0 || static_cast<std::size_t>(index) + keys_.size() > destination.size()) {
        throw System::ArgumentException(Vantage::Join("CurveKeyCollection::CopyTo: ", keys_.size(),
                                                      " keys do not fit from index ", index, " in a vector of ",
                                                      destination.size(), ". Resize it first."));
    }
    std::copy(begin(), end(), destination.begin() + index);
}
}  // namespace Microsoft::Xna::Framework
