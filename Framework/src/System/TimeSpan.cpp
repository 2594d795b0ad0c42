#include "System/TimeSpan.hpp"

#include <cmath>
#include <cstdlib>

#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace System {
static std::string PaddedDigits(std::int64_t value, std::size_t width) {
    const std::string digits = std::to_string(std::abs(value));
    return std::string(width - digits.size(), '0') + digits;
}

void TimeSpan::Refuse(double ticks) {
    if (std::isnan(ticks)) throw ArgumentException("TimeSpan: the length is NaN. Look for a division of 0 by 0.");
    throw ArgumentOutOfRangeException(Vantage::Join("TimeSpan: ", ticks / TicksPerDay, " days is beyond the limit of ",
                                                    MaxValue.getDaysProperty(), " either way."));
}

std::string TimeSpan::ToString() const {
    std::string text = ticks_ < 0 ? "-" : "";
    if (getDaysProperty() != 0) text += Vantage::Join(std::abs(getDaysProperty()), '.');
    text += Vantage::Join(PaddedDigits(getHoursProperty(), 2), ':', PaddedDigits(getMinutesProperty(), 2), ':',
                          PaddedDigits(getSecondsProperty(), 2));
    if (ticks_ % TicksPerSecond != 0) text += Vantage::Join('.', PaddedDigits(ticks_ % TicksPerSecond, 7));
    return text;
}
}  // namespace System
