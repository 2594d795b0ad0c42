#pragma once
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <map>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Support/Files.hpp"

namespace Tests {
/// The rows of a corpus group's expected.tsv, by column name. The added column "path" is the file's whole path.
inline std::vector<std::map<std::string, std::string>> ReadCorpus(const std::string& group) {
    const auto table = ReadTable(ExternalPath("corpus/" + group + "/expected.tsv"));
    std::vector<std::map<std::string, std::string>> rows;
    for (const auto& cells : std::span(table).subspan(1)) {
        auto& row = rows.emplace_back();
        for (std::size_t i = 0; i < cells.size(); ++i) row[table[0].at(i)] = cells[i];
        row["path"] = ExternalPath("corpus/" + group + "/" + row["file"]);
    }
    return rows;
}

/// zlib's CRC-32 of a container's bytes, written as the tables have it.
template <class Container>
std::string CrcOf(const Container& items) {
    std::array<char, 9> text{};
    std::snprintf(text.data(), text.size(), "%08x", libdeflate_crc32(0, items.data(), items.size() * sizeof items[0]));
    return text.data();
}

/// How far the pixels' mean is from one written as "r,g,b,a", in the channel that is furthest.
inline double DistanceFromMean(std::span<const Microsoft::Xna::Framework::Color> pixels, const std::string& mean) {
    std::istringstream cells(mean);
    double distance = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double sum = 0;
        for (const auto pixel : pixels) sum += pixel.getPackedValueProperty() >> shift & 255;
        std::string cell;
        std::getline(cells, cell, ',');
        distance = std::max(distance, std::abs(sum / static_cast<double>(pixels.size()) - std::stod(cell)));
    }
    return distance;
}
}  // namespace Tests
