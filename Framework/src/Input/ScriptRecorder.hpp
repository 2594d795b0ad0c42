#pragma once
#include <fstream>
#include <string>

#include "Input/ScriptReader.hpp"

namespace Vantage::Detail {
/// Writes a replay script. The file is complete after every frame, so a run that crashes can be played again.
/// Throws System::IO::IOException if it cannot be written.
class ScriptRecorder {
public:
    explicit ScriptRecorder(std::string path);

    void Write(const Platform::Events& events);
    void Write(const ScriptFrame& frame);

private:
    template <class... Parts>
    void WriteLine(const Parts&... parts);

    std::string path_;
    std::ofstream file_;
    std::int64_t waited_ = 0;  // If the last line is a wait, its count.
    std::ofstream::pos_type waitLine_;
    friend struct EventWriter;
};
}  // namespace Vantage::Detail
