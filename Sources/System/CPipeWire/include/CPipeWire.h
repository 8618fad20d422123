// libpipewire through dlopen, so that Baton also runs where it is not installed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct baton_pw baton_pw;

// What a node says about itself. Any of the strings may be null.
typedef struct {
    const char *_Nullable serial;
    const char *_Nullable name;
    const char *_Nullable target;
    // The value of the property that was named to `baton_pw_connect`.
    const char *_Nullable owner;
} baton_pw_node;

// All of them run on PipeWire's thread, and must not call back.
typedef struct {
    // Everything that existed on connecting has been reported, or everything before a `baton_pw_sync` has been done.
    void (*synced)(void *data, uint32_t cookie);
    void (*closed)(void *data);
    void (*node_changed)(void *data, uint32_t id, const baton_pw_node *node);
    void (*node_removed)(void *data, uint32_t id);
    // Follows every write to a playback stream's volumes, even one that changes nothing. They are linear.
    void (*volume_changed)(void *data, uint32_t id, const float *volumes, const float *soft_volumes, uint32_t channels,
                           bool is_muted);
    // Someone wants a stream moved to the node with this serial number or name. Null withdraws that.
    void (*target_changed)(void *data, uint32_t id, const char *_Nullable target);
    // Two nodes have been linked.
    void (*link_added)(void *data);
} baton_pw_events;

// Null if the library or the server is missing.
baton_pw *_Nullable baton_pw_connect(const char *owner_property, baton_pw_events events, void *data);
void baton_pw_disconnect(baton_pw *pw);

void baton_pw_set_soft_volumes(baton_pw *pw, uint32_t serial, const float *volumes, uint32_t channels, bool is_muted);
void baton_pw_destroy_stream(baton_pw *pw, uint32_t serial);
void baton_pw_sync(baton_pw *pw);

#pragma clang assume_nonnull end
