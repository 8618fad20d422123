import CPulse

/// Makes WirePlumber save a volume for a program, by setting it on a silent stream with that program's properties.
///
/// WirePlumber 0.5 ignores writes to the table of saved volumes. The stream lasts until it is released.
final class RepairStream {
    private let connection: PulseConnection
    private let stream: OpaquePointer
    private let setVolume: Callback<Void>

    /// - Parameter properties: Those from which WirePlumber makes the key of a saved volume.
    init?(_ connection: PulseConnection, volume: StreamVolume, properties: [String: String]) {
        var map = volume.native.map
        var format = pa_sample_spec(format: PA_SAMPLE_FLOAT32LE, rate: 48_000, channels: map.channels)
        let list = pa_proplist_new()
        defer { pa_proplist_free(list) }
        for (key, value) in properties { pa_proplist_sets(list, key, value) }
        pa_proplist_sets(list, PlaybackStream.ownershipProperty, "repair")
        let name = properties["media.name"] ?? "Repair"
        guard
            let stream = connection.locked({
                pa_stream_new_with_proplist(connection.context, name, &format, &map, list)
            })
        else { return nil }
        self.connection = connection
        self.stream = stream
        // The saved volume overrides one that is given when connecting.
        setVolume = Callback { [context = connection.context] in
            var levels = volume.native.volume
            pa_context_set_sink_input_volume(context, pa_stream_get_index(stream), &levels, nil, nil)
                .map(pa_operation_unref)
        }
        let status = connection.locked {
            pa_stream_set_state_callback(
                stream, { if pa_stream_get_state($0) == PA_STREAM_READY { Callback.call($1, ()) } }, setVolume.userData)
            return pa_stream_connect_playback(stream, nil, nil, PA_STREAM_START_CORKED, nil, nil)
        }
        guard status >= 0 else { return nil }
    }

    deinit { connection.close(stream) }

    var isConnecting: Bool { connection.locked { pa_stream_get_state(stream) == PA_STREAM_CREATING } }
}
