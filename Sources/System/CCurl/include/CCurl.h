// libcurl through dlopen, because it and its TLS library would double the time that every program takes to start.
#pragma once

#include <curl/curl.h>

#define BATON_CURL_FUNCTIONS(X) \
    X(curl_easy_cleanup) X(curl_easy_pause) X(curl_easy_strerror) X(curl_multi_add_handle) X(curl_multi_info_read) \
    X(curl_multi_init) X(curl_multi_perform) X(curl_multi_poll) X(curl_multi_remove_handle) X(curl_multi_wakeup) \
    X(curl_slist_append) X(curl_slist_free_all)

typedef struct {
#define BATON_CURL_POINTER(name) __typeof__(name) *_Nonnull name;
    BATON_CURL_FUNCTIONS(BATON_CURL_POINTER)
} baton_curl_functions;

// Call once. Null if the library is missing.
const baton_curl_functions *_Nullable baton_curl_load(void);

// All requests share their cookies, so use them from one thread.
CURL *_Nullable baton_curl_request(const char *_Nonnull address, struct curl_slist *_Nullable headers,
                                   curl_write_callback _Nonnull on_header, curl_write_callback _Nonnull on_body,
                                   void *_Nonnull context);
// The address after any redirects.
const char *_Nonnull baton_curl_location(CURL *_Nonnull request);
