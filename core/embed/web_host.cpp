// What JavaScript needs of the WebAssembly module beyond the C interface.
#ifdef __EMSCRIPTEN__
#include "core/embed/dramaturg_c.h"

extern "C" {

__attribute__((import_module("host"), import_name("answer"))) void answer_in_host(void* context, dramaturg_story* story,
                                                                                  const dramaturg_value* arguments);

/// JavaScript cannot make a pointer to a function. This one calls the import `host.answer`.
DRAMATURG_API dramaturg_function host_function() { return answer_in_host; }
}
#endif
