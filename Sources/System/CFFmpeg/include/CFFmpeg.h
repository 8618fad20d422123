// FFmpeg through dlopen: linking it would cost every program about 60 ms and 28 MB at start.
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/aes.h>
#include <libswresample/swresample.h>
#include <stdbool.h>

#define BATON_AV_FUNCTIONS(X) \
    X(av_aes_alloc) \
    X(av_aes_crypt) \
    X(av_aes_init) \
    X(av_demuxer_iterate) \
    X(av_dict_free) \
    X(av_dict_get) \
    X(av_dict_set) \
    X(av_find_best_stream) \
    X(av_find_input_format) \
    X(av_frame_alloc) \
    X(av_frame_free) \
    X(av_frame_get_buffer) \
    X(av_frame_unref) \
    X(av_free) \
    X(av_malloc) \
    X(av_mallocz) \
    X(av_new_packet) \
    X(av_packet_alloc) \
    X(av_packet_free) \
    X(av_packet_get_side_data) \
    X(av_packet_rescale_ts) \
    X(av_packet_unref) \
    X(av_read_frame) \
    X(av_seek_frame) \
    X(av_strerror) \
    X(av_write_frame) \
    X(av_write_trailer) \
    X(avcodec_alloc_context3) \
    X(avcodec_find_decoder) \
    X(avcodec_find_decoder_by_name) \
    X(avcodec_find_encoder_by_name) \
    X(avcodec_flush_buffers) \
    X(avcodec_free_context) \
    X(avcodec_get_name) \
    X(avcodec_open2) \
    X(avcodec_parameters_from_context) \
    X(avcodec_parameters_to_context) \
    X(avcodec_receive_frame) \
    X(avcodec_receive_packet) \
    X(avcodec_send_frame) \
    X(avcodec_send_packet) \
    X(avformat_alloc_context) \
    X(avformat_alloc_output_context2) \
    X(avformat_close_input) \
    X(avformat_find_stream_info) \
    X(avformat_free_context) \
    X(avformat_new_stream) \
    X(avformat_open_input) \
    X(avformat_write_header) \
    X(avio_alloc_context) \
    X(avio_context_free) \
    X(avio_flush) \
    X(swr_convert) \
    X(swr_free) \
    X(swr_get_out_samples) \
    X(swr_init)

typedef struct {
#define BATON_AV_POINTER(name) __typeof__(name) *_Nonnull name;
    BATON_AV_FUNCTIONS(BATON_AV_POINTER)
#undef BATON_AV_POINTER
} baton_av_functions;

// Loads the libraries whose headers this was built with. Call once; on failure, `error` says why.
const baton_av_functions *_Nullable baton_av_load(const char *_Nullable *_Nonnull error);

// Macros that Swift cannot import.
static const int BATON_AVFORMAT_MAJOR = LIBAVFORMAT_VERSION_MAJOR;
static const int BATON_AVERROR_EOF = AVERROR_EOF;
static const int64_t BATON_AV_NOPTS_VALUE = AV_NOPTS_VALUE;

// A mask of 0 means that the positions are unknown.
uint64_t baton_av_frame_mask(const AVFrame *_Nonnull frame);
AVChannelLayout baton_av_layout(int channels, uint64_t mask);
// Gives a frame the encoder's format and room for this many frames.
int baton_av_prepare_frame(AVFrame *_Nonnull frame, const AVCodecContext *_Nonnull encoder, int frames);
struct SwrContext *_Nullable baton_swr_new(int in_format, int in_rate, int in_channels, uint64_t in_mask,
                                           int out_format, int out_rate, int out_channels, uint64_t out_mask);

// FFmpeg 7.1 replaced an encoder's list of sample formats with a query.
bool baton_av_takes_format(const AVCodec *_Nonnull encoder, enum AVSampleFormat format);

// The first error that FFmpeg has logged on this thread since the last call, or "". Valid until the next one.
const char *_Nonnull baton_av_take_complaint(void);
