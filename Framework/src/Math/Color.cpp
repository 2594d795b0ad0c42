#include "Microsoft/Xna/Framework/Color.hpp"

#include "Math/Fields.hpp"

namespace Microsoft::Xna::Framework {
std::string Color::ToString() const {
    return Vantage::Detail::FieldsText({{"R", r_}, {"G", g_}, {"B", b_}, {"A", a_}});
}
}  // namespace Microsoft::Xna::Framework
