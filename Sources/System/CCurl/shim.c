#define CURL_DISABLE_TYPECHECK
#include "CCurl.h"

#include <dlfcn.h>
#include <stdlib.h>

#define SHIM_FUNCTIONS(X) X(curl_easy_init) X(curl_easy_setopt) X(curl_easy_getinfo) X(curl_share_init) X(curl_share_setopt)

static baton_curl_functions functions;
static struct { SHIM_FUNCTIONS(BATON_CURL_POINTER) } shim;
static CURLSH *cookies;

const baton_curl_functions *baton_curl_load(void) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
#define LOAD_PUBLIC(name) if (!library || !(functions.name = dlsym(library, #name))) return NULL;
#define LOAD_SHIM(name) if (!(shim.name = dlsym(library, #name))) return NULL;
    BATON_CURL_FUNCTIONS(LOAD_PUBLIC)
    SHIM_FUNCTIONS(LOAD_SHIM)
    functions.curl_easy_cleanup(shim.curl_easy_init());  // Sets up the library.
    (shim.curl_share_setopt)(cookies = shim.curl_share_init(), CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
    return &functions;
}

CURL *baton_curl_request(const char *address, struct curl_slist *headers, curl_write_callback on_header,
                         curl_write_callback on_body, void *context) {
    static struct curl_slist shoutcast = {"ICY 200", NULL};
    const char *certificates = getenv("SSL_CERT_FILE");
    CURL *request = shim.curl_easy_init();
#define SET(option, value) (shim.curl_easy_setopt)(request, CURLOPT_##option, value)
    SET(URL, address), SET(HTTPHEADER, headers), SET(USERAGENT, "Baton"), SET(HTTPAUTH, CURLAUTH_ANY);
    SET(HEADERFUNCTION, on_header), SET(HEADERDATA, context), SET(WRITEFUNCTION, on_body), SET(WRITEDATA, context);
    SET(SHARE, cookies), SET(COOKIEFILE, ""), SET(NOSIGNAL, 1L), SET(SUPPRESS_CONNECT_HEADERS, 1L);
    // No redirect can reach a file. A paused transfer stops at once only under HTTP/1.
    SET(FOLLOWLOCATION, 1L), SET(MAXREDIRS, 16L), SET(PROTOCOLS_STR, "http,https");
    SET(HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1), SET(HTTP200ALIASES, &shoutcast);
    // Some servers compress playlists although they were asked not to.
    SET(ACCEPT_ENCODING, "identity");
    if (certificates && *certificates) SET(CAINFO, certificates);
    return request;
}

const char *baton_curl_location(CURL *request) {
    const char *address = NULL;
    (shim.curl_easy_getinfo)(request, CURLINFO_EFFECTIVE_URL, &address);
    return address ? address : "";
}
