#include "Storage/BuiltName/BuiltName.hpp"

// VantageGame.cmake gives a game its own definition. The linker then leaves this one out, if it is alone in its folder.
const char* const Vantage::Detail::builtName = nullptr;
