#pragma once
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "System/EventArgs.hpp"
#include "System/Object.hpp"

namespace System {
/// An event: a list of callables that are called in the order of subscription. Not for use from several threads.
template <class Args = EventArgs>
class EventHandler {
public:
    /// What a subscriber looks like: it is given the sender and the event's data.
    using Handler = std::function<void(Object*, const Args&)>;
    /// Names one subscription. Never zero.
    using Token = std::size_t;

    /// Subscribes for as long as the event lives. An empty handler is ignored.
    EventHandler& operator+=(Handler handler) {
        Add(std::move(handler));
        return *this;
    }

    /// Subscribes until the token is passed to Remove.
    Token Add(Handler handler) {
        ++lastToken_;
        if (handler) Edit().emplace_back(lastToken_, std::make_shared<Handler>(std::move(handler)));
        return lastToken_;
    }

    /// Ends a subscription. An unknown token is ignored.
    void Remove(Token token) {
        if (list_) std::erase_if(Edit(), [token](const auto& entry) { return entry.first == token; });
    }

    ///@{
    /// Calls those who were subscribed when the call began, without allocating. They may subscribe, unsubscribe or
    /// destroy the event.
    void Raise(Object* sender, const Args& args) const {
        const std::shared_ptr<const List> list = list_;
        if (!list) return;
        for (const auto& entry : *list) (*entry.second)(sender, args);
    }
    void Invoke(Object* sender, const Args& args) const { Raise(sender, args); }
    ///@}

private:
    using List = std::vector<std::pair<Token, std::shared_ptr<Handler>>>;

    // A list that is being raised, or that a copy of the event shares, is left as it is.
    List& Edit() {
        if (list_.use_count() != 1) list_ = std::make_shared<List>(list_ ? *list_ : List());
        return *list_;
    }

    std::shared_ptr<List> list_;
    Token lastToken_ = 0;
};
}  // namespace System
