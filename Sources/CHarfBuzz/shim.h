// pkg-config supplies the include path.
#include <hb.h>
#include <hb-ot.h>
