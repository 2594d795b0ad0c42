#pragma once

namespace Vantage::Platform {
/// While it exists, Ctrl+C and SIGTERM ask the game to quit, unless the program handles or ignores them itself.
/// One that comes a second or more after the first ends the process, so that a game which hangs can be stopped.
/// On Windows it does nothing, and Ctrl+C ends the process.
class QuitSignals {
public:
    QuitSignals();
    QuitSignals(const QuitSignals&) = delete;
    QuitSignals& operator=(const QuitSignals&) = delete;
    ~QuitSignals();

    [[nodiscard]] bool HasArrived() const;
};
}  // namespace Vantage::Platform
