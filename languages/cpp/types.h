// The records that name a type of C++. They are in C, which is far quicker to compile.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/// The type as people write it, from the __PRETTY_FUNCTION__ of a template that has only that.
const char* oxo_type_name(const char* pretty_function);
const char* oxo_joined(const char* first, const char* second);

/// `type` is the function's, or null if it has several.
void oxo_report_mismatch(const char* name, const char* type);
void oxo_report_thrown(const char* type, const char* message);

#ifdef __cplusplus
}
#endif
