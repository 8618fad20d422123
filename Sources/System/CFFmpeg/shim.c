#include "CFFmpeg.h"

#include <dlfcn.h>

#define HAS_CHANNEL_LAYOUTS (LIBAVUTIL_VERSION_INT >= AV_VERSION_INT(57, 28, 100))

#if HAS_CHANNEL_LAYOUTS
#define SHIM_FUNCTIONS(X) X(av_channel_layout_default) X(av_channel_layout_from_mask) X(swr_alloc_set_opts2)
#else
#define SHIM_FUNCTIONS(X) X(av_get_default_channel_layout) X(swr_alloc_set_opts)
#endif

static baton_av_functions functions;

static struct {
#define POINTER(name) __typeof__(name) *name;
    SHIM_FUNCTIONS(POINTER)
} shim;

static void *find(void *format, void *resample, const char *name) {
    void *symbol = dlsym(format, name);
    return symbol ? symbol : dlsym(resample, name);
}

const baton_av_functions *baton_av_load(const char **error) {
    void *format = dlopen("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR), RTLD_LAZY);
    void *resample = format ? dlopen("libswresample.so." AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR), RTLD_LAZY) : NULL;
    if (!resample) goto failed;
#define LOAD_PUBLIC(name) if (!(functions.name = find(format, resample, #name))) goto failed;
#define LOAD_SHIM(name) if (!(shim.name = find(format, resample, #name))) goto failed;
    BATON_AV_FUNCTIONS(LOAD_PUBLIC)
    SHIM_FUNCTIONS(LOAD_SHIM)
    return &functions;
failed:
    *error = dlerror();
    return NULL;
}

#if HAS_CHANNEL_LAYOUTS

int baton_av_frame_channels(const AVFrame *frame) { return frame->ch_layout.nb_channels; }

uint64_t baton_av_frame_mask(const AVFrame *frame) {
    return frame->ch_layout.order == AV_CHANNEL_ORDER_NATIVE ? frame->ch_layout.u.mask : 0;
}

static AVChannelLayout layout(int channels, uint64_t mask) {
    AVChannelLayout layout = {0};
    if (!mask || shim.av_channel_layout_from_mask(&layout, mask) < 0) shim.av_channel_layout_default(&layout, channels);
    return layout;
}

struct SwrContext *baton_swr_new(int in_format, int in_rate, int in_channels, uint64_t in_mask,
                                 int out_format, int out_rate, int out_channels, uint64_t out_mask) {
    AVChannelLayout in = layout(in_channels, in_mask), out = layout(out_channels, out_mask);
    struct SwrContext *context = NULL;
    shim.swr_alloc_set_opts2(&context, &out, out_format, out_rate, &in, in_format, in_rate, 0, NULL);
    return context;
}

#else

int baton_av_frame_channels(const AVFrame *frame) { return frame->channels; }

uint64_t baton_av_frame_mask(const AVFrame *frame) { return frame->channel_layout; }

static int64_t layout(int channels, uint64_t mask) {
    return mask ? (int64_t)mask : shim.av_get_default_channel_layout(channels);
}

struct SwrContext *baton_swr_new(int in_format, int in_rate, int in_channels, uint64_t in_mask,
                                 int out_format, int out_rate, int out_channels, uint64_t out_mask) {
    struct SwrContext *context = shim.swr_alloc_set_opts(NULL, layout(out_channels, out_mask), out_format, out_rate,
                                                         layout(in_channels, in_mask), in_format, in_rate, 0, NULL);
    // Channel counts that have no default layout.
    if (context) functions.av_opt_set_int(context, "ich", in_channels, 0);
    if (context) functions.av_opt_set_int(context, "och", out_channels, 0);
    return context;
}

#endif
