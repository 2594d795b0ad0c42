#include "Platform/Upkeep.hpp"

#include <list>
#include <mutex>

#include "System/ScopedValue.hpp"

namespace Vantage::Platform {
namespace {
struct Chore {
    const Upkeep* Owner;  // Null once the owner has gone.
    std::function<void(System::TimeSpan)> Task;
    std::function<void()> GameEnded;
};

struct Chores {
    std::recursive_mutex Mutex;
    std::list<Chore> List;
    bool Running = false;

    template <class Action>
    void ForEach(Action action) {
        const std::lock_guard lock(Mutex);
        if (Running) return;
        const ScopedValue running(Running, true);
        for (const Chore& chore : List)
            if (chore.Owner != nullptr) action(chore);
        Sweep();
    }

    void Sweep() {
        // Moved out first, because destroying a task can destroy another Upkeep.
        std::list<Chore> finished;
        for (auto next = List.begin(); next != List.end();) {
            const auto chore = next++;
            if (chore->Owner == nullptr) finished.splice(finished.end(), List, chore);
        }
    }
};

Chores& AllChores() {
    static Chores& chores = *new Chores;  // Never destroyed: an owner may be a static that dies later.
    return chores;
}
}  // namespace

Upkeep::Upkeep(std::function<void(System::TimeSpan)> task, std::function<void()> gameEnded) {
    Chores& chores = AllChores();
    const std::lock_guard lock(chores.Mutex);
    chores.List.push_back({this, std::move(task), std::move(gameEnded)});
}

Upkeep::~Upkeep() {
    Chores& chores = AllChores();
    const std::lock_guard lock(chores.Mutex);
    for (Chore& chore : chores.List)
        if (chore.Owner == this) chore.Owner = nullptr;
    if (!chores.Running) chores.Sweep();
}

void Upkeep::RunAll(System::TimeSpan elapsed) {
    AllChores().ForEach([elapsed](const Chore& chore) { chore.Task(elapsed); });
}

void Upkeep::AnnounceGameEnded() {
    AllChores().ForEach([](const Chore& chore) {
        if (chore.GameEnded) chore.GameEnded();
    });
}
}  // namespace Vantage::Platform
