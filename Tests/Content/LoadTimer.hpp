#pragma once
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

#include "Support/TestContent.hpp"

// For the hidden tests tagged [timings], which print the figures in the manual.
namespace Tests {
/// The least processor time of several runs, in milliseconds.
template <class Work>
double LeastTime(int runs, Work work) {
    double least = 1e9;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

/// The texts `item(0)`, `item(1)` and on, with a separator between them.
template <class Item>
std::string ListOf(int count, const char* separator, Item item) {
    std::string text;
    for (int index = 0; index < count; ++index) text += (index ? separator : "") + item(index);
    return text;
}

/// Writes a file of so many items, prints how long it takes to load, and returns the asset.
template <class T, class Contents>
T TimeLoad(TestContent& files, const std::string& name, int count, const Contents& contents) {
    files.Folder.Write(name, contents);
    const double time = LeastTime(9, [&] {
        files.Content.Unload();
        static_cast<void>(files.Content.Load<T>(name));
    });
    std::printf("%-12s %8d items %7zu KB %8.2f ms\n", name.c_str(), count, contents.size() / 1000, time);
    return files.Content.Load<T>(name);
}
}  // namespace Tests
