#pragma once
#include <memory>
#include <mutex>
#include <unordered_set>
#include <vector>

#include "Graphics/Resource.hpp"

namespace Vantage::Detail {
/// The resources that are alive on one device.
class ResourceList {
public:
    void Add(Resource& resource) { live_.insert(&resource); }
    void Remove(Resource& resource) { live_.erase(&resource); }

    /// Takes a resource whose last handle went on another thread, where OpenGL cannot be called.
    void ReleaseLater(std::unique_ptr<Resource> resource) {
        const std::scoped_lock lock(mutex_);
        dropped_.push_back(std::move(resource));
    }

    void ReleaseDropped() {
        std::unique_lock lock(mutex_);
        const auto dropped = std::exchange(dropped_, {});
        lock.unlock();
        for (const auto& resource : dropped) resource->Release();
    }

    void ReleaseAll() {
        ReleaseDropped();
        while (!live_.empty()) (*live_.begin())->Release();  // Releasing one can drop others.
    }

private:
    std::unordered_set<Resource*> live_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Resource>> dropped_;
};
}  // namespace Vantage::Detail
