#define CATCH_CONFIG_RUNNER
#include "Support/Catch.hpp"
#include "Support/Environment.hpp"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
// The OpenGL driver stays loaded, or all that its globals hold would count as leaked.
extern "C" int dlclose(void*) { return 0; }
// libsndfile leaks this when it gives up on a damaged Ogg file.
extern "C" const char* __lsan_default_suppressions() { return "leak:vorbis_info_init"; }
#endif
#endif

int main(int argc, char** argv) {
    const Tests::ScopedVariable headless("VANTAGE_HEADLESS", "1");
    const Tests::ScopedVariable stopAtGlErrors("VANTAGE_GL_DEBUG", "1");
    // For the samples that tests start, which do unload the driver. This program has already read its own options.
    const Tests::ScopedVariable leakCheck("LSAN_OPTIONS", "detect_leaks=0");
    return Catch::Session().run(argc, argv);
}
