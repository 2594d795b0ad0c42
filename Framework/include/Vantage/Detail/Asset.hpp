#pragma once
#include <memory>
#include <optional>
#include <typeinfo>
#include <utility>

#include "Vantage/AssetLoader.hpp"

namespace Vantage::Detail {
/// An asset of some type, with its options, on its way through loading. It lets the manager be compiled once.
class Asset {
public:
    virtual ~Asset() = default;

    [[nodiscard]] virtual std::string_view getTypeName() const = 0;
    [[nodiscard]] virtual std::span<const std::string_view> getExtensions() const = 0;
    /// Whether the type and the options are the same.
    [[nodiscard]] virtual bool IsLike(const Asset& other) const = 0;
    /// Another like this one, not yet read.
    [[nodiscard]] virtual std::unique_ptr<Asset> MakeLike() const = 0;

    virtual void Read(AssetFile& file) = 0;
    virtual void Finish(Xna::Content::ContentManager& content) = 0;
    /// Takes over a finished asset that is like this one.
    virtual void Replace(Asset& fresh) = 0;
    /// Whether the game has disposed a finished asset, which is then no use in a cache.
    [[nodiscard]] virtual bool IsDisposed() const = 0;
};

struct NoOptions {
    bool operator==(const NoOptions&) const = default;
};

template <class T>
struct OptionsOf {
    using Type = NoOptions;
};
template <class T>
requires requires { typename AssetLoader<T>::Options; }
struct OptionsOf<T> {
    using Type = typename AssetLoader<T>::Options;
};

template <class T>
class AssetOf final : public Asset {
    using Loader = AssetLoader<T>;
    using Options = typename OptionsOf<T>::Type;
    static_assert(
        requires { Loader::Extensions; }, "Load<T> needs T's header, and a Vantage::AssetLoader<T>");

public:
    explicit AssetOf(Options options = {}) : options_(std::move(options)) {}

    /// The value of a finished asset that is known to be a T.
    static T& ValueOf(Asset& asset) { return *static_cast<AssetOf&>(asset).value_; }

    [[nodiscard]] std::string_view getTypeName() const override { return Loader::Name; }
    [[nodiscard]] std::span<const std::string_view> getExtensions() const override { return Loader::Extensions; }
    [[nodiscard]] bool IsLike(const Asset& other) const override {
        return typeid(other) == typeid(AssetOf) && static_cast<const AssetOf&>(other).options_ == options_;
    }
    [[nodiscard]] std::unique_ptr<Asset> MakeLike() const override { return std::make_unique<AssetOf>(options_); }

    void Read(AssetFile& file) override {
        if constexpr (std::is_same_v<Options, NoOptions>) {
            Keep(Loader::Read(file));
        } else {
            Keep(Loader::Read(file, options_));
        }
    }
    void Finish(Xna::Content::ContentManager& content) override {
        if (!value_) value_.emplace(std::exchange(finisher_, nullptr)(content));
    }
    void Replace(Asset& fresh) override {
        if constexpr (requires { Loader::Replace(*value_, std::move(*value_)); }) {
            Loader::Replace(*value_, std::move(ValueOf(fresh)));
        } else {
            value_.emplace(std::move(ValueOf(fresh)));
        }
    }
    [[nodiscard]] bool IsDisposed() const override {
        if constexpr (requires { value_->getIsDisposedProperty(); }) {
            return value_->getIsDisposedProperty();
        } else if constexpr (requires { (*value_)->getIsDisposedProperty(); }) {
            return *value_ && (*value_)->getIsDisposedProperty();
        } else {
            return false;
        }
    }

private:
    template <class Result>
    void Keep(Result result) {
        if constexpr (std::is_same_v<Result, T>) {
            value_.emplace(std::move(result));
        } else {
            finisher_ = std::move(result);
        }
    }

    Options options_;
    AssetFinisher<T> finisher_;
    std::optional<T> value_;
};
}  // namespace Vantage::Detail
