#pragma once

namespace System {
/// The data of an event. Derive from it to carry some.
class EventArgs {
public:
    virtual ~EventArgs() = default;

    /// For events that carry nothing.
    static const EventArgs Empty;
};

inline const EventArgs EventArgs::Empty{};
}  // namespace System
