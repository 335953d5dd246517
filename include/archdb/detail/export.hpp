#pragma once

#if __cplusplus < 202002L
#error "archdb needs C++20: compile with -std=c++20"
#endif

/// Marks what the shared library exports; all else is hidden.
#define ARCHDB_API __attribute__((visibility("default")))
