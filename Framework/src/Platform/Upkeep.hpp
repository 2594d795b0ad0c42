#pragma once
#include <functional>

#include "System/TimeSpan.hpp"

namespace Vantage::Platform {
/// While it exists, the game loop calls its task before each update, with that update's elapsed game time.
/// It may be made and destroyed on any thread, by another one's task, and after main has returned.
class Upkeep {
public:
    /// `gameEnded`, which must not throw, is called each time a game stops running.
    explicit Upkeep(std::function<void(System::TimeSpan)> task, std::function<void()> gameEnded = {});
    Upkeep(const Upkeep&) = delete;
    Upkeep& operator=(const Upkeep&) = delete;
    /// Waits for tasks that are running on another thread.
    ~Upkeep();

    ///@{
    /// Call every owner, oldest first. From inside a task they do nothing.
    static void RunAll(System::TimeSpan elapsed);
    static void AnnounceGameEnded();
    ///@}
};
}  // namespace Vantage::Platform
