#include "Vantage/Preloader.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "Content/AssetStore.hpp"

namespace Vantage {
/// Threads that move jobs from waiting to ready by reading them.
class Preloader::Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
        }
        workArrived_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    void Add(Detail::LoadJob job) {
        // One core is left to the game's thread, which has the uploads to do.
        static const std::size_t mostThreads = std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1;
        if (threads_.size() < mostThreads) threads_.emplace_back([this] { Work(); });
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(job));
        workArrived_.notify_one();
    }

    /// A job that has been read. A caller that waits must know that one is outstanding.
    std::optional<Detail::LoadJob> TakeReady(bool wait) {
        std::unique_lock lock(mutex_);
        if (wait && ready_.empty() && !waiting_.empty()) ReadNext(lock);
        if (wait) jobReady_.wait(lock, [this] { return !ready_.empty(); });
        if (ready_.empty()) return std::nullopt;
        Detail::LoadJob job = std::move(ready_.front());
        ready_.pop_front();
        return job;
    }

private:
    void Work() {
        std::unique_lock lock(mutex_);
        while (true) {
            workArrived_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
            if (stopping_) return;
            ReadNext(lock);
        }
    }

    void ReadNext(std::unique_lock<std::mutex>& lock) {
        std::list<Detail::LoadJob> taken;
        taken.splice(taken.end(), waiting_, waiting_.begin());
        lock.unlock();
        taken.front().Read();
        lock.lock();
        ready_.splice(ready_.end(), taken);
        jobReady_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable workArrived_;
    std::condition_variable jobReady_;
    std::list<Detail::LoadJob> waiting_;
    std::list<Detail::LoadJob> ready_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

Preloader::Preloader(Xna::Content::ContentManager& content)
    : store_(Detail::AssetStore::Of(content, "Preloader")), workers_(std::make_unique<Workers>()) {}

Preloader::~Preloader() = default;

void Preloader::Enqueue(const std::string& name, const Detail::Asset& kind) {
    store_->CheckOpen("Preloader::Add");
    if (auto job = store_->Start(name, kind)) {
        workers_->Add(std::move(*job));
    } else {
        ++finished_;
    }
    ++added_;
}

bool Preloader::Update(System::TimeSpan budget) {
    store_->CheckOpen("Preloader::Update");
    // Real time, since the game's clock stands still during a frame of an unattended run.
    const auto start = std::chrono::steady_clock::now();
    const std::chrono::duration<double> allowed(budget.getTotalSecondsProperty());
    while (FinishOne(false) && std::chrono::steady_clock::now() - start < allowed) {
    }
    return getIsDone();
}

void Preloader::Finish() {
    store_->CheckOpen("Preloader::Finish");
    while (!getIsDone()) FinishOne(true);
}

float Preloader::getProgress() const {
    return getIsDone() ? 1 : static_cast<float>(finished_) / static_cast<float>(added_);
}

bool Preloader::FinishOne(bool wait) {
    std::optional<Detail::LoadJob> job = workers_->TakeReady(wait);
    if (!job) return false;
    ++finished_;
    store_->Finish(*job);
    return true;
}
}  // namespace Vantage
