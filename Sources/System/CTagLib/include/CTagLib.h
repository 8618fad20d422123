// TagLib 1.13 and 2.x, whose own C interface lacks pictures, chapters and streams.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma clang assume_nonnull begin

// In text that declares no real encoding, each byte above 127 arrives as this plus the byte.
static const unsigned BATON_TAG_LEGACY_BASE = 0xF700;

typedef enum { BATON_TAG_ID3, BATON_TAG_MP4, BATON_TAG_OTHER } baton_tag_family;
// A frame is the content of an ID3 frame that says more than its text, such as a language. It follows that text.
typedef enum { BATON_TAG_TEXT, BATON_TAG_DATA, BATON_TAG_PICTURE, BATON_TAG_CHAPTER, BATON_TAG_FRAME } baton_tag_kind;

// `key` is the family's name for a tag. `property` is TagLib's, or a picture's description.
// `first` is a picture's type. A chapter lasts from `first` to `last` milliseconds.
typedef void baton_tag_sink(void *context, baton_tag_family family, baton_tag_kind kind, const char *key,
                            const char *property, const void *_Nullable bytes, long size, long first, long last);
typedef long baton_tag_source(void *context, long offset, void *buffer, long size);

// The extension of `name` gives the format. False if the file may hold more than TagLib can read.
bool baton_tags_read(const char *name, long size, baton_tag_source *source, baton_tag_sink *sink, void *context);

// Tags to be written. Each of the last two functions frees them.
void *baton_tags_new(void);
baton_tag_sink baton_tags_add;
// The sink gets an ID3v2.4 tag as one piece of data.
void baton_tags_render_id3(void *tags, baton_tag_sink *sink, void *context);
// Adds them to an MP4, FLAC or Ogg file.
bool baton_tags_save(void *tags, const char *path);

#pragma clang assume_nonnull end
#ifdef __cplusplus
}
#endif
