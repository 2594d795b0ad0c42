#pragma once
#include <cstddef>
#include <type_traits>

namespace Vantage::Detail {
/// A caller's array with its element type erased, so that one compiled function serves every type.
template <class Void>
struct BasicElements {
    template <class T>
    BasicElements(T* data, int start, int count) : Data(data), Size(sizeof(T)), Start(start), Count(count) {
        static_assert(std::is_trivially_copyable_v<T>, "Data for the graphics card must be trivially copyable.");
    }

    Void* Data;
    std::size_t Size;
    int Start;
    int Count;
};

using Source = BasicElements<const void>;
using Destination = BasicElements<void>;
}  // namespace Vantage::Detail
