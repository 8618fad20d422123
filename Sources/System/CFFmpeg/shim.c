#include "CFFmpeg.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define HAS_CONFIG_QUERY (LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(61, 13, 100))

#define LAYOUT_FUNCTIONS(X) X(av_channel_layout_default) X(av_channel_layout_from_mask) X(swr_alloc_set_opts2)
#if HAS_CONFIG_QUERY
#define CONFIG_FUNCTIONS(X) X(avcodec_get_supported_config)
#else
#define CONFIG_FUNCTIONS(X)
#endif
#define SHIM_FUNCTIONS(X) LAYOUT_FUNCTIONS(X) CONFIG_FUNCTIONS(X) X(av_log_set_callback) X(av_log_default_callback)

static baton_av_functions functions;

static struct {
#define POINTER(name) __typeof__(name) *name;
    SHIM_FUNCTIONS(POINTER)
} shim;

static bool shows_log;
static _Thread_local char complaint[200];
static _Thread_local bool has_complaint;

static void note_log(void *object, int level, const char *format, va_list arguments) {
    if (level <= AV_LOG_ERROR && !has_complaint) {
        va_list copy;
        va_copy(copy, arguments);
        vsnprintf(complaint, sizeof complaint, format, copy);
        va_end(copy);
        has_complaint = true;
    }
    if (shows_log) shim.av_log_default_callback(object, level, format, arguments);
}

const char *baton_av_take_complaint(void) {
    const char *text = has_complaint ? complaint : "";
    has_complaint = false;
    return text;
}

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
    shows_log = getenv("BATON_FFMPEG_LOG") != NULL;
    shim.av_log_set_callback(note_log);
    return &functions;
failed:
    *error = dlerror();
    return NULL;
}

uint64_t baton_av_frame_mask(const AVFrame *frame) {
    return frame->ch_layout.order == AV_CHANNEL_ORDER_NATIVE ? frame->ch_layout.u.mask : 0;
}

AVChannelLayout baton_av_layout(int channels, uint64_t mask) {
    AVChannelLayout layout = {0};
    if (!mask || shim.av_channel_layout_from_mask(&layout, mask) < 0) shim.av_channel_layout_default(&layout, channels);
    return layout;
}

struct SwrContext *baton_swr_new(int in_format, int in_rate, int in_channels, uint64_t in_mask,
                                 int out_format, int out_rate, int out_channels, uint64_t out_mask) {
    AVChannelLayout in = baton_av_layout(in_channels, in_mask), out = baton_av_layout(out_channels, out_mask);
    struct SwrContext *context = NULL;
    shim.swr_alloc_set_opts2(&context, &out, out_format, out_rate, &in, in_format, in_rate, 0, NULL);
    return context;
}

bool baton_av_takes_format(const AVCodec *encoder, enum AVSampleFormat format) {
#if HAS_CONFIG_QUERY
    const void *list = NULL;
    if (shim.avcodec_get_supported_config(NULL, encoder, AV_CODEC_CONFIG_SAMPLE_FORMAT, 0, &list, NULL) < 0) return false;
#else
    const void *list = encoder->sample_fmts;
#endif
    for (const enum AVSampleFormat *offered = list; offered && *offered != AV_SAMPLE_FMT_NONE; offered++) {
        if (*offered == format) return true;
    }
    return false;
}

int baton_av_prepare_frame(AVFrame *frame, const AVCodecContext *encoder, int frames) {
    functions.av_frame_unref(frame);
    frame->format = encoder->sample_fmt;
    frame->sample_rate = encoder->sample_rate;
    frame->nb_samples = frames;
    frame->ch_layout = encoder->ch_layout;
    return functions.av_frame_get_buffer(frame, 0);
}
