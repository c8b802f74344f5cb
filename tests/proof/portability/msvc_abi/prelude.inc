// libc++ expects Microsoft's <math.h> to have these as functions, and Wine's has only macros.
#include <math.h>
using std::__math::isfinite;
using std::__math::isinf;
using std::__math::isnan;
