#include "Formats/Atlases/AtlasDecoder.hpp"
#include "Fuzzer.hpp"

void Fuzz(Formats::Bytes input) {
    const Vantage::AtlasData atlas = Formats::DecodeAtlas(input).Data;
    for (const Vantage::AtlasAnimation& animation : atlas.Animations) {
        Require(!animation.Frames.empty());
        for (const int frame : animation.Frames) Require(frame >= 0 && frame < std::ssize(atlas.Frames));
    }
    Formats::CheckAtlasFits(atlas, {512, 512});
}
