// The POSIX declarations, for win-iconv.
#pragma once

#include <stddef.h>

extern "C" {
typedef void* iconv_t;
iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t converter, char** input, size_t* inputLeft, char** output, size_t* outputLeft);
int iconv_close(iconv_t converter);
}
