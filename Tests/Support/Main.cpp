#define CATCH_CONFIG_RUNNER
#include "Support/Catch.hpp"
#include "Support/Environment.hpp"

int main(int argc, char** argv) {
    const Tests::ScopedVariable headless("VANTAGE_HEADLESS", "1");
    const Tests::ScopedVariable stopAtGlErrors("VANTAGE_GL_DEBUG", "1");
    return Catch::Session().run(argc, argv);
}
