# Turns on the project's warnings for one of its own targets. They never reach a game that links Vantage.
function(vantage_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${VANTAGE_WERROR}>:-Werror>)
    endif()
endfunction()
