// Writes one JSON answer at a time, for the page to read.
//
// Each value takes a `key`: its name inside an object, or NULL inside an
// array. Commas look after themselves.
#ifndef BRIDGE_JSON_H
#define BRIDGE_JSON_H

#include "base/small.h"

// Starts an answer, which is an object, and forgets the last one.
void json_begin(void);

// Ends the answer. Its text lasts until the next json_begin.
const char *json_end(void);

void json_object(const char *key);
void json_array(const char *key);

// Closes the innermost open object or array.
void json_close(void);

void json_bool(const char *key, bool value);
void json_number(const char *key, int64_t value);
void json_size(const char *key, size_t value);

// Needs UTF-8 with no control characters.
void json_text(const char *key, const char *text);

// {"begin": 2, "end": 5}
void json_span(const char *key, Span span);

// "ABBA"
void json_small(const char *key, Small board);

#endif
