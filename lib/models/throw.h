// The public path of a header that its family of models shares.
#pragma once

#include "models/thrown/throw.h"
