#pragma once
#include <cstdlib>

#include "Formats/ByteReader.hpp"

namespace Formats = Vantage::Formats;

/// Each fuzzer defines this. It may throw FormatError; anything else that goes wrong is a finding.
void Fuzz(Formats::Bytes input);

/// Runs a step that may refuse the input.
template <class Step>
void Attempt(Step step) {
    try {
        step();
    } catch (const Formats::FormatError&) {
    }
}

/// For what a parser promises of its result.
inline void Require(bool promise) {
    if (!promise) std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Attempt([=] { Fuzz({data, size}); });
    return 0;
}
